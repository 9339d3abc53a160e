#pragma once

#include <algorithm>

#include "engine/core/random.h"
#include "engine/generator/generator.h"
#include "engine/looks/district_layout.h"

namespace delvewick::generator {

/// From this depth a level has a secret, and a lock before its goal.
inline constexpr int first_locked_depth = 2;
/// The first depth with one-way shortcuts, teleporters, spinners and darkness.
inline constexpr int first_tricky_depth = 3;

/// The generator's inputs for one level, which stay the same from one try to the next.
struct LevelSpec {
  const Preset& preset;
  const Tables& tables;
  const std::vector<Vault>& vaults;
  const Furnishing& furnishing;
  std::string theme;
  int depth = 1;
  /// The boss of this depth, if it has one.
  const SpawnEntry* boss = nullptr;
  /// Never null.
  const District* district = &plain_district();
  /// The set pieces that are dealt to this depth, in the order in which they are tried.
  std::vector<const Vault*> set_pieces;
  std::vector<Placement> placements;
  /// Made once for all the tries, each with its north-west cell at 0,0.
  std::vector<Puzzle> puzzles;
  /// Nothing is dug in these.
  std::span<const Area> reserved;

  const DistrictLayout& layout() const { return *district->layout; }
  bool is_ragged() const {
    return layout().shape ? layout().shape == LayoutShape::ragged : preset.erosion > 0;
  }
  bool has_goal() const { return depth == tables.goal_depth; }
  bool has_tricks() const { return depth >= first_tricky_depth; }
  int least_floor() const { return (preset.width * preset.height * preset.floor_share.low + 99) / 100; }
  /// Never less than `least_floor`, which rounding could cause when the share is a single number.
  int most_floor() const {
    return std::max(least_floor(), preset.width * preset.height * preset.floor_share.high / 100);
  }
  /// Where there may be floor.
  Area bounds() const { return Area{0, 0, preset.width, preset.height}.grown(-preset.margin); }
};

inline int roll(Random& random, IntRange span) { return random.between(span.low, span.high); }

}  // namespace delvewick::generator
