#pragma once

#include <optional>
#include <string>
#include <vector>

#include <string_view>
#include "engine/dungeon/conditional.h"
#include "engine/dungeon/features.h"
#include "engine/dungeon/maze.h"
#include "engine/dungeon/occupants.h"
#include "engine/dungeon/puzzle.h"
#include "engine/dungeon/scenery.h"
#include "engine/dungeon/trigger.h"

namespace delvewick {

inline constexpr int greatest_depth = 9999;
inline constexpr int greatest_danger = 9;
/// What a level file without a `theme` means, at any depth. It is part of the file format.
inline constexpr std::string_view default_theme = "caves";

/// One floor of the dungeon: the model that the generator, the rules and the raycaster share.
struct Level {
  std::string seed;
  int depth = 1;
  std::string theme{default_theme};
  std::string preset;

  Maze maze;
  Features features;
  /// Each room's bounding box.
  std::vector<Area> rooms;
  std::vector<MonsterGroup> monsters;
  std::vector<FloorItem> items;
  /// How likely wandering monsters are on each cell, from 0 (never) to `greatest_danger`. Empty
  /// if the level has no zones, so read it with `value_or(cell, 0)`.
  Grid<std::uint8_t> zones;
  std::vector<Prop> props;
  std::vector<Light> lights;
  Triggers triggers;

  /// The id of its district. It may be empty, unknown or of another theme, so look it up with `district_of`.
  std::string district;
  /// The districts that some cells have instead, and each cell's place in that list counted from 1, or 0. Use
  /// them through painted_districts.h.
  std::vector<std::string> painted_districts;
  Grid<std::uint8_t> district_map;
  /// Empty if all that is not floor is rock. Read it with `dressing_at`.
  Grid<Dressing> dressing;
  /// In tenths of a cell, or 0 where the view derives it. Empty if that is everywhere, so read it with
  /// `value_or(cell, 0)`.
  Grid<std::uint8_t> ceilings;

  std::vector<Conditional> conditionals;
  std::vector<Puzzle> puzzles;
  /// The ids of the set pieces that the generator put here.
  std::vector<std::string> set_pieces;
  /// The ids of the patterns that the generator gave its loops.
  std::vector<std::string> patterns;

  bool operator==(const Level&) const = default;
};

// A level may have several staircases. These two give the first that has no link, or else the first.
/// The entrance or the up stairs.
std::optional<Cell> way_up(const Level& level);
std::optional<Cell> way_down(const Level& level);

/// Where a party that comes from above arrives: the way up, or the first floor cell if there is none.
Cell arrival(const Level& level);

/// The cell of the goal item if it is on this level, otherwise of the down stairs.
std::optional<Cell> goal_of(const Level& level);

/// Down stairs without a link cannot be found until the goal is taken.
bool down_stairs_hidden(const Level& level);

bool in_a_room(const Level& level, Cell cell);

/// `rock` for a floor cell too, and outside the borders.
inline Dressing dressing_at(const Level& level, Cell cell) {
  const Dressing dressing = level.dressing.value_or(cell, Dressing::rock);
  return dressing != Dressing::rock && level.maze.is_floor(cell) ? Dressing::rock : dressing;
}

inline bool is_dressed(const Level& level, Cell cell) { return dressing_at(level, cell) != Dressing::rock; }

/// Floor or a dressed cell: anything but solid rock.
inline bool is_open_air(const Level& level, Cell cell) {
  return level.maze.is_floor(cell) || is_dressed(level, cell);
}

// These make the grid when it is first needed, and do nothing outside the borders.
void set_dressing(Level& level, Cell cell, Dressing dressing);
void set_ceiling(Level& level, Cell cell, int tenths);

/// Clears the dressing of floor and the ceilings of rock, and empties a grid that then says nothing, so that
/// levels that mean the same are equal.
void tidy_dressing(Level& level);

}  // namespace delvewick
