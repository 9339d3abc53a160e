#pragma once

#include <vector>

#include "game/rules/model/situation.h"

namespace delvewick::game {

/// In town, or within reach of a trader.
bool can_trade(const State& state);

struct Ware {
  /// Its count is how many a trader has left. The shop never runs out.
  Item item;
  int price = 0;
};
/// What the shop, or in the dungeon this level's trader, has for sale.
std::vector<Ware> wares(Situation situation);

/// For one of a stack.
int selling_price(Situation situation, const Item& item);
/// Nothing if a hero can do it.
int identify_price(Situation situation);
/// Never more than the party has, so that it can always rest.
int inn_price(Situation situation);
/// Nothing if the hero needs no help.
int temple_price(Situation situation, const Hero& hero);
int class_change_price(const Content& content, const Hero& hero);
/// A recruit has half the level of the best hero so far, so that a loss can be made good.
int recruit_level(const State& state);
int recruit_price(Situation situation);

int retraining_price(Situation situation, int hero);
int lesson_price(Situation situation, int hero);
int reforging_price(Situation situation);

}  // namespace delvewick::game
