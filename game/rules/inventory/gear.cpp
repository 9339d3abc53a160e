#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/inventory/lights.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"

namespace delvewick::game {

MaybeRefusal check(Situation situation, const Equip& command) {
  const Party& party = situation.state.party;
  const Item* item = item_at(party, InBag{command.item});
  if (!item) return Refusal::no_such_item;
  const ItemKind& kind = situation.content.items[item->kind];
  const std::optional<Item>* old = &party.light;
  if (kind.category != Category::light) {
    if (!has_place(party.heroes, command.hero)) return Refusal::no_such_hero;
    const Hero& hero = party.heroes[command.hero];
    if (const MaybeRefusal refusal = why_not_wear(situation.content, hero, kind)) return refusal;
    old = &hero.gear[*slot_for(kind.category)];
  }
  if (*old && (*old)->details.cursed) return Refusal::cursed;
  if (*old && !has_room_to_swap(situation, command.item, **old)) return Refusal::bag_full;
  return std::nullopt;
}

void perform(Play& play, const Equip& command) {
  const Category category = play.content.items[play.party.bag[command.item].kind].category;
  if (const auto slot = slot_for(category)) {
    Item item = take_from_bag(play, command.item);
    // Equipping an item identifies it.
    identify(play, item);
    if (const auto old = std::exchange(play.hero(command.hero).gear[*slot], item)) add_to_bag(play, *old);
    play.emit(Equipped{command.hero, item, item.details.cursed});
  } else {
    equip_light(play, command.item);
  }
  if (play.is_roaming()) look_around(play);
}

MaybeRefusal check(Situation situation, const Unequip& command) {
  const Item* item = item_at(situation.state.party, Worn{command.hero, command.slot});
  if (!item) return Refusal::no_such_item;
  if (item->details.cursed) return Refusal::cursed;
  if (!has_room_for(situation, *item)) return Refusal::bag_full;
  return std::nullopt;
}

void perform(Play& play, const Unequip& command) {
  const Item item = *std::exchange(play.hero(command.hero).gear[command.slot], std::nullopt);
  add_to_bag(play, item);
  play.emit(Unequipped{command.hero, item});
}

MaybeRefusal check(Situation situation, const Drop& command) {
  return item_at(situation.state.party, InBag{command.item}) ? MaybeRefusal{} : Refusal::no_such_item;
}

void perform(Play& play, const Drop& command) {
  Item& stack = play.party.bag[command.item];
  put_on_floor(play, stack);
  if (stack.lent_to == 0) play.emit(ItemMoved{stack, ItemMove::dropped});
  stack.count = 0;
  play.bag_changed = true;
}

MaybeRefusal check(Situation situation, const Identify& command) {
  const Item* item = item_at(situation.state.party, InBag{command.item});
  if (!item) return Refusal::no_such_item;
  if (item->details.identified) return Refusal::already_identified;
  const int price = identify_price(situation);
  if (price > 0 && !can_trade(situation.state)) return Refusal::cannot_identify;
  if (price > situation.state.party.gold) return Refusal::cannot_afford;
  return std::nullopt;
}

void perform(Play& play, const Identify& command) {
  if (const int price = identify_price(play); price > 0) {
    play.party.gold -= price;
    play.emit(ServiceUsed{Service::identify, "", price});
  }
  identify(play, play.party.bag[command.item]);
}

MaybeRefusal check(Situation situation, const SwapHeroes& command) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  if (!has_place(heroes, command.first) || !has_place(heroes, command.second)) return Refusal::no_such_hero;
  return command.first == command.second ? Refusal::bad_target : MaybeRefusal{};
}

void perform(Play& play, const SwapHeroes& command) {
  std::swap(play.hero(command.first), play.hero(command.second));
  if (auto& fight = play.state.fight)
    std::swap(fight->stances[command.first], fight->stances[command.second]);
  play.emit(HeroesSwapped{command.first, command.second});
}

}  // namespace delvewick::game
