#include "game/rules/explore/landing.h"

#include "engine/dungeon/landings.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/rules/combat/encounters.h"

namespace delvewick::game {
namespace {

// Only where the party will see it, and can get at it.
bool steps_aside(Play& play, MonsterGroup& group) {
  if (play.content.monsters[{group.type}].traits.has(Trait::rooted)) return false;
  const LevelState& here = play.here();
  const Maze& maze = here.level.maze;
  for (const Direction way : directions) {
    const EdgeId step{group.cell, way};
    const bool is_open = lets_sight_through(maze.edge(step)) &&
                         passage(maze, step, here.progress) == Passage::clear &&
                         passage(maze, maze.reversed(step), here.progress) == Passage::clear;
    if (!is_open || group_at(here.level, maze.beyond(step))) continue;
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
    if (!steps_aside(play, play.level().monsters[*group])) get_caught_by_group(play, *group);
  }
}

}  // namespace delvewick::game
