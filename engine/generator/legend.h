#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/random.h"
#include "engine/dungeon/level.h"

// What the marks of a version 2 vault stand for. docs/set-pieces.md describes the file.
namespace delvewick::generator {

/// What the generator supplies, to suit the depth.
enum class Supply : std::uint8_t {
  chest,
  small_chest,
  gold,
  item,
  fountain,
  trader,
  hazard,
  darkness,
  spinner,
  event
};
constexpr auto names_of(Supply) {
  return names("chest", "small_chest", "gold", "item", "fountain", "trader", "hazard", "darkness", "spinner",
               "event");
}

/// One of the level's monster groups, at a post of the vault's choosing.
struct GuardPost {
  Cell cell;
  Activity activity = Activity::guarding;
  /// If empty, or if that kind may not spawn here, the kind is drawn.
  std::string type;
  /// It is the strongest of several draws.
  bool is_strong = false;
  std::optional<Direction> facing;
};

/// The longest name of a flag that a legend's trigger changes, which leaves room for the vault's name.
inline constexpr std::size_t longest_private_flag = 32;

enum class SideRule : std::uint8_t { none, fixed, wall, gate };

struct LegendEntry {
  /// The marks of the plan at which it is.
  std::string marks;
  /// Without its cell and side.
  std::variant<Trigger, Gate, Inscription, Prop, Light, FloorItem, Supply, GuardPost, Dressing> thing;
  SideRule side_rule = SideRule::none;
  Direction fixed_side = Direction::north;
  /// If not empty, the thing is a `Conditional`.
  Expression condition;
  /// The variants that have it, from 1. All do if this is empty.
  std::vector<int> variants;
};

/// A place in the plan whose mark the legend explains.
struct LegendSpot {
  char mark = ' ';
  Cell cell;
  /// For a mark on an edge: the side of `cell` that leads through it towards the doorways.
  std::optional<Direction> way_out;
  std::optional<Direction> wall;
  std::optional<Direction> gate;
};

/// Sets of marks, all of one length, that change places with each other.
using MarkShuffle = std::vector<std::string>;

struct Legend {
  std::vector<LegendEntry> entries;
  /// In reading order.
  std::vector<LegendSpot> spots;
  std::vector<MarkShuffle> shuffles;
  int variants = 1;
  /// Flags that keep their names on a level.
  std::vector<std::string> shared;
  /// The fields of the file that it was read from, as JSON.
  std::vector<std::pair<std::string, std::string>> fields;
};

/// One of the ways in which a legend may fall out.
struct Variation {
  int variant = 1;
  /// The plan's mark `from[i]` stands for `to[i]`.
  std::string from;
  std::string to;

  char meaning_of(char mark) const {
    const std::size_t index = from.find(mark);
    return index == std::string::npos ? mark : to[index];
  }
  bool has(const LegendEntry& entry, const LegendSpot& spot) const;
};

Variation draw_variation(const Legend& legend, Random& random);

/// The side of the spot that the entry is on, in the plan's own directions.
std::optional<Direction> side_at(const LegendEntry& entry, const LegendSpot& spot);

/// Puts the vault's name before the flags that its triggers change, so that they
/// meet no others on a level.
Legend with_private_names(Legend legend, std::string_view vault);

}  // namespace delvewick::generator
