#include "game/rules/explore/aftermath.h"

#include <algorithm>
#include <map>

#include "game/rules/combat/positions.h"
#include "game/rules/explore/chests.h"
#include "game/rules/explore/finale.h"
#include "game/rules/explore/landing.h"
#include "game/rules/explore/stalking.h"
#include "game/rules/growth/relics.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/powers/experience.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/powers/statuses.h"

namespace delvewick::game {
namespace {

bool is_beaten(const Foe& foe) { return !is_standing(foe.statuses); }
bool got_away_with_loot(const Foe& foe) { return !is_beaten(foe) && !foe.loot.empty(); }

using Headcount = std::map<std::string, int>;

Headcount headcount_of(const std::vector<GroupMembers>& members) {
  Headcount count;
  for (const GroupMembers& rank : members) count[rank.type] += rank.count;
  return count;
}

// The monsters that are still present, and thieves that fled with loot.
std::vector<GroupMembers> remaining_members(const Fight& fight) {
  std::vector<GroupMembers> left;
  for (const Rank& rank : fight.ranks) {
    const auto count = std::ranges::count_if(
        rank.foes, [](const Foe& foe) { return foe.is_present() || got_away_with_loot(foe); });
    if (count > 0) left.push_back({rank.kind.name, static_cast<int>(count)});
  }
  return left;
}

// A group never grows: those that it summoned fill the gaps in its ranks, and the rest go.
std::vector<GroupMembers> reformed(const std::vector<GroupMembers>& ranks, Headcount left) {
  std::vector<GroupMembers> members;
  for (const GroupMembers& rank : ranks) {
    const int count = std::min(rank.count, left[rank.type]);
    left[rank.type] -= count;
    if (count > 0) members.push_back({rank.type, count});
  }
  return members;
}

// What is left on the map for another try. It has no members if nothing is.
MonsterGroup survivors_of(const Play& play, const Fight& fight) {
  MonsterGroup group = fight.group.value_or(MonsterGroup{.cell = play.state.cell});
  for (const Rank& rank : fight.ranks) {
    for (const Foe& foe : rank.foes) {
      if (is_beaten(foe)) continue;
      for (const Item& item : foe.loot) group.loot.push_back(as_floor_item({}, item));
    }
  }
  if (fight.group) {
    group.members = reformed(group.members, headcount_of(remaining_members(fight)));
  } else if (!group.loot.empty()) {
    // Wandering monsters are not put on the map, unless they have stolen something.
    group.members = remaining_members(fight);
  }
  if (group.members.empty() || headcount_of(group.members).contains(group.type)) return group;
  const MonsterKind& leader = play.content.monsters[{group.members.front().type}];
  group.den.reset();
  group.type = leader.id.name;
  group.level = leader.level;
  group.rarity = leader.rarity;
  group.boss = leader.is_boss();
  return group;
}

void settle_survivors(Play& play, MonsterGroup group, bool won) {
  if (group.members.empty()) {
    for (const FloorItem& loot : group.loot) receive(play, item_of(loot), ItemMove::recovered);
    return;
  }
  if (group.den) {
    withdraw_stalker(play, group);
    play.emit(StalkerActed{{group.type}, group.cell, StalkerAct::withdraws});
    play.level().monsters.push_back(std::move(group));
    return;
  }
  group.activity = won ? Activity::fleeing : Activity::chasing;
  group.alert_turns = play.tuning.chase_turns;
  group.dazed_turns = won ? 0 : play.tuning.escape_turns;
  step_away_from_party(play, group);
  play.level().monsters.push_back(std::move(group));
}

// How many of each kind give rewards. While a group survives, only its permanent losses count, or a summoner
// could be farmed for ever.
Headcount rewarded_kills(const Fight& fight, const MonsterGroup& survivors) {
  Headcount count;
  if (fight.group && !survivors.members.empty()) {
    count = headcount_of(fight.group->members);
    for (const GroupMembers& rank : survivors.members) count[rank.type] -= rank.count;
  } else {
    for (const Rank& rank : fight.ranks) count[rank.kind.name] += static_cast<int>(rank.foes.size());
  }
  return count;
}

bool is_stalker_beaten(const Content& content, const Fight& fight) {
  return std::ranges::all_of(fight.ranks, [&](const Rank& rank) {
    return !content.monsters[rank.kind].stalks || std::ranges::all_of(rank.foes, is_beaten);
  });
}

// Kills give experience even if the party then ran, but gold needs a victory.
void award_victory(Play& play, const Fight& fight, Headcount paying, FightResult result) {
  const bool is_rout = result == FightResult::routed;
  int experience = 0;
  int gold = 0;
  for (const Rank& rank : fight.ranks) {
    const MonsterKind& kind = play.content.monsters[rank.kind];
    for (const Foe& foe : rank.foes) {
      if (!is_beaten(foe)) continue;
      for (const Item& item : foe.loot) receive(play, item, ItemMove::recovered);
      if (--paying[kind.id.name] < 0) continue;
      // Dispelled monsters give half the experience.
      add_capped(experience, foe.gone && !is_rout ? kind.experience / 2 : kind.experience);
      add_capped(gold, roll(kind.gold, play.state.streams.loot));
      play.state.run_stats.bosses += kind.is_boss() ? 1 : 0;
    }
  }
  const int share = is_rout ? play.tuning.rout_reward_percent : 100;
  experience = percent_of(experience, share);
  gold = changed_by(percent_of(gold, share), party_total(play, Quantity::gold));
  if ((is_rout || result == FightResult::won) && gold > 0) receive(play, gold_pile(gold), ItemMove::taken);
  if (const auto standing = std::ssize(standing_heroes(play.party)); standing > 0) {
    award_experience(play, experience / static_cast<int>(standing));
  }
}

// A kind leaves its items with the last of it in the group, so they come once.
void award_drops(Play& play, const Fight& fight, const MonsterGroup& survivors) {
  const Headcount left = headcount_of(survivors.members);
  for (const auto& [type, count] : rewarded_kills(fight, survivors)) {
    const MonsterKind& kind = play.content.monsters[{type}];
    const auto is_gone = [&](const Rank& rank) {
      return rank.kind != kind.id || std::ranges::all_of(rank.foes, is_beaten);
    };
    if (count <= 0 || left.contains(type) || !std::ranges::all_of(fight.ranks, is_gone)) continue;
    for (const ItemId& item : kind.drops)
      receive(play, plain_item(play.content.items[item]), ItemMove::taken);
  }
}

}  // namespace

void end_fight(Play& play, FightResult result) {
  State& state = play.state;
  if (result == FightResult::won) react_each(play, ReactionEvent::victory, standing_heroes(play.party));
  restore_marching_order(play);
  play.shifts.clear();
  const Fight fight = *std::exchange(state.fight, std::nullopt);
  const bool boss = fight.group && fight.group->boss;
  const bool won = result == FightResult::won;
  play.escaped = false;
  if (result == FightResult::wiped && !fight.harm.empty())
    play.worst_move = std::ranges::max(fight.harm, {}, &HarmDone::damage);
  state.danger = 0;
  state.held_turns = 0;
  state.calm_turns = play.tuning.calm_turns;
  play.emit(FightEnded{result, fight.round, boss});

  for (const CombatantRef& hero : standing_heroes(play.party)) {
    end_fight_statuses(play, hero);
  }
  const int bosses = state.run_stats.bosses;
  const MonsterGroup survivors = survivors_of(play, fight);
  award_victory(play, fight, rewarded_kills(fight, survivors), result);
  award_drops(play, fight, survivors);
  settle_survivors(play, survivors, won);
  const bool slew_stalker = fight.group && fight.group->den && is_stalker_beaten(play.content, fight);
  if (state.run_stats.bosses > bosses || slew_stalker) offer_relics(play);
  if (result != FightResult::wiped) let_pursuer_gain(play, fight.round);
  look_around(play);
  // A thief that gets away can be met again, so a group leaves its chest only once it is gone for good.
  if (won && survivors.members.empty() && (boss || state.streams.loot.chance(play.tuning.chest_chance)))
    find_fight_chest(play, boss);
}

}  // namespace delvewick::game
