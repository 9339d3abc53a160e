#include "tools/sim/bots/shopping.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/rules.h"
#include "tools/sim/bots/upkeep.h"

namespace delvewick::sim {
namespace {

using namespace game;

constexpr int turns_of_light_wanted = 1200;
/// In the units of Comparison::overall: half a point of armour.
constexpr int least_gain_worth_buying = 10;

std::optional<ChangeClass> due_class_change(Situation situation, const ClassGoals& class_goals) {
  const Party& party = situation.state.party;
  for (int index = 0; index < std::min(std::ssize(class_goals), std::ssize(party.heroes)); ++index) {
    const Hero& hero = party.heroes[index];
    const std::optional<ClassId>& wanted = class_goals[index];
    if (wanted && wanted != hero.hero_class && is_standing(hero.statuses) &&
        qualifies(hero.attributes, situation.content.classes[*wanted]) &&
        class_change_price(situation.content, hero) <= party.gold) {
      return ChangeClass{index, *wanted};
    }
  }
  return std::nullopt;
}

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
  explicit Shopper(Situation situation) : now_{situation}, wares_{wares(situation)} {}

  std::optional<Command> next_purchase() const {
    const int rations = 4 + now_.state.run_stats.deepest / 2;
    if (auto buy = cheapest(Category::food, count_in_bag(now_, Category::food) < rations)) return buy;
    if (auto buy = cheapest(Category::light, turns_of_light(now_) < turns_of_light_wanted)) return buy;
    if (auto buy = stock_up(2, healing_of)) return buy;
    if (auto buy = stock_up(1, softening_of)) return buy;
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
  static int softening_of(const Power& power) {
    const auto* cure = power.find<effect::Cure>();
    return cure != nullptr && !cure->statuses.empty() && cure->statuses.back().name == "stoned" ? 1 : 0;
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
  std::optional<Command> stock_up(int wanted, int (*strength_of)(const Power&)) const {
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
    const std::optional<Slot> slot = slot_for(now_.content.items[item.kind].category);
    if (!slot || !item.details.identified || item.details.cursed) return 0;
    const std::vector<Hero>& heroes = now_.state.party.heroes;
    int greatest = 0;
    for (int hero = 0; hero < std::ssize(heroes); ++hero) {
      if (!is_standing(heroes[hero].statuses)) continue;
      // EquipBest would leave these on.
      const std::optional<Item>& worn = heroes[hero].gear[*slot];
      if (worn && (worn->details.cursed || !now_.content.items[worn->kind].blessings.empty())) continue;
      const Comparison change = compare_with_worn(now_, hero, item).value_or(Comparison{});
      const int gain = change.is_trade_off() ? 0 : change.overall;
      if (gain >= least_gain_worth_buying) greatest = std::max(greatest, hero < row_size ? 2 * gain : gain);
    }
    return greatest;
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
};

}  // namespace

bool needs_town(Situation situation, const ClassGoals& class_goals) {
  const Party& party = situation.state.party;
  const auto can_be_raised = [&](const Hero& hero) {
    return !is_standing(hero.statuses) && temple_price(situation.content, hero) <= party.gold;
  };
  return std::ranges::any_of(party.heroes, can_be_raised) || due_class_change(situation, class_goals) ||
         (needs_recovery(party, Readiness::to_explore) && count_in_bag(situation, Category::food) == 0);
}

std::optional<Command> use_services(Situation situation, const ClassGoals& class_goals) {
  // The fallen are raised first if they can be, since what is spare may suit them.
  for (int hero = 0; hero < std::ssize(situation.state.party.heroes); ++hero) {
    if (!why_not(situation, VisitTemple{hero})) return VisitTemple{hero};
  }
  if (auto sale = sell_spare(situation)) return sale;
  if (const auto change = due_class_change(situation, class_goals); change && !why_not(situation, *change))
    return *change;
  if (!why_not(situation, RestAtInn{})) return RestAtInn{};
  return std::nullopt;
}

std::optional<Command> trade(Situation situation) {
  if (auto sale = sell_spare(situation)) return sale;
  return Shopper{situation}.next_purchase();
}

}  // namespace delvewick::sim
