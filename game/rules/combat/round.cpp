#include "game/rules/combat/round.h"

#include <algorithm>

#include "game/rules/combat/foes.h"
#include "game/rules/combat/hero_turn.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/powers/health.h"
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

std::vector<CombatantRef> by_initiative(Play& play, std::vector<CombatantRef> fighters) {
  std::vector<std::pair<int, int>> rolls;
  for (int place = 0; place < std::ssize(fighters); ++place) {
    const int die = play.state.streams.fight.between(1, 10);
    rolls.emplace_back(-die - speed_of(play, fighters[place]), place);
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
  const Statuses statuses = vitals_of(play.state, who).statuses;
  if (!is_present(play.state, who)) return true;
  if (!can_act(statuses)) {
    // Helpless monsters get no event, because a message for each would only slow the round down.
    if (is<HeroRef>(who)) play.emit(Acted{who, CombatAction::is_helpless});
    return true;
  }
  if (statuses.has(Status::confused) && random_stream_for(play.state).chance(flailing_chance)) {
    flail(play, who);
    return true;
  }
  if (statuses.has(Status::afraid) && random_stream_for(play.state).chance(cowering_chance)) {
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

void begin_round(Play& play, std::span<const Order> orders) {
  Fight& fight = *play.state.fight;
  const auto runner = std::ranges::find_if(orders, [](const Order& order) { return is<order::Run>(order); });
  const int chance = runner == orders.end() ? 0 : flee_chance(play);
  ++play.state.run_stats.rounds;
  play.emit(RoundBegan{++fight.round});
  if (runner != orders.end()) try_to_run(play, static_cast<int>(runner - orders.begin()), chance);
  for (int hero = 0; hero < play.party_size() && !play.escaped; ++hero) {
    fight.stances[hero].parrying = is<order::Parry>(orders[hero]) && can_act(play.hero(hero).statuses);
    if (fight.stances[hero].parrying) play.emit(Acted{HeroRef{hero}, CombatAction::parries});
  }
}

void tick_statuses(Play& play, const CombatantRef& who) {
  if (const Vitals body = vitals_of(play.state, who); body.statuses.has(Status::poisoned)) {
    hurt(play, {.id = "poison"}, who, std::min(1 + body.max_hit_points / 20, 8), Element::poison);
  }
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    if (!std::exchange(foe_at(play.state, *foe).seared, false))
      heal(play, who, play.content.monsters[foe->kind].regeneration);
  } else {
    heal(play, who, combat_stats_of(play.content, play.hero(std::get<HeroRef>(who).index)).regeneration);
  }
  recover(play, who);
}

void make_swaps(Play& play, std::span<const Order> orders) {
  // Nobody moves twice, so two heroes who name each other change places once.
  std::array<bool, largest_party> moved{};
  for (int hero = 0; hero < play.party_size(); ++hero) {
    const auto* swap = std::get_if<order::Swap>(&orders[hero]);
    if (!swap || moved[hero] || moved[swap->with] || !can_act(play.hero(hero).statuses)) continue;
    moved[hero] = moved[swap->with] = true;
    perform(play, SwapHeroes{hero, swap->with});
  }
}

void end_round(Play& play, std::span<const Order> orders) {
  for (const CombatantRef& who : everyone_present(play.state)) tick_statuses(play, who);
  for (Stance& stance : play.state.fight->stances) stance.parrying = false;
  play.state.held_turns = std::max(0, play.state.held_turns - 1);
  make_swaps(play, orders);
}

}  // namespace

std::optional<FightResult> play_ambush(Play& play) {
  play.emit(RoundBegan{0});
  for (const CombatantRef& who : all_foes(*play.state.fight)) {
    if (!result_so_far(play) && is_present(play.state, who)) take_turn(play, std::get<FoeRef>(who), true);
  }
  return result_so_far(play);
}

std::optional<FightResult> play_round(Play& play, std::vector<Order> orders) {
  const Fight& fight = *play.state.fight;
  // The orders of those who cannot act were never checked, and must not run if they wake.
  for (int hero = 0; hero < play.party_size(); ++hero) {
    if (!can_act(play.hero(hero).statuses)) orders[hero] = order::Parry{};
  }
  const bool foes_act = fight.surprise != Surprise::monsters || fight.round > 0;
  begin_round(play, orders);

  for (const CombatantRef& who :
       by_initiative(play, foes_act ? everyone_present(play.state) : standing_heroes(play.party))) {
    if (result_so_far(play)) break;
    if (loses_turn(play, who)) continue;
    match(
        who, [&](HeroRef hero) { execute_order(play, hero.index, orders[hero.index]); },
        [&](const FoeRef& foe) { take_turn(play, foe, false); });
  }
  if (!result_so_far(play)) end_round(play, orders);

  if (const auto result = result_so_far(play)) return result;
  return fight.round >= play.tuning.longest_fight ? std::optional{FightResult::stalemate} : std::nullopt;
}

}  // namespace delvewick::game
