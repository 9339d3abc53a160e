#include "game/rules/explore/stalking.h"

#include <algorithm>

#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// For one that a designer has put outside any room.
constexpr int reach_of_a_den = 2;

Area den_round(const Level& level, Cell cell) {
  const auto room = std::ranges::find_if(level.rooms, [&](const Area& box) { return box.contains(cell); });
  if (room != level.rooms.end()) return *room;
  const Cell low{std::max(cell.x - reach_of_a_den, 0), std::max(cell.y - reach_of_a_den, 0)};
  return {low.x, low.y, std::min(cell.x + reach_of_a_den + 1, level.maze.width()) - low.x,
          std::min(cell.y + reach_of_a_den + 1, level.maze.height()) - low.y};
}

}  // namespace

void settle_dens(const Content& content, Level& level) {
  for (MonsterGroup& group : level.monsters) {
    if (!content.monsters[{group.type}].stalks) {
      group.den.reset();
    } else if (!group.den) {
      group.den = Den{den_round(level, group.cell), group.cell};
    }
    if (group.den) group.activity = Activity::guarding;
  }
}

bool take_stalkers_turn(Play& play, MonsterGroup& group) {
  std::optional<Stalker> stalker = as_stalker(play.content, group);
  if (!stalker || !stalker->den.met || !is_prowling(play, *stalker)) return false;
  const StalkResult result = stalk(play.here(), *stalker, play.state.cell, play.state.facing);
  group.cell = stalker->cell;
  group.facing = stalker->facing;
  group.den = stalker->den;
  const auto tell = [&](StalkerAct act) { play.emit(StalkerActed{stalker->kind, group.cell, act}); };
  if (result == StalkResult::warns) tell(StalkerAct::warns);
  if (result == StalkResult::misses) tell(StalkerAct::misses);
  if (result == StalkResult::snared) {
    play.level().features.remove<Trap>(group.cell);
    play.here().knowledge.known_traps.erase(group.cell);
    tell(StalkerAct::snared);
  }
  return result == StalkResult::catches;
}

void withdraw_stalker(Play& play, MonsterGroup& group) {
  Den& den = *group.den;
  if (den.post != play.state.cell && !group_at(play.level(), den.post)) group.cell = den.post;
  den.mark.reset();
  den.snared = false;
  den.wait = 2 * play.tuning.escape_turns;
}

}  // namespace delvewick::game
