#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/looks/prop_form.h"

// docs/districts.md describes the fields.
namespace delvewick {

class Looks;
struct District;

/// The kinds of place that a level's shape offers to decor.
enum class SpotKind : std::uint8_t {
  wall_foot,
  corner,
  wall,
  ceiling,
  eaves,
  brink,
  frame,
  pillar,
  shore,
  bank,
  water,
  lava,
  chasm,
  air,
  exit,
  focus,
  crossing,
};
constexpr auto names_of(SpotKind) {
  return names("wall_foot", "corner", "wall", "ceiling", "eaves", "brink", "frame", "pillar", "shore", "bank",
               "water", "lava", "chasm", "air", "exit", "focus", "crossing");
}

enum class ScatterScope : std::uint8_t { any, rooms, corridors };
constexpr auto names_of(ScatterScope) { return names("any", "rooms", "corridors"); }

inline constexpr int widest_scatter_spacing = 8;
inline constexpr int largest_cluster = 4;

/// Puts a form on some of the spots of one kind.
struct ScatterRule {
  SpotKind on = SpotKind::air;
  /// Without one, the place picks one of `props`.
  std::optional<PropForm> form;
  std::vector<std::string> props;
  float chance = 1;
  int spacing = 0;
  int every = 0;
  ScatterScope scope = ScatterScope::any;
  /// These are each the least and the most.
  std::array<float, 2> ceiling{0, 99};
  std::array<float, 2> scale{1, 1};
  int cluster = 1;
};

/// What the view scatters, hangs and lights in a district.
struct DistrictDecor {
  std::vector<ScatterRule> scatter;
  /// Scales the level's own lights.
  float light_power = 1;
};

/// Throws a Failure.
DistrictDecor read_district_decor(JsonNode node);

/// The names on the search path of the pictures in the rules' own forms.
std::vector<std::string> pictures_named(const DistrictDecor& decor);

/// The forms of a district's own props and of its decor.
std::vector<const PropForm*> forms_of(const Looks& looks, const District& district);

/// The ids of the props that the rules name.
std::vector<std::string> props_named(const DistrictDecor& decor);

}  // namespace delvewick
