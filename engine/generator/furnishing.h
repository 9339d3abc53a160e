#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/json_reader.h"
#include "engine/dungeon/features.h"
#include "engine/looks/district_layout.h"

namespace delvewick::generator {

/// The props, lights, traps and key names of one theme's levels.
struct Furnishing {
  std::string theme;
  std::vector<PropKind> props;
  /// What a vault's `S` and `*` stand for.
  PropKind monument;
  PropKind lamp;
  PropKind sconce;
  /// The chance that a room's door has a sconce beside it.
  int sconces = 50;
  std::optional<Color> hazard_glow;
  std::array<int, count_of<TrapType>> trap_weights{};
  std::vector<std::string> key_names;
  /// Empty in a theme's own furnishing, and never in a district's.
  std::vector<FocalPoint> focal_points;
  std::vector<FocalPoint> lesser_focal_points;
};

/// The theme's furnishing, with whatever the layout gives in its place.
Furnishing district_furnishing(Furnishing furnishing, const DistrictLayout& layout);

/// Leaves the theme empty. Throws Failure.
Furnishing read_furnishing(JsonNode root);

/// The theme is the file's name.
Result<Furnishing> load_furnishing(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
