#include "game/bots/shopping.h"

#include <algorithm>

#include "game/bots/gear.h"
#include "game/bots/growth.h"
#include "game/bots/judgement/known_use.h"
#include "game/bots/upkeep.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/rules.h"

namespace delvewick::sim {
namespace {

using namespace game;

constexpr int turns_of_light_wanted = 1200;
/// In the units of Comparison::overall: half a point of armour.
constexpr int least_gain_worth_buying = 10;

std::optional<Command> sell_spare(Situation situation) {
  const std::vector<Item>& bag = situation.state.party.bag;
  const auto spare = std::ranges::find_if(bag, [&](const Item& item) { return is_spare(situation, item); });
  if (spare == bag.end()) return std::nullopt;
  return Sell{static_cast<int>(spare - bag.begin())};
}

int turns_of_light(Situation situation) {
  const Party& party = situation.state.party;
  const LightStats lamp =
      party.light ? situation.content.items[party.light->kind].lamp : LightStats{.fuel = 1};
  if (lamp.fuel == 0) return turns_of_light_wanted;
  int turns = party.light ? party.light->details.charges : 0;
  for (const Item& item : party.bag) {
    const Category category = situation.content.items[item.kind].category;
    if (category == Category::light) turns += item.count * item.details.charges;
    if (category == Category::oil && lamp.refillable) turns += item.count * lamp.fuel;
  }
  return turns;
}

class Shopper {
 public:
  Shopper(Situation situation, bool judges) : now_{situation}, wares_{wares(situation)}, judges_{judges} {}

  std::optional<Command> next_purchase() const {
    const int rations = 4 + now_.state.run_stats.deepest / 2;
    if (auto buy = cheapest(Category::food, count_in_bag(now_, Category::food) < rations)) return buy;
    if (auto buy = cheapest(Category::light, turns_of_light(now_) < turns_of_light_wanted)) return buy;
    if (auto buy = stock_up(2, healing_of)) return buy;
    if (auto buy = stock_up(1, [this](const Power& power) { return softening_of(power); })) return buy;
    if (auto buy = best_bargain_in_gear()) return buy;
    if (auto buy = stock_up(1, having<effect::Recall>)) return buy;
    if (auto buy = stock_up(2, having<effect::Revive>)) return buy;
    return stock_up(6, healing_of);
  }

 private:
  static int healing_of(const Power& power) {
    const auto* heal = power.find<effect::Heal>();
    return heal ? heal->dice.average() : 0;
  }
  int softening_of(const Power& power) const {
    const auto* cure = power.find<effect::Cure>();
    const auto petrifies = [&](const StatusId& id) {
      return now_.content.statuses[id].passive.rules.has(SpecialRule::petrified);
    };
    return cure != nullptr && std::ranges::any_of(cure->statuses, petrifies) ? 1 : 0;
  }
  template <class Wanted>
  static int having(const Power& power) {
    return power.find<Wanted>() ? 1 : 0;
  }

  // Of the wares that the party can take and pay for, the one with the highest merit above zero.
  template <class MeritOf>
  std::optional<Command> best_ware(const MeritOf& merit_of) const {
    std::optional<Command> best;
    int highest = 0;
    for (int index = 0; index < std::ssize(wares_); ++index) {
      const Ware& ware = wares_[index];
      if (ware.price > now_.state.party.gold || !has_room_for(now_, ware.item)) continue;
      if (const int merit = merit_of(ware); merit > highest) {
        highest = merit;
        best = Buy{index};
      }
    }
    return best;
  }

  std::optional<Command> cheapest(Category category, bool needed) const {
    return best_ware([&](const Ware& ware) {
      return needed && now_.content.items[ware.item.kind].category == category ? 100'000 / (1 + ware.price)
                                                                               : 0;
    });
  }

  // Buys the strongest, until the bag holds `wanted` that are as strong.
  std::optional<Command> stock_up(int wanted, const std::function<int(const Power&)>& strength_of) const {
    const auto strength = [&](const Item& item) {
      const Power* power = known_use(now_.content, item);
      return power && !is_spare(now_, item) ? strength_of(*power) : 0;
    };
    return best_ware([&](const Ware& ware) {
      const int offered = strength(ware.item);
      if (offered == 0) return 0;
      int held = 0;
      for (const Item& item : now_.state.party.bag) held += strength(item) >= offered ? item.count : 0;
      return held < wanted ? offered : 0;
    });
  }

  int greatest_gain_from(const Item& item) const {
    int greatest = 0;
    for (int hero = 0; hero < std::ssize(now_.state.party.heroes); ++hero)
      greatest = std::max(greatest, gain_from(now_, hero, item, judges_));
    return greatest >= least_gain_worth_buying ? greatest : 0;
  }

  // A rich party gives price less weight, so that it buys the best gear at once and not each upgrade in turn.
  std::optional<Command> best_bargain_in_gear() const {
    if (std::ssize(now_.state.party.bag) + 2 > now_.content.tuning.bag_size) return std::nullopt;
    return best_ware([&](const Ware& ware) {
      return 100'000 * greatest_gain_from(ware.item) / (1 + ware.price + now_.state.party.gold / 4);
    });
  }

  Situation now_;
  std::vector<Ware> wares_;
  bool judges_;
};

}  // namespace

bool needs_town(Situation situation, const HeroGoals& goals) {
  const Party& party = situation.state.party;
  const bool has_town = situation.content.outline.has_town;
  const auto can_be_raised = [&](const Hero& hero) {
    return !is_standing(hero.statuses) && (!has_town || temple_price(situation, hero) <= party.gold);
  };
  return std::ranges::any_of(party.heroes, can_be_raised) ||
         (has_town && due_class_change(situation, goals)) ||
         (needs_recovery(party, Readiness::to_explore) && count_in_bag(situation, Category::food) == 0);
}

std::optional<Command> use_services(Situation situation, const HeroGoals& goals) {
  // The fallen are raised first if they can be, since what is spare may suit them.
  for (int hero = 0; hero < std::ssize(situation.state.party.heroes); ++hero) {
    if (!why_not(situation, VisitTemple{hero})) return VisitTemple{hero};
  }
  if (auto sale = sell_spare(situation)) return sale;
  if (auto change = due_class_change(situation, goals); change && !why_not(situation, *change)) return change;
  if (auto training = retrain(situation)) return training;
  if (!why_not(situation, RestAtInn{})) return RestAtInn{};
  return std::nullopt;
}

std::optional<Command> trade(Situation situation, bool judges) {
  if (auto sale = sell_spare(situation)) return sale;
  return Shopper{situation, judges}.next_purchase();
}

}  // namespace delvewick::sim
