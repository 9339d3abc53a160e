#include "game/rules/powers/alarm.h"

#include <algorithm>

namespace delvewick::game {

void start_chase(MonsterGroup& group, int turns) {
  if (group.den) return;
  group.activity = Activity::chasing;
  group.alert_turns = std::max(group.alert_turns, turns);
}

void alert_groups(Play& play, std::optional<int> radius) {
  for (MonsterGroup& group : play.level().monsters) {
    if (radius && manhattan_distance(group.cell, play.state.cell) > *radius) continue;
    if (group.boss && group.activity == Activity::sleeping) group.activity = Activity::guarding;
    if (!group.boss && group.activity != Activity::fleeing) start_chase(group, 2 * play.tuning.chase_turns);
  }
}

}  // namespace delvewick::game
