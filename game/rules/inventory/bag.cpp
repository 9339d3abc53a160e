#include "game/rules/inventory/bag.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {

Item gold_pile(int coins) { return {ItemId{std::string{gold_item}}, coins}; }

Item item_of(const FloorItem& lying) {
  return {ItemId{lying.type}, lying.count, lying.details.value_or(ItemDetails{})};
}

FloorItem as_floor_item(Cell cell, const Item& item) {
  return {cell, item.kind.name, item.count, item.details};
}

Item one_of(Item stack) {
  stack.count = 1;
  return stack;
}

void add_to_bag(Play& play, const Item& item) {
  play.bag_changed = true;
  for (Item& stack : play.party.bag) {
    if (!stacks_with(play.content, stack, item)) continue;
    add_capped(stack.count, item.count);
    return;
  }
  play.party.bag.push_back(item);
}

Item take_from_bag(Play& play, int index) {
  play.bag_changed = true;
  Item& stack = play.party.bag[index];
  --stack.count;
  return one_of(stack);
}

void put_on_floor(Play& play, const Item& item) {
  if (item.lent_to != 0) {
    play.emit(ItemMoved{item, ItemMove::returned});
  } else {
    play.level().items.push_back(as_floor_item(play.state.cell, item));
  }
}

void receive(Play& play, Item item, ItemMove how) {
  if (item.kind.name == gold_item) {
    add_capped(play.party.gold, item.count);
    if (how != ItemMove::recovered) add_capped(play.state.run_stats.gold_found, item.count);
    play.emit(GoldGained{item.count});
    return;
  }
  const bool fitted = has_room_for(play, item);
  Item examined = item;
  if (play.party.known_kinds.contains(item.kind)) examined.details.identified = true;
  if (best_at(play, Aptitude::identify)) examined.details.identified = true;
  // Identifying an item must not split it from its stack, because the bag may be full.
  if (!fitted || has_room_for(play, examined)) item = examined;
  if (item.details.identified && !play.content.items[item.kind].unidentified_name.empty())
    play.party.known_kinds.insert(item.kind);

  if (has_room_for(play, item)) {
    add_to_bag(play, item);
    play.emit(ItemMoved{item, how});
  } else {
    put_on_floor(play, item);
    play.emit(ItemMoved{item, ItemMove::no_room});
  }
}

void identify(Play& play, Item& item) {
  if (std::exchange(item.details.identified, true)) return;
  play.bag_changed = true;
  play.emit(ItemIdentified{one_of(item)});
  if (!play.content.items[item.kind].unidentified_name.empty()) play.party.known_kinds.insert(item.kind);
}

void tidy_bag(const Content& content, Party& party) {
  std::vector<Item> tidy;
  for (Item& item : party.bag) {
    if (item.count == 0) continue;
    if (party.known_kinds.contains(item.kind)) item.details.identified = true;
    const auto alike =
        std::ranges::find_if(tidy, [&](const Item& stack) { return stacks_with(content, stack, item); });
    if (alike == tidy.end()) {
      tidy.push_back(std::move(item));
    } else {
      add_capped(alike->count, item.count);
    }
  }
  std::ranges::stable_sort(tidy, {}, [&](const Item& item) { return content.items[item.kind].category; });
  party.bag = std::move(tidy);
}

}  // namespace delvewick::game
