#include "game/rules/queries/far_shore.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "game/rules/queries/stalkers.h"

namespace delvewick::game {

bool is_on_far_shore(Situation situation, Cell cell) {
  const Level& level = situation.state.here().level;
  if (level.dressing.width() == 0) return false;
  const int range = std::max(light_radius(situation), farthest_sight);
  return !std::ranges::binary_search(cells_in_sight(level.maze, situation.state.cell, range), cell);
}

bool is_out_of_the_way(Situation situation, const SeenGroup& group) {
  // A stalker is a danger only inside its den.
  if (situation.content.monsters[group.kind].stalks) return true;
  return group.activity != Activity::chasing && is_on_far_shore(situation, group.cell);
}

bool is_all_quiet(Situation situation, const std::vector<SeenGroup>& groups) {
  if (stalker_prowling_at(situation, situation.state.cell)) return false;
  return std::ranges::all_of(groups, [&](const SeenGroup& group) {
    return group.poses_as_chest || is_out_of_the_way(situation, group);
  });
}

}  // namespace delvewick::game
