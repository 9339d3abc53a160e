#include "engine/puzzles/placing.h"

#include <algorithm>

#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/route.h"

namespace delvewick {
namespace {

constexpr int gold_for_a_move = 10;

Chest chest_for(const Level& level, const Puzzle& puzzle) {
  return {gold_for_a_move * level.depth * std::max(puzzle.moves, 3)};
}

Result<Puzzle> made_or_refused(PuzzleKind kind, const PuzzleSite& site, Random& random) {
  const Area& area = site.area;
  if (std::min(area.width, area.height) < smallest_puzzle_side ||
      std::max(area.width, area.height) > largest_puzzle_side) {
    return failure("a puzzle room is from {0}x{0} to {1}x{1} cells, not {2}x{3}", smallest_puzzle_side,
                   largest_puzzle_side, area.width, area.height);
  }
  if (site.exit && site.exit->cell == site.entrance->cell) return failure("its two doors are on one cell");
  if (std::optional<Puzzle> puzzle = make_puzzle(kind, site, random)) return *std::move(puzzle);
  return failure("no {} room of {} was found for this size and these doors", name_of(kind.grade),
                 name_of(kind.family));
}

/// The sides that face out of the area and are not plain walls, the nearest to the arrival first.
std::vector<EdgeId> doors_of(const Level& level, const Area& area) {
  std::vector<EdgeId> doors;
  for (const Cell cell : area) {
    for (const Direction side : directions) {
      if (!area.contains(cell + side) && level.maze.edge({cell, side}) != Edge{Wall{}})
        doors.push_back({cell, side});
    }
  }
  const Progress everything = full_progress(level);
  const Paths outside{level.maze, arrival(level), [&](EdgeId step) {
                        return area.contains(step.cell) ? std::nullopt
                                                        : step_with_all_open(level, step, everything);
                      }};
  std::ranges::stable_sort(doors, {}, [&](EdgeId door) {
    return outside.distance_to(door.cell).value_or(level.maze.area().size());
  });
  return doors;
}

/// Digs out the area's rock, and leaves the outer wall standing.
void level_the_floor(Level& level, const Area& area) {
  for (const Cell cell : area) {
    if (level.maze.is_floor(cell)) continue;
    level.maze.set_floor(cell);
    for (const Direction side : directions) level.maze.set_edge({cell, side}, Wall{});
  }
  for (const Cell cell : area) {
    for (const Direction side : directions) {
      if (area.contains(cell + side)) level.maze.set_edge({cell, side}, Opening{});
    }
    if (level.zones.contains(cell)) level.zones[cell] = 0;
  }
  tidy_dressing(level);
}

/// Returns the prizes that it held.
std::vector<FeatureKind> clear_out(Level& level, const Area& area) {
  std::vector<FeatureKind> prizes;
  for (const Cell cell : area) {
    for (const Feature& feature : level.features.at(cell)) {
      if (is<Chest, Key, Switch, GoalItem>(feature.kind)) prizes.push_back(feature.kind);
    }
    level.features.clear(cell);
  }
  const auto is_inside = [&](const auto& thing) { return area.contains(thing.cell); };
  level.triggers.remove_if(is_inside);
  std::erase_if(level.monsters, is_inside);
  std::erase_if(level.items, is_inside);
  std::erase_if(level.props, is_inside);
  std::erase_if(level.lights, is_inside);
  std::erase_if(level.conditionals, [&](const Conditional& thing) { return area.contains(thing.cell()); });
  return prizes;
}

Result<> check_contents(const Level& level, const Area& area) {
  int keys = 0;
  int switches = 0;
  for (const Feature& feature : level.features) {
    if (!area.contains(feature.cell)) continue;
    keys += is<Key>(feature.kind) ? 1 : 0;
    switches += is<Switch>(feature.kind) ? 1 : 0;
    if (is<Entrance, StairsUp, StairsDown, Teleporter, Waystone>(feature.kind) || keys > 1 || switches > 1) {
      return failure("move the '{}' at {},{} out of the room first", feature_names[feature.kind.index()],
                     feature.cell.x, feature.cell.y);
    }
  }
  return {};
}

}  // namespace

FlagId unused_puzzle_flag(const Level& level) {
  const Progress used = full_progress(level);
  for (int number = 1;; ++number) {
    FlagId flag{fmt::format("puzzle_{}", number)};
    if (!used.switches.contains(flag) && !used.keys.contains({flag.name})) return flag;
  }
}

bool bars_the_way(const Level& level, const Puzzle& puzzle) {
  const std::optional<Cell> goal = goal_of(level);
  const RouteRules rules{[&](EdgeId step, const Progress& progress) {
                           const std::optional<Cell> end = step_leads_to(level, step, progress);
                           return end && puzzle.area.contains(*end) ? std::nullopt : end;
                         },
                         [&](Cell cell) { return cell == goal; }};
  return goal && !find_moves(level, arrival(level), {}, rules);
}

Result<Level> with_new_puzzle(Level level, const Area& area, PuzzleKind kind, Random& random) {
  if (!level.maze.area().contains({area.x, area.y}) ||
      !level.maze.area().contains({area.x + area.width - 1, area.y + area.height - 1}))
    return failure("the room does not lie within the level");
  if (Result<> contents = check_contents(level, area); !contents) return tl::unexpected{contents.error()};
  const std::vector<EdgeId> doors = doors_of(level, area);
  if (doors.empty() || doors.size() > 2)
    return failure("a puzzle room has one door or two, and this one has {}", doors.size());
  Result<Puzzle> puzzle = made_or_refused(
      kind, {area, doors.front(), doors.size() == 2 ? std::optional{doors.back()} : std::nullopt}, random);
  if (!puzzle) return tl::unexpected{puzzle.error()};

  const auto overlaps = [&](const Puzzle& other) { return other.area.overlaps(area); };
  // A gate may wait for the flag of the room that is replaced.
  const auto replaced = std::ranges::find_if(level.puzzles, overlaps);
  puzzle->flag = replaced == level.puzzles.end() ? unused_puzzle_flag(level) : replaced->flag;
  std::erase_if(level.puzzles, overlaps);
  level_the_floor(level, area);
  std::vector<FeatureKind> prizes = clear_out(level, area);
  if (prizes.empty()) prizes.emplace_back(chest_for(level, *puzzle));
  for (FeatureKind& prize : prizes) level.features.add(puzzle->goal, std::move(prize));
  puzzle->is_on_main_route = bars_the_way(level, *puzzle);
  level.puzzles.push_back(*std::move(puzzle));
  return level;
}

Result<Level> puzzle_level(PuzzleKind kind, std::string_view seed, int width, int height) {
  constexpr int margin = 3;
  Random random = Random::stream(seed, "one puzzle", static_cast<int>(index_of(kind.family)));
  const Area area{margin, margin, width, height};
  Result<Puzzle> puzzle = made_or_refused(kind, {area}, random);
  if (!puzzle) return tl::unexpected{puzzle.error()};
  Level level{.seed = std::string{seed}, .maze = {width + 2 * margin, height + 2 * margin}, .rooms = {area}};
  for (const Cell cell : area) level.maze.set_floor(cell);

  // A passage leads straight to the door, and a branch of it to the stairs.
  const Direction out = puzzle->entrance.side;
  const Direction aside = right_of(out);
  const Cell fork = puzzle->entrance.cell + out + out;
  for (const Cell cell : {fork + opposite(out), fork, fork + out, fork + aside, fork + aside + aside})
    level.maze.set_floor(cell);
  level.maze.set_edge(puzzle->entrance, Door{Archway{}});
  level.features.add(fork + out, Entrance{});
  level.features.add(fork + aside + aside, StairsDown{});
  puzzle->flag = unused_puzzle_flag(level);
  puzzle->is_on_main_route = kind.grade != PuzzleGrade::hard;
  if (puzzle->is_on_main_route) {
    const KeyId key{"iron"};
    level.maze.set_edge({fork, aside}, Door{Locked{key, opposite(aside)}});
    level.features.add(puzzle->goal, Key{key});
  } else {
    level.features.add(puzzle->goal, chest_for(level, *puzzle));
  }
  level.puzzles.push_back(*std::move(puzzle));
  return level;
}

}  // namespace delvewick
