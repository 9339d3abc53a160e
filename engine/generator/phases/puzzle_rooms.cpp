#include "engine/generator/phases/puzzle_rooms.h"

#include <algorithm>

#include "engine/generator/draft/spots.h"
#include "engine/generator/puzzle_sizes.h"
#include "engine/puzzles/deal.h"

namespace delvewick::generator {
namespace {

constexpr int tries_for_each_extra_puzzle = 30;

RoomSize class_of_room(const Preset& preset, const Area& room) {
  for (const RoomSize size : {RoomSize::small, RoomSize::medium}) {
    const SizeLimits limits = limits_of(preset, size);
    if (limits.width.contains(room.width) && limits.height.contains(room.height)) return size;
  }
  return RoomSize::large;
}

/// The side of the goal that could have a second door.
std::optional<EdgeId> back_door_of(const Puzzle& puzzle) {
  const auto* const side = std::ranges::find_if(
      directions, [&](Direction way) { return !puzzle.area.contains(puzzle.goal + way); });
  return side == directions.end() ? std::nullopt : std::optional{EdgeId{puzzle.goal, *side}};
}

/// The three cells in front of a door.
Area porch_of(EdgeId door) {
  const Cell outside = door.cell + door.side;
  return runs_east_west(door.side) ? Area{outside.x, outside.y - 1, 1, 3}
                                   : Area{outside.x - 1, outside.y, 3, 1};
}

bool can_be_dug_to(const Draft& draft, const LevelSpec& spec, EdgeId door) {
  const Cell outside = door.cell + door.side;
  return spec.bounds().contains(outside) && draft[outside].site == no_site &&
         draft[outside].reserve != Reserve::basin;
}

/// Doors that face the middle of the level need the least corridor.
int merit_of_puzzle_doors(const Draft& draft, const LevelSpec& spec, const Puzzle& puzzle) {
  if (!can_be_dug_to(draft, spec, puzzle.entrance)) return 0;
  const std::optional<EdgeId> back = back_door_of(puzzle);
  const bool has_way_back = puzzle.is_on_main_route && back && can_be_dug_to(draft, spec, *back);
  const Cell outside = puzzle.entrance.cell + puzzle.entrance.side;
  return 2 * largest_maze_side + (has_way_back ? 6 : 0) - manhattan_distance(outside, spec.bounds().centre());
}

Chest treasure_for(const Puzzle& puzzle, const LootPlacer& loot_placer, Random& random) {
  Chest chest = loot_placer.chest(LootPlacer::Worth::hard_won, random);
  // The puzzle was its guard.
  chest.trapped = false;
  if (puzzle.grade != PuzzleGrade::hard) return chest;
  const Chest more = loot_placer.chest(LootPlacer::Worth::hard_won, random);
  chest.gold += more.gold;
  chest.items.insert(chest.items.end(), more.items.begin(), more.items.end());
  return chest;
}

}  // namespace

Result<std::vector<Puzzle>> make_dealt_puzzles(const Preset& preset, std::string_view seed, int depth) {
  std::vector<Puzzle> puzzles;
  for (const DealtPuzzle& dealt : deal_puzzles(seed, depth, preset.puzzles.low, preset.puzzles.high)) {
    const int number = static_cast<int>(puzzles.size());
    Random random = Random::stream(seed, "puzzle room", depth, number);
    const std::optional<Area> area = puzzle_area_for(preset, usual_puzzle_area(dealt.kind));
    std::optional<Puzzle> puzzle = area ? make_puzzle(dealt.kind, {*area}, random) : std::nullopt;
    if (!puzzle && number >= preset.puzzles.low) break;
    if (!puzzle) {
      return failure("'puzzles': no {} room of {} was found in the sizes that the preset allows",
                     name_of(dealt.kind.grade), name_of(dealt.kind.family));
    }
    puzzle->flag = {fmt::format("puzzle_{}", number + 1)};
    puzzle->is_on_main_route = dealt.is_for_main_route;
    puzzles.push_back(*std::move(puzzle));
  }
  return puzzles;
}

std::vector<RoomRequest> request_puzzle_rooms(const LevelSpec& spec, int attempt) {
  const int count = std::max(spec.preset.puzzles.low,
                             static_cast<int>(spec.puzzles.size()) - attempt / tries_for_each_extra_puzzle);
  std::vector<RoomRequest> rooms;
  for (const Puzzle& puzzle : spec.puzzles) {
    if (std::ssize(rooms) == count) break;
    rooms.push_back({class_of_room(spec.preset, puzzle.area), puzzle.area.width, puzzle.area.height});
    rooms.back().puzzle = &puzzle;
  }
  return rooms;
}

bool settle_puzzle(Draft& draft, const LevelSpec& spec, const Puzzle& made) {
  Site& site = draft.sites.back();
  const Cell corner{site.box.x, site.box.y};
  // Only the doors matter in choosing, so the parts are not copied for it.
  const Puzzle doors{.area = made.area,
                     .entrance = made.entrance,
                     .goal = made.goal,
                     .is_on_main_route = made.is_on_main_route};
  const auto mirrored = [&](const Puzzle& puzzle, int way) {
    return moved_puzzle(puzzle, corner, way % 2 == 1, way >= 2);
  };
  const auto merit = [&](int way) { return merit_of_puzzle_doors(draft, spec, mirrored(doors, way)); };
  const int way = std::ranges::max({0, 1, 2, 3}, {}, merit);
  if (merit(way) == 0) return false;

  site.puzzle = static_cast<int>(draft.level.puzzles.size());
  const Puzzle& puzzle = draft.level.puzzles.emplace_back(mirrored(made, way));
  site.has_own_doors = true;
  site.most_doors = 1;
  site.doorways = {puzzle.entrance};
  draft[puzzle.entrance.cell].doorways.add(puzzle.entrance.side);
  draft.kept_clear.push_back(porch_of(puzzle.entrance));
  if (puzzle.is_on_main_route) site.prize = puzzle.goal;
  if (const auto back = back_door_of(puzzle); site.prize && back && can_be_dug_to(draft, spec, *back)) {
    site.back_door = back;
    draft.kept_clear.push_back(porch_of(*back));
  }
  for (const Cell cell : site.box) {
    draft[cell].taken = true;
    for (const Direction side : directions) {
      if (!site.box.contains(cell + side)) use_wall(draft, {cell, side});
    }
  }
  return true;
}

void furnish_puzzle_rooms(Draft& draft, const LootPlacer& loot_placer, Random& random) {
  Level& level = draft.level;
  for (Puzzle& puzzle : level.puzzles) {
    // The room should be seen whole before the party goes in.
    if (door_in_state<Locked>(level.maze.edge(puzzle.entrance)) == nullptr &&
        is<Door>(level.maze.edge(puzzle.entrance)))
      level.maze.set_edge(puzzle.entrance, Door{Archway{}});
    if (const auto back = back_door_of(puzzle); back && draft[back->cell].links.has(back->side))
      puzzle.exit = back->side;
    puzzle.is_on_main_route = !level.features.at(puzzle.goal).empty();
    if (!puzzle.is_on_main_route) place(draft, puzzle.goal, treasure_for(puzzle, loot_placer, random));
  }
}

}  // namespace delvewick::generator
