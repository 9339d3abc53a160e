#include <algorithm>

#include "game/bots/fight/planner.h"
#include "game/bots/judgement/known_use.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/intents.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::sim {
namespace {

using namespace game;

/// It heals below this percent of health, and heeds a big move that would take this percent of what is left.
constexpr int percent_that_alarms = 30;
constexpr int percent_that_is_loud = 60;

class NovicePlanner {
 public:
  NovicePlanner(Situation situation, Handicaps without) : now_{situation}, without_{without} {}

  FightRound plan(Random& dice) {
    const std::vector<int> ranks = present_ranks(*now_.state.fight);
    const std::vector<Hero>& heroes = now_.state.party.heroes;
    const auto standing = std::ranges::count_if(heroes, is_standing, &Hero::statuses);
    bool panics = 2 * standing < std::ssize(heroes);
    for (int hero = 0; hero < std::ssize(heroes); ++hero) {
      const int rank = without_.has(Handicap::targets) ? dice.pick(ranks) : ranks.front();
      if (panics && is_allowed(hero, order::Run{})) {
        panics = false;
        orders_.emplace_back(order::Run{});
      } else if (!can_act(heroes[hero].statuses) || is_warned(hero, ranks)) {
        orders_.emplace_back(order::Guard{});
      } else {
        const std::optional<Order> healing = first_aid(hero);
        orders_.push_back(healing ? *healing : hardest_blow(hero, rank));
      }
    }
    return {orders_};
  }

 private:
  bool is_allowed(int hero, const Order& order) const { return !why_not(now_, hero, order, orders_); }

  bool is_warned(int hero, const std::vector<int>& ranks) const {
    return !without_.has(Handicap::intents) && std::ranges::any_of(ranks, [&](int rank) {
      if (!has_big_move(now_, rank)) return false;
      const Forecast forecast = forecast_of(now_, rank);
      return !forecast.winding_up &&
             forecast.damage[hero] >= percent_that_is_loud * now_.state.party.heroes[hero].hit_points;
    });
  }

  // The dearest spell that heals, or else a potion.
  std::optional<Order> first_aid(int hero) {
    const Party& party = now_.state.party;
    for (int patient = 0; patient < std::ssize(party.heroes); ++patient) {
      if (tended_[patient] || !is_standing(party.heroes[patient].statuses) ||
          health_percent(now_.state, HeroRef{patient}) >= percent_that_alarms)
        continue;
      std::optional<Order> aid;
      for (int index = 0; hero == patient && index < std::ssize(party.bag); ++index) {
        const Power* power = known_use(now_.content, party.bag[index]);
        const order::UseItemInFight use{InBag{index}, patient};
        if (power != nullptr && power->find<effect::Heal>() != nullptr && is_allowed(hero, use)) aid = use;
      }
      for (const SpellId& spell : party.heroes[hero].spells) {
        const order::Cast cast{spell, patient};
        if (now_.content.spells[spell].power.find<effect::Heal>() != nullptr && is_allowed(hero, cast))
          aid = cast;
      }
      tended_[patient] = aid.has_value();
      if (aid) return aid;
    }
    return std::nullopt;
  }

  int damage_by(const EffectSource& source, const Power& power, int hero, int rank) const {
    if (!is_hostile(power.aim)) return 0;
    int total = 0;
    for (const CombatantRef& who : targets_of_order(now_.state, hero, power.aim, rank))
      total +=
          std::min(expected_damage(now_, source, who, power.effects), 100 * hit_points_of(now_.state, who));
    return total;
  }

  // A spell must do half as much again as what is free.
  Order hardest_blow(int hero, int rank) const {
    Order best =
        is_allowed(hero, order::FightRank{rank}) ? order::FightRank{rank} : default_order(now_, hero);
    const FoeRef victim = victim_in(*now_.state.fight, rank);
    int most = is<order::FightRank>(best)
                   ? std::min(expected_strike(now_, source_of(now_, HeroRef{hero}), victim),
                              100 * hit_points_of(now_.state, victim))
                   : 0;
    const auto consider = [&](const Order& order, int damage) {
      if (damage <= most || !is_allowed(hero, order)) return;
      most = damage;
      best = order;
    };
    for (const SkillId& id :
         without_.has(Handicap::skills) ? std::vector<SkillId>{} : skills_of(now_, hero)) {
      consider(order::UseSkill{id, rank},
               damage_by(skill_source(now_, hero, id), now_.content.skills[id].power, hero, rank));
    }
    const Hero& caster = now_.state.party.heroes[hero];
    for (const SpellId& id : caster.spells) {
      const Spell& spell = now_.content.spells[id];
      if (spell.cost > caster.spell_points) continue;
      consider(order::Cast{id, rank},
               damage_by(spell_source(now_, hero, id), spell.power, hero, rank) / 3 * 2);
    }
    return best;
  }

  Situation now_;
  Handicaps without_;
  std::vector<Order> orders_;
  std::array<bool, largest_party> tended_{};
};

}  // namespace

FightRound novice_round(Situation situation, Handicaps without, Random& dice) {
  return NovicePlanner{situation, without}.plan(dice);
}

}  // namespace delvewick::sim
