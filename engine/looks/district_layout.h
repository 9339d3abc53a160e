#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/dungeon/scenery.h"

namespace delvewick {

/// A prop that the generator may place, and the light that it stores with it.
struct PropKind {
  std::string type;
  /// The colour of its light, if it gives one.
  std::optional<Color> glow;
  int radius = 2;
  std::optional<int> height;
  std::optional<int> power;
};

/// A `free` prop stands in a dressed cell, out of reach. A `wall` prop is fixed flat to a wall.
enum class PropStance : std::uint8_t { free, wall };
constexpr auto names_of(PropStance) { return names("free", "wall"); }

struct StandingProp {
  PropKind kind;
  PropStance stands = PropStance::free;
  /// The dressing under a free one, if it differs from that around it.
  std::optional<Dressing> base;
};

/// What a room is composed round.
struct FocalPoint {
  StandingProp prop;
  /// On the wall behind a free one.
  std::optional<PropKind> behind;
  /// One to each side.
  std::optional<StandingProp> flanks;
};

enum class LayoutShape : std::uint8_t { built, ragged };
constexpr auto names_of(LayoutShape) { return names("built", "ragged"); }

/// What the generator puts in a district's levels. docs/districts.md says what each field means.
struct DistrictLayout {
  /// If not given, it is ragged where the preset erodes its rooms.
  std::optional<LayoutShape> shape;
  Dressing basin = Dressing::water;
  /// Never empty.
  std::vector<Dressing> pools{Dressing::water};
  int halls = 2;

  // In percent.
  int openings = 70;
  int pillars = 50;
  int piers = 30;

  std::vector<PropKind> accents;
  std::optional<Color> far_glow;

  // The theme's furnishing stands in for any of these that is left out.
  std::vector<FocalPoint> focal_points;
  std::vector<FocalPoint> lesser_focal_points;
  std::vector<PropKind> props;
  std::optional<PropKind> monument;
  std::optional<PropKind> lamp;
  std::optional<PropKind> sconce;
  std::optional<int> sconces;
};

// These throw a Failure.
PropKind read_prop_kind(JsonNode node);
DistrictLayout read_district_layout(JsonNode node);

/// The type of every prop that it may place, sorted.
std::vector<std::string> props_named(const DistrictLayout& layout);

}  // namespace delvewick
