#include "game/rules/queries/prices.h"

#include <algorithm>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/journal.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

int market_value(const Content& content, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  const ItemDetails& details = item.details;
  // An unidentified item is priced without its hidden details, or the price would reveal them.
  if (!details.identified) return kind.unidentified_name.empty() ? kind.price : 20;
  if (details.cursed || details.enchantment < 0) return kind.price / 4;
  int value = kind.price + details.enchantment * (content.tuning.enchantment_price + kind.price / 4);
  // Never more than reforging costs, or that would be a way to make gold.
  if (const Affix* affix = known_affix(content, item))
    value += std::min(affix->price, content.tuning.reforging_price_per_depth * affix->first_depth);
  if (const int full = plain_item(kind).details.charges; full > 0) {
    // Half of the value is in proportion to the fuel or charges left.
    value = percent_of(value, 50 + 50 * std::min(details.charges, full) / full);
  }
  return value;
}

// No discount is so deep that selling a thing would pay for it.
int asking_price(Situation situation, int price, int discount = 0) {
  const int least = std::min(100, 10 + situation.content.tuning.selling_percent);
  return std::max(percent_of(price, least),
                  changed_by(price, party_total(situation, Quantity::prices) - discount));
}

int discounted(Situation situation, story::Charge charge, int price) {
  return percent_of(price, 100 - town_discount(situation, charge));
}

}  // namespace

bool can_trade(const State& state) { return state.depth == town_depth || within_reach<Trader>(state); }

std::vector<Ware> wares(Situation situation) {
  std::vector<Ware> offered;
  if (situation.state.depth != town_depth) {
    for (const Item& item : situation.state.here().wares) {
      offered.push_back({item, asking_price(situation, percent_of(market_value(situation.content, item),
                                                                  situation.content.tuning.trader_percent))});
    }
    return offered;
  }
  const int discount = town_discount(situation, story::Charge::shop);
  for (const story::TownService* service : open_services(situation)) {
    for (const story::ServiceWare& ware : service->wares) {
      Item item = plain_item(situation.content.items[{ware.item}]);
      item.details.enchantment = ware.enchantment;
      offered.push_back({item, asking_price(situation, market_value(situation.content, item), discount)});
    }
  }
  for (const ItemKind& kind : situation.content.items) {
    if (kind.sold_from && *kind.sold_from <= situation.state.run_stats.deepest)
      offered.push_back({plain_item(kind), asking_price(situation, kind.price, discount)});
  }
  return offered;
}

int selling_price(Situation situation, const Item& item) {
  if (item.lent_to != 0) return 0;
  return percent_of(market_value(situation.content, item), situation.content.tuning.selling_percent);
}

int identify_price(Situation situation) {
  return best_at(situation, Aptitude::identify) ? 0 : situation.content.tuning.identify_price;
}

int inn_price(Situation situation) {
  int levels = 0;
  for (const Hero& hero : situation.state.party.heroes) levels += is_standing(hero.statuses) ? hero.level : 0;
  return std::min(
      discounted(situation, story::Charge::inn, levels * situation.content.tuning.inn_price_per_level),
      situation.state.party.gold);
}

int temple_price(Situation situation, const Hero& hero) {
  const Tuning& tuning = situation.content.tuning;
  int rate = 0;
  if (hero.statuses.is_dead()) {
    rate = tuning.revival_price_per_level * (hero.statuses.life == Life::ashes ? 2 : 1);
  } else if (hero.statuses.has(SpecialRule::petrified)) {
    rate = tuning.revival_price_per_level / 2;
  } else if (!hero.statuses.empty()) {
    rate = tuning.cure_price_per_level;
  }
  for (const std::optional<Item>& worn : hero.gear.values) {
    if (worn && worn->details.cursed) rate += 2 * tuning.cure_price_per_level;
  }
  return discounted(situation, story::Charge::temple, rate * hero.level);
}

int class_change_price(const Content& content, const Hero& hero) {
  return content.tuning.class_change_price_per_level * hero.level;
}

int recruit_level(const State& state) {
  int best = 0;
  const auto consider = [&best](const std::vector<Hero>& heroes) {
    for (const Hero& hero : heroes) best = std::max(best, hero.level);
  };
  consider(state.party.heroes);
  consider(state.roster);
  for (const LostParty& lost : state.lost_parties) consider(lost.heroes);
  return std::max(1, best / 2);
}

int recruit_price(Situation situation) {
  const State& state = situation.state;
  // Free if no hero is left to earn the fee, or the game could not go on.
  const bool stranded = !anyone_standing(state.party.heroes) && !anyone_standing(state.roster);
  if (stranded || state.run_stats.recruits < situation.content.tuning.free_recruits) return 0;
  return discounted(situation, story::Charge::guild,
                    situation.content.tuning.recruit_price_per_level * recruit_level(state));
}

int retraining_price(Situation situation, int hero) {
  return discounted(situation, story::Charge::guild,
                    asking_price(situation, situation.content.tuning.retraining_price_per_level *
                                                situation.state.party.heroes[hero].level));
}

int lesson_price(Situation situation, int hero) {
  return discounted(situation, story::Charge::guild,
                    asking_price(situation, capped(std::int64_t{situation.content.tuning.lesson_price} *
                                                   (1 + situation.state.party.heroes[hero].lessons))));
}

int reforging_price(Situation situation) {
  return discounted(
      situation, story::Charge::reforge,
      asking_price(situation, capped(std::int64_t{situation.content.tuning.reforging_price_per_depth} *
                                     std::max(1, situation.state.run_stats.deepest))));
}

}  // namespace delvewick::game
