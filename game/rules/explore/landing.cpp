#include "game/rules/explore/landing.h"

#include "engine/dungeon/landings.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

enum class Aside : std::uint8_t { in_view, anywhere };

// Only where the party can get at it.
bool steps_aside(Play& play, MonsterGroup& group, Aside where) {
  const LevelState& here = play.here();
  const Maze& maze = here.level.maze;
  for (const Direction way : directions) {
    const EdgeId step{group.cell, way};
    const auto is_open = [&](EdgeId edge) {
      const Passage way_through = passage(maze, edge, here.progress);
      if (where == Aside::anywhere) return is_passable(way_through);
      return way_through == Passage::clear && lets_sight_through(maze.edge(edge));
    };
    if (is_in_unsolved_puzzle(here, maze.beyond(step))) continue;
    if (!is_open(step) || !is_open(maze.reversed(step)) || group_at(here.level, maze.beyond(step))) continue;
    group.cell = maze.beyond(step);
    group.facing = opposite(way);
    return true;
  }
  return false;
}

}  // namespace

Cell random_landing(const LevelState& visit, Random& random) {
  const std::vector<Cell> proved = trap_landings(visit.level, visit.progress);
  std::vector<Cell> vacant = proved;
  std::erase_if(vacant, [&](Cell cell) { return group_at(visit.level, cell).has_value(); });
  return random.pick(vacant.empty() ? proved : vacant);
}

void clear_landing(Play& play) {
  while (play.is_roaming()) {
    const std::optional<int> group = group_at(play.level(), play.state.cell);
    if (!group) return;
    MonsterGroup& there = play.level().monsters[*group];
    const bool is_rooted = play.content.monsters[{there.type}].traits.has(Trait::rooted);
    if (is_rooted || !steps_aside(play, there, Aside::in_view)) get_caught_by_group(play, *group);
  }
}

void step_away_from_party(Play& play, MonsterGroup& group) {
  if (group.cell == play.state.cell && !steps_aside(play, group, Aside::in_view))
    steps_aside(play, group, Aside::anywhere);
}

}  // namespace delvewick::game
