#include <numeric>

#include "game/rules/inventory/loot.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/town/handlers.h"

namespace delvewick::game {
namespace {

MaybeRefusal why_not_pay(Situation situation, int price) {
  return price > situation.state.party.gold ? Refusal::cannot_afford : MaybeRefusal{};
}

void pay_for(Play& play, Service service, int hero, int price) {
  play.party.gold -= price;
  play.emit(ServiceUsed{service, play.hero(hero).name, price});
}

int depth_reached(const State& state) { return std::max(1, state.run_stats.deepest); }

}  // namespace

MaybeRefusal check(Situation situation, const Retrain& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  if (situation.state.party.heroes[command.hero].talents.empty()) return Refusal::no_talents;
  return why_not_pay(situation, retraining_price(situation, command.hero));
}

void perform(Play& play, const Retrain& command) {
  pay_for(play, Service::retrain, command.hero, retraining_price(play, command.hero));
  play.hero(command.hero).talents.clear();
}

MaybeRefusal check(Situation situation, const BuyLesson& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const Hero& hero = situation.state.party.heroes[command.hero];
  const auto& values = hero.attributes.values;
  if (std::accumulate(values.begin(), values.end(), hero.attribute_points) >=
      highest_attribute * std::ssize(values))
    return Refusal::at_most;
  return why_not_pay(situation, lesson_price(situation, command.hero));
}

void perform(Play& play, const BuyLesson& command) {
  pay_for(play, Service::lesson, command.hero, lesson_price(play, command.hero));
  ++play.hero(command.hero).lessons;
  ++play.hero(command.hero).attribute_points;
}

MaybeRefusal check(Situation situation, const Reforge& command) {
  const Item* item = item_at(situation.state.party, Worn{command.hero, command.slot});
  if (!item) return Refusal::no_such_item;
  if (item->details.cursed) return Refusal::cursed;
  if (item->lent_to != 0) return Refusal::on_loan;
  if (affixes_for(situation.content, *item, depth_reached(situation.state)).empty()) return Refusal::no_affix;
  return why_not_pay(situation, reforging_price(situation));
}

void perform(Play& play, const Reforge& command) {
  pay_for(play, Service::reforge, command.hero, reforging_price(play));
  Item& item = *play.hero(command.hero).gear[command.slot];
  give_random_affix(play.content, item, depth_reached(play.state), play.state.streams.loot);
  play.emit(GearChanged{command.hero, item, GearChange::reforged});
}

}  // namespace delvewick::game
