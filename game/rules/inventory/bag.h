#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {

Item gold_pile(int coins);
Item item_of(const FloorItem& lying);
FloorItem as_floor_item(Cell cell, const Item& item);
/// One from a stack.
Item one_of(Item stack);

/// Into the bag, which the caller has seen to have room.
void add_to_bag(Play& play, const Item& item);
/// Takes one from a stack. An empty stack keeps its place until the bag is tidied.
Item take_from_bag(Play& play, int index);
/// Kit that the guild has lent goes back to it instead.
void put_on_floor(Play& play, const Item& item);

/// Something found or won back: gold goes into the purse, and anything else into the bag or, if that is
/// full, onto the floor.
void receive(Play& play, Item item, ItemMove how);

/// Also every other of its kind, if the kind has an unidentified name.
void identify(Play& play, Item& item);

/// Drops empty stacks, joins those that are alike, and sorts by category.
void tidy_bag(const Content& content, Party& party);

}  // namespace delvewick::game
