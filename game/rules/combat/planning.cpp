#include "game/rules/combat/planning.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/combat/foes.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/intents.h"
#include "game/rules/queries/odds.h"

namespace delvewick::game {
namespace {

constexpr int flight_chance = 35;

class TurnPlanner {
 public:
  TurnPlanner(Situation situation, int rank, Random& dice, FoeRef leader)
      : situation_{situation},
        state_{situation.state},
        rank_{state_.fight->ranks[rank]},
        kind_{situation.content.monsters[rank_.kind]},
        dice_{dice},
        leader_{std::move(leader)},
        phase_{foe_at(state_, leader_).phase} {}

  Intent plan() {
    if (wants_to_flee()) return {IntentKind::flee};
    const Repertoire& repertoire = kind_.repertoire_in(phase_);
    if (!repertoire.pattern.empty()) {
      const std::optional<int> step = repertoire.pattern[rank_.pattern_step % repertoire.pattern.size()];
      return (step ? intent_to_use(*step) : std::nullopt).value_or(intent_to_attack());
    }
    for (int index = 0; index < std::ssize(repertoire.abilities); ++index) {
      const Ability& ability = repertoire.abilities[index];
      if (ability.trigger != AbilityTiming::turn || !dice_.chance(ability.chance)) continue;
      if (const std::optional<Intent> intent = intent_to_use(index)) return *intent;
    }
    return intent_to_attack();
  }

 private:
  bool wants_to_flee() {
    if (kind_.is_boss() || kind_.stalks || kind_.traits.has(Trait::rooted) ||
        has_rule(situation_, leader_, SpecialRule::pinned))
      return false;
    if (std::ranges::any_of(rank_.foes, [](const Foe& foe) { return foe.is_present() && !foe.loot.empty(); }))
      return true;
    int came = 0;
    int left = 0;
    for (const Rank& rank : state_.fight->ranks) {
      came += static_cast<int>(rank.foes.size());
      left += rank.present();
    }
    const auto is_afraid = [&](const CombatantRef& who) {
      return has_rule(situation_, who, SpecialRule::afraid);
    };
    const bool has_lost_heart = (kind_.traits.has(Trait::cowardly) && 3 * left <= came) ||
                                std::ranges::all_of(foes_in(*state_.fight, leader_.rank), is_afraid);
    return has_lost_heart && dice_.chance(flight_chance);
  }

  std::vector<CombatantRef> heroes_in_reach(bool is_melee) const {
    return is_melee ? heroes_in(state_.party, Row::front) : standing_heroes(state_.party);
  }

  int choose_hero(std::vector<CombatantRef> heroes, Targeting targeting) {
    if (targeting == Targeting::spread) return anyone;
    const auto is_hidden = [&](const CombatantRef& who) {
      return state_.fight->stances[std::get<HeroRef>(who).index].hidden;
    };
    if (!std::ranges::all_of(heroes, is_hidden)) std::erase_if(heroes, is_hidden);
    const auto appeal = [&](const CombatantRef& who) {
      const int index = std::get<HeroRef>(who).index;
      const Hero& hero = state_.party.heroes[index];
      if (targeting == Targeting::weakest) return -hero.hit_points;
      if (targeting == Targeting::strongest) return hero.hit_points;
      if (targeting == Targeting::caster) return hero.spell_points;
      return targeting == Targeting::back_row && !in_front_row(state_.party, index) ? 1 : 0;
    };
    const int most = appeal(std::ranges::max(heroes, {}, appeal));
    std::erase_if(heroes, [&](const CombatantRef& who) { return appeal(who) < most; });
    return std::get<HeroRef>(dice_.pick(heroes)).index;
  }

  Intent intent_to_attack() {
    const bool is_melee = !kind_.traits.has(Trait::ranged);
    if (is_melee && !at_close_quarters(*state_.fight, leader_.rank)) return {IntentKind::wait};
    return {.kind = IntentKind::attack, .target = choose_hero(heroes_in_reach(is_melee), kind_.targeting)};
  }

  bool can_use(const Ability& ability, int index) const {
    if (rounds_left(rank_.cooldowns, ability_key(phase_, index)) > 0) return false;
    if (has_rule(situation_, leader_, ability.is_spell ? SpecialRule::silenced : SpecialRule::disarmed))
      return false;
    if (ability.is_melee && !at_close_quarters(*state_.fight, leader_.rank)) return false;
    const auto* summon = ability.power.find<effect::Summon>();
    return summon == nullptr || rank_with_room(situation_, summon->monster);
  }

  int choose_target(const Ability& ability, std::vector<CombatantRef> candidates) {
    if (ability.power.aim == Aim::foe) return choose_hero(std::move(candidates), ability.targeting);
    if (ability.power.aim == Aim::rank) {
      const int hero =
          choose_hero(std::move(candidates),
                      ability.targeting == Targeting::spread ? Targeting::random : ability.targeting);
      return static_cast<int>(in_front_row(state_.party, hero) ? Row::front : Row::back);
    }
    if (ability.power.aim != Aim::ally) return anyone;
    const auto health = [&](const CombatantRef& who) { return health_percent(state_, who); };
    return std::get<FoeRef>(std::ranges::min(candidates, {}, health)).rank;
  }

  std::optional<Intent> intent_to_use(int index) {
    const Ability& ability = kind_.repertoire_in(phase_).abilities[index];
    if (!can_use(ability, index)) return std::nullopt;
    std::vector<CombatantRef> candidates =
        is_hostile(ability.power.aim) ? heroes_in_reach(ability.is_melee) : all_foes(*state_.fight);
    std::erase_if(candidates, [&](const CombatantRef& other) {
      return !holds(situation_, ability.condition, {leader_, other});
    });
    if (candidates.empty()) return std::nullopt;
    return Intent{IntentKind::ability, phase_, index, choose_target(ability, std::move(candidates)),
                  ability.winds_up()};
  }

  Situation situation_;
  const State& state_;
  const Rank& rank_;
  const MonsterKind& kind_;
  Random& dice_;
  FoeRef leader_;
  int phase_;
};

// A move that has been wound up keeps its aim, unless the hero there has fallen or hidden.
void keep_big_move(Play& play, int rank) {
  Intent& intent = play.state.fight->ranks[rank].intent;
  intent.winding_up = false;
  intent.begun = false;
  const Ability& ability = *intended_ability(play, rank);
  if (ability.power.aim == Aim::foe && intent.target != anyone)
    intent.target = hero_to_strike(play, intent.target, ability.is_melee);
}

}  // namespace

Intent plan_turn(Situation situation, int rank, Random& dice) {
  for (const CombatantRef& who : foes_in(*situation.state.fight, rank)) {
    if (can_act(statuses_of(situation.state, who)))
      return TurnPlanner{situation, rank, dice, std::get<FoeRef>(who)}.plan();
  }
  return {IntentKind::wait};
}

void plan_intents(Play& play) {
  Fight& fight = *play.state.fight;
  for (const int place : present_ranks(fight)) {
    Rank& rank = fight.ranks[place];
    if (fight.surprise == Surprise::monsters && fight.round == 0) {
      rank.intent = {IntentKind::wait};
    } else if (rank.intent.winding_up && rank.intent.begun && !performers_in(play, place).empty()) {
      keep_big_move(play, place);
    } else {
      rank.intent = plan_turn(play, place, play.state.streams.fight);
      ++rank.pattern_step;
      if (const Ability* ability = intended_ability(play, place))
        start_cooldown(rank.cooldowns, ability_key(rank.intent.phase, rank.intent.ability),
                       ability->cooldown);
    }
  }
}

void drop_failed_wind_ups(Play& play) {
  for (const int rank : present_ranks(*play.state.fight)) {
    Intent& intent = play.state.fight->ranks[rank].intent;
    if (!intent.winding_up || (intent.begun && !performers_in(play, rank).empty())) continue;
    play.emit(Interrupted{victim_in(*play.state.fight, rank), intended_ability(play, rank)->name});
    intent = {IntentKind::wait};
  }
}

}  // namespace delvewick::game
