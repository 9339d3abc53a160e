#include "game/rules/combat/aftermath.h"

#include <algorithm>

#include "game/rules/belongings/bag.h"
#include "game/rules/explore/chests.h"
#include "game/rules/explore/turns.h"
#include "game/rules/powers/health.h"

namespace delvewick::game {
namespace {

bool is_beaten(const Foe& foe) { return !is_standing(foe.statuses); }
bool got_away_with_loot(const Foe& foe) { return !is_beaten(foe) && !foe.loot.empty(); }

// Those who live on as a group: all who held their ground, and thieves with their loot.
MonsterGroup survivors_of(const Play& play, const Fight& fight) {
  MonsterGroup group = fight.group.value_or(MonsterGroup{.cell = play.state.cell});
  group.members.clear();
  for (const Rank& rank : fight.ranks) {
    int count = 0;
    for (const Foe& foe : rank.foes) {
      count += foe.is_present() || got_away_with_loot(foe) ? 1 : 0;
      for (const Item& item : foe.loot) {
        if (!is_beaten(foe)) group.loot.push_back(lying_at({}, item));
      }
    }
    if (count > 0) group.members.push_back({rank.kind.name, count});
  }
  if (!group.members.empty()) {
    const MonsterKind& leader = play.content.monsters[{group.members.front().type}];
    group.type = leader.id.name;
    group.level = leader.level;
    group.rarity = leader.rarity;
    group.boss = leader.is_boss();
  }
  return group;
}

void settle_survivors(Play& play, const Fight& fight, bool won) {
  MonsterGroup group = survivors_of(play, fight);
  if (group.members.empty()) {
    for (const FloorItem& loot : group.loot) receive(play, item_of(loot), Move::recovered);
    return;
  }
  // Wanderers wander off, unless they have something of the party's.
  if (!fight.group && group.loot.empty()) return;
  group.activity = won ? Activity::fleeing : Activity::chasing;
  group.alert_turns = play.tuning.chase_turns;
  group.dazed_turns = won ? 0 : play.tuning.escape_turns;
  play.level().monsters.push_back(std::move(group));
}

// What was beaten pays even if the party then ran, but only the winners gather the gold.
void take_spoils(Play& play, const Fight& fight, bool won) {
  int experience = 0;
  int gold = 0;
  for (const Rank& rank : fight.ranks) {
    const MonsterKind& kind = play.content.monsters[rank.kind];
    for (const Foe& foe : rank.foes) {
      if (!is_beaten(foe)) continue;
      // The dispelled teach half as much.
      add_capped(experience, foe.gone ? kind.experience / 2 : kind.experience);
      add_capped(gold, roll(kind.gold, play.state.streams.loot));
      play.state.tally.bosses += kind.is_boss() ? 1 : 0;
      for (const Item& item : foe.loot) receive(play, item, Move::recovered);
    }
  }
  if (won && gold > 0) receive(play, gold_pile(gold), Move::taken);
  if (const auto standing = std::ssize(standing_heroes(play.party)); standing > 0) {
    award_experience(play, experience / static_cast<int>(standing));
  }
}

}  // namespace

void end_fight(Play& play, FightResult result) {
  State& state = play.state;
  const Fight fight = *std::exchange(state.fight, std::nullopt);
  const bool boss = fight.group && fight.group->boss;
  const bool won = result == FightResult::won;
  play.escaped = false;
  state.danger = 0;
  state.held_turns = 0;
  state.calm_turns = play.tuning.calm_turns;
  play.tell(FightEnded{result, fight.round, boss});

  for (const Who& hero : standing_heroes(play.party)) {
    cure(play, hero, {Status::asleep, Status::afraid, Status::confused, Status::silenced});
  }
  take_spoils(play, fight, won);
  settle_survivors(play, fight, won);
  look_around(play);
  if (won && (boss || state.streams.loot.chance(play.tuning.chest_chance))) find_fight_chest(play, boss);
}

}  // namespace delvewick::game
