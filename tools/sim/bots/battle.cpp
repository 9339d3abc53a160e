#include "tools/sim/bots/battle.h"

#include <algorithm>
#include <numeric>

#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/intents.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"
#include "tools/sim/bots/upkeep.h"

// Every worth here is in hundredths of a hit point, so that a percentage of hit points is a whole number.
namespace delvewick::sim {
namespace {

using namespace game;

int percent_taken(const Defences& defences, Element element) {
  if (defences.resists.has(element)) return 50;
  return defences.weak_to.has(element) ? 150 : 100;
}

bool deals_in(const MonsterKind& kind, Element element) {
  return std::ranges::find(kind.attacks, element, &Attack::element) != kind.attacks.end();
}

/// What an order is expected to do. Later heroes allow for it, so they neither overkill nor heal twice.
struct OrderEstimate {
  std::vector<int> harm_by_rank;
  std::array<int, largest_party> healing{};
  int worth = 0;
};

class RoundPlanner {
 public:
  explicit RoundPlanner(Situation situation)
      : now_{situation}, fight_{*situation.state.fight}, heroes_{situation.state.party.heroes} {
    for (const Rank& rank : fight_.ranks) {
      int health = 0;
      for (const Foe& foe : rank.foes) health += foe.is_present() ? 100 * foe.hit_points : 0;
      foe_health_.push_back(health);
      boss_ = boss_ || (health > 0 && situation.content.monsters[rank.kind].is_boss());
    }
    int blows = 1;
    for (int hero = 0; hero < std::ssize(heroes_); ++hero) {
      hero_health_[hero] = heroes_[hero].hit_points;
      if (can_act(heroes_[hero].statuses)) blows += blow(hero, present_ranks(fight_).front());
    }
    rounds_by_steel_ = std::accumulate(foe_health_.begin(), foe_health_.end(), 0) / blows;
  }

  FightRound plan() {
    for (int hero = 0; hero < std::ssize(heroes_); ++hero) orders_.push_back(best_order(hero));
    return {orders_};
  }

 private:
  const MonsterKind& kind_in(int rank) const { return now_.content.monsters[fight_.ranks[rank].kind]; }

  bool all_is_lost() const {
    int health = 0;
    int full_health = 0;
    for (const Hero& hero : heroes_) {
      health += is_standing(hero.statuses) ? hero.hit_points : 0;
      full_health += hero.max_hit_points;
    }
    return 3 * health < full_health && rounds_by_steel_ >= 2;
  }

  Order best_order(int hero) {
    if (all_is_lost() && !why_not(now_, hero, order::Run{})) return order::Run{};
    Order best = default_order(now_, hero);
    OrderEstimate best_estimate;
    for (const Order& order : legal_orders(now_, hero, orders_)) {
      OrderEstimate estimate = estimate_of(hero, order);
      if (estimate.worth <= best_estimate.worth) continue;
      best = order;
      best_estimate = std::move(estimate);
    }
    for (std::size_t rank = 0; rank < best_estimate.harm_by_rank.size(); ++rank) {
      foe_health_[rank] -= best_estimate.harm_by_rank[rank];
    }
    for (int other = 0; other < largest_party; ++other) hero_health_[other] += best_estimate.healing[other];
    return best;
  }

  OrderEstimate estimate_of(int hero, const Order& order) const {
    OrderEstimate estimate{std::vector<int>(fight_.ranks.size())};
    match(
        order, [&](const order::FightRank& fight) { harm(estimate, fight.rank, blow(hero, fight.rank)); },
        [&](const order::Dispel& dispel) {
          harm(estimate, dispel.rank,
               foe_health_[dispel.rank] / 100 * dispel_chance(now_, hero, dispel.rank));
        },
        [&](const order::UseSkill& use) {
          const Power& power = now_.content.skills[use.skill].power;
          if (!is_hostile(power.aim)) return;
          const auto source = skill_source(now_, hero, use.skill);
          for (const CombatantRef& who : targets_of_order(now_.state, hero, power.aim, use.target))
            harm(estimate, std::get<FoeRef>(who).rank, expected_damage(now_, source, who, power.effects));
          if (power.find<effect::Interrupt>() != nullptr && has_big_move(now_, use.target))
            estimate.worth += 1000 * heroes_[hero].level;
        },
        [&](const order::Guard&) {
          for (const int rank : present_ranks(fight_)) {
            const Forecast forecast = forecast_of(now_, rank);
            if (has_big_move(now_, rank) && !forecast.winding_up) estimate.worth += forecast.damage[hero];
          }
        },
        [&](const order::Cast& cast) {
          const Spell& spell = now_.content.spells[cast.spell];
          weigh(estimate, spell.power, hero, cast.target);
          estimate.worth -= spell.cost * worth_of_a_spell_point();
        },
        [&](const order::UseItemInFight& use) {
          const Item& item = *item_at(now_.state.party, use.item);
          if (const Power* power = known_use(now_.content, item)) weigh(estimate, *power, hero, use.target);
          estimate.worth -= worth_of_a_use(now_.content.items[item.kind]);
        },
        [](const auto&) {});
    return estimate;
  }

  int worth_of_a_spell_point() const {
    if (boss_) return 50;
    return rounds_by_steel_ >= 2 ? 150 : 400;
  }

  int worth_of_a_use(const ItemKind& kind) const {
    const int price = kind.price / std::max(1, kind.charges.average());
    return (5 + price / (2 * now_.state.depth)) * worth_of_a_spell_point() / 2;
  }

  int blow(int hero, int rank) const {
    const CombatStats combat_stats = combat_stats_of(now_.content, heroes_[hero]);
    const Element element = weapon_of(now_.content, heroes_[hero]).element;
    return combat_stats.swings * std::max(1, combat_stats.damage.average()) * hit_chance(now_, hero, rank) *
           percent_taken(kind_in(rank).passive.defences, element) / 100;
  }

  void harm(OrderEstimate& estimate, int rank, int amount) const {
    const int done = std::min(amount, foe_health_[rank] - estimate.harm_by_rank[rank]);
    estimate.harm_by_rank[rank] += done;
    // Escorts first: each that falls is one attacker fewer.
    estimate.worth += kind_in(rank).is_boss() ? done * 3 / 4 : done;
  }

  void weigh(OrderEstimate& estimate, const Power& power, int user, int target) const {
    const int level = heroes_[user].level;
    if (is_hostile(power.aim)) {
      for (int rank = 0; rank < std::ssize(fight_.ranks); ++rank) {
        if (power.aim == Aim::foes || rank == target) weigh_on_rank(estimate, power, level, rank);
      }
      return;
    }
    for (int hero = 0; hero < std::ssize(heroes_); ++hero) {
      if (power.aim != Aim::allies && hero != (power.aim == Aim::self ? user : target)) continue;
      for (const Effect& effect : power.effects) weigh_on_hero(estimate, effect, level, hero);
    }
  }

  void weigh_on_rank(OrderEstimate& estimate, const Power& power, int level, int rank) const {
    const MonsterKind& kind = kind_in(rank);
    if (power.only && power.only != kind.family) return;
    int total = 0;
    for (const Foe& foe : fight_.ranks[rank].foes) {
      if (!foe.is_present()) continue;
      int amount = 0;
      for (const Effect& effect : power.effects) amount += harm_to(foe, kind, effect, level);
      total += std::min(amount, 100 * foe.hit_points);
      if (power.aim == Aim::foe) break;
    }
    harm(estimate, rank, total / 100 * (100 - kind.magic_resistance));
  }

  static int harm_to(const Foe& foe, const MonsterKind& kind, const Effect& effect, int level) {
    return match(
        effect,
        [&](const effect::Damage& damage) {
          return (damage.dice.average() + damage.per_level * level) *
                 percent_taken(kind.passive.defences, damage.element);
        },
        [&](const effect::Slay& slay) { return kind.is_boss() ? 0 : slay.chance * foe.hit_points; },
        [&](const effect::Inflict& inflict) {
          if (std::ranges::count(kind.passive.defences.immune_to, inflict.status) > 0) return 0;
          return foe.statuses.empty() ? inflict.chance * foe.hit_points / 4 : 0;
        },
        [](const auto&) { return 0; });
  }

  void weigh_on_hero(OrderEstimate& estimate, const Effect& effect, int level, int index) const {
    const Hero& hero = heroes_[index];
    const Boosts& boosts = fight_.stances[index].boosts;
    const int health = hero_health_[index];
    if (is<effect::Revive>(effect) && health == 0 && boss_) {
      estimate.healing[index] = 1;
      estimate.worth += 100 * hero.max_hit_points;
    }
    if (!is_standing(hero.statuses)) return;
    match(
        effect,
        [&](const effect::Heal& heal) {
          const int healed =
              std::min(heal.dice.average() + heal.per_level * level, hero.max_hit_points - health);
          estimate.healing[index] = healed;
          // Healing is worth nothing at three quarters of full health, and three times its points near death.
          estimate.worth += healed * std::max(0, 300 - 400 * health / hero.max_hit_points);
        },
        [&](const effect::Cure& cure) {
          if (!can_act(hero.statuses) && ends_any(now_.content, cure, hero.statuses))
            estimate.worth += 200 * hero.level;
        },
        [&](const effect::Boost& boost) {
          if (boss_ && boosts.stats[boost.stat] <= 0) estimate.worth += 20 * boost.amount * hero.level;
        },
        [&](const effect::Resist& resist) {
          if (!boosts.resists.has(resist.element) && boss_deals_in(resist.element))
            estimate.worth += 150 * hero.level;
        },
        [&](const effect::RestoreSpellPoints& restore) {
          if (boss_ && 4 * hero.spell_points < hero.max_spell_points)
            estimate.worth += 150 * restore.dice.average();
        },
        [](const auto&) {});
  }

  bool boss_deals_in(Element element) const {
    return std::ranges::any_of(fight_.ranks, [&](const Rank& rank) {
      const MonsterKind& kind = now_.content.monsters[rank.kind];
      return kind.is_boss() && deals_in(kind, element);
    });
  }

  Situation now_;
  const Fight& fight_;
  const std::vector<Hero>& heroes_;
  std::vector<int> foe_health_;
  /// In whole hit points.
  std::array<int, largest_party> hero_health_{};
  bool boss_ = false;
  /// How long the fight would last with weapons alone.
  int rounds_by_steel_ = 0;
  std::vector<Order> orders_;
};

}  // namespace

FightRound plan_round(Situation situation) { return RoundPlanner{situation}.plan(); }

}  // namespace delvewick::sim
