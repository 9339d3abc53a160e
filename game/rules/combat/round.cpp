#include "game/rules/combat/round.h"

#include <algorithm>

#include "game/rules/combat/foes.h"
#include "game/rules/combat/hero_turn.h"
#include "game/rules/combat/planning.h"
#include "game/rules/combat/positions.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/powers/tactical_effects.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

constexpr int cowering_chance = 33;
constexpr int flailing_chance = 50;

std::optional<FightResult> result_so_far(const Play& play) {
  if (!anyone_standing(play.party.heroes)) return FightResult::wiped;
  if (!rank_or_next(*play.state.fight, 0)) return FightResult::won;
  return play.escaped ? std::optional{FightResult::fled} : std::nullopt;
}

std::vector<CombatantRef> everyone_present(const State& state) {
  std::vector<CombatantRef> present = standing_heroes(state.party);
  std::ranges::move(all_foes(*state.fight), std::back_inserter(present));
  return present;
}

bool is_quick(Situation situation, const CombatantRef& who, std::span<const Order> orders) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    const Ability* ability = intended_ability(situation, foe->rank);
    return ability != nullptr && ability->is_quick;
  }
  const Order& order = orders[std::get<HeroRef>(who).index];
  const auto* use = std::get_if<order::UseSkill>(&order);
  return use ? situation.content.skills[use->skill].is_quick : is<order::Hide>(order);
}

std::vector<CombatantRef> by_initiative(Play& play, std::span<const Order> orders) {
  constexpr int head_start = 100'000;
  std::vector<CombatantRef> fighters = everyone_present(play.state);
  std::vector<std::pair<int, int>> rolls;
  for (int place = 0; place < std::ssize(fighters); ++place) {
    const int die = play.state.streams.fight.between(1, 10);
    rolls.emplace_back(
        -die - speed_of(play, fighters[place]) - (is_quick(play, fighters[place], orders) ? head_start : 0),
        place);
  }
  std::ranges::sort(rolls);
  std::vector<CombatantRef> sorted;
  sorted.reserve(rolls.size());
  for (const auto& [lateness, place] : rolls) sorted.push_back(std::move(fighters[place]));
  return sorted;
}

void flail(Play& play, const CombatantRef& who) {
  Random& dice = random_stream_for(play.state);
  const auto* foe = std::get_if<FoeRef>(&who);
  const CombatantRef friendly = dice.pick(foe ? all_foes(*play.state.fight) : standing_heroes(play.party));
  const Dice damage = foe ? play.content.monsters[foe->kind].attacks.front().damage
                          : combat_stats_of(play.content, play.hero(std::get<HeroRef>(who).index)).damage;
  play.emit(Acted{who, CombatAction::flails});
  hurt(play, source_of(play, who), friendly, roll(damage, dice), Element::physical);
}

// Whether a status takes the turn away.
bool loses_turn(Play& play, const CombatantRef& who) {
  if (!is_present(play.state, who)) return true;
  if (!can_act(statuses_of(play.state, who))) {
    // Helpless monsters get no event, because a message for each would only slow the round down.
    if (is<HeroRef>(who)) play.emit(Acted{who, CombatAction::is_helpless});
    return true;
  }
  if (has_rule(play, who, SpecialRule::confused) && random_stream_for(play.state).chance(flailing_chance)) {
    flail(play, who);
    return true;
  }
  if (has_rule(play, who, SpecialRule::afraid) && random_stream_for(play.state).chance(cowering_chance)) {
    play.emit(Acted{who, CombatAction::cowers});
    return true;
  }
  return false;
}

void try_to_run(Play& play, int hero, int chance) {
  play.escaped = play.state.streams.fight.chance(chance);
  play.emit(Acted{HeroRef{hero}, play.escaped ? CombatAction::runs : CombatAction::fails_to_run});
  if (!play.escaped) ++play.state.fight->failed_escapes;
}

void begin_round(Play& play, std::vector<Order>& orders) {
  Fight& fight = *play.state.fight;
  const auto runner = std::ranges::find_if(orders, [](const Order& order) { return is<order::Run>(order); });
  const int chance = runner == orders.end() ? 0 : flee_chance(play);
  ++play.state.run_stats.rounds;
  play.emit(RoundBegan{++fight.round});
  fight.is_in_round = true;
  if (runner != orders.end()) try_to_run(play, static_cast<int>(runner - orders.begin()), chance);
  if (play.escaped) return;
  make_swaps(play, orders);
  for (int hero = 0; hero < play.party_size(); ++hero) {
    if (is<order::Guard>(orders[hero])) start_guarding(play, hero);
  }
}

void regenerate(Play& play, const CombatantRef& who) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    if (!std::exchange(foe_at(play.state, *foe).seared, false))
      give_healing(play, {}, who, play.content.monsters[foe->kind].regeneration);
  } else {
    give_healing(play, {}, who,
                 combat_stats_of(play.content, play.hero(std::get<HeroRef>(who).index)).regeneration);
  }
}

void count_down_cooldowns(Fight& fight) {
  const auto tick = [](Cooldowns& cooldowns) {
    shorten(cooldowns, 1, [](const std::string&) { return true; });
  };
  tick(fight.cooldowns);
  for (Stance& stance : fight.stances) tick(stance.cooldowns);
  for (Rank& rank : fight.ranks) {
    tick(rank.cooldowns);
    for (Foe& foe : rank.foes) tick(foe.cooldowns);
  }
}

void end_round(Play& play) {
  const std::vector<CombatantRef> everyone = everyone_present(play.state);
  react_each(play, ReactionEvent::round_end, everyone);
  drop_failed_wind_ups(play);
  for (const CombatantRef& who : everyone) {
    if (!is_present(play.state, who)) continue;
    regenerate(play, who);
    count_down_statuses(play, who);
  }
  for (Stance& stance : play.state.fight->stances) stance.guarding = false;
  count_down_cooldowns(*play.state.fight);
  play.state.held_turns = std::max(0, play.state.held_turns - 1);
}

std::optional<FightResult> prepare_next_round(Play& play) {
  play.state.fight->is_in_round = false;
  if (const auto result = result_so_far(play)) return result;
  make_shifts(play);
  plan_intents(play);
  return std::nullopt;
}

}  // namespace

std::optional<FightResult> open_fight(Play& play) {
  react_each(play, ReactionEvent::fight_start, everyone_present(play.state));
  if (play.state.fight->surprise == Surprise::party) {
    play.emit(RoundBegan{0});
    for (const CombatantRef& who : all_foes(*play.state.fight)) {
      if (!result_so_far(play) && !loses_turn(play, who)) attack_anyone(play, std::get<FoeRef>(who));
    }
  }
  return prepare_next_round(play);
}

std::optional<FightResult> play_round(Play& play, std::vector<Order> orders) {
  // The orders of those who cannot act were never checked, and must not run if they wake.
  for (int hero = 0; hero < play.party_size(); ++hero) {
    if (!can_act(play.hero(hero).statuses)) orders[hero] = order::Guard{};
  }
  begin_round(play, orders);
  for (const CombatantRef& who : by_initiative(play, orders)) {
    if (result_so_far(play)) break;
    const auto* foe = std::get_if<FoeRef>(&who);
    const bool waits = foe != nullptr && play.state.fight->ranks[foe->rank].intent.kind == IntentKind::wait;
    if (waits || loses_turn(play, who)) continue;
    match(
        who, [&](HeroRef hero) { execute_order(play, hero.index, orders[hero.index]); },
        [&](const FoeRef& monster) { take_turn(play, monster); });
  }
  if (!result_so_far(play)) end_round(play);
  if (const auto result = prepare_next_round(play)) return result;
  return play.state.fight->round >= play.tuning.longest_fight ? std::optional{FightResult::stalemate}
                                                              : std::nullopt;
}

}  // namespace delvewick::game
