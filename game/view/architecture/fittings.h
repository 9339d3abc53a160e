#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/view/input/grid_window.h"
#include "game/view/materials/theme_surfaces.h"

namespace delvewick::view {

/// The hole in a wall, as far as the party knows.
enum class Aperture : std::uint8_t { none, doorway, archway };

enum class FloorWell : std::uint8_t { none, pit, stairs };
enum class RoofWell : std::uint8_t { none, stairs, daylight };

/// What is built into one cell. Unlike the site, it changes as the party finds things.
struct Fitting {
  std::array<Aperture, 4> apertures{};
  std::array<std::optional<Surface>, 4> landmarks{};
  FloorWell floor_well = FloorWell::none;
  RoofWell roof_well = RoofWell::none;
  bool dark = false;

  Aperture aperture(Direction way) const { return apertures[index_of(way)]; }
  bool operator==(const Fitting&) const = default;
};

struct Fittings {
  Grid<Fitting> tiles{raycaster::grid_side, raycaster::grid_side};
  /// A hash of the props, lights and features that show, in and near the grid.
  std::uint64_t things = 0;

  void read(const ViewInput& input, const GridWindow& window);
  bool operator==(const Fittings&) const = default;
};

/// The kind of edge to draw. A secret door is a wall, and an untried lock is a closed door.
EdgeType shown_type(const ViewInput& input, EdgeId id);

}  // namespace delvewick::view
