#pragma once

#include <span>
#include <vector>

#include "game/rules/model/orders.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"
#include "game/rules/queries/combatants.h"

// What a player needs to know to give orders. Only for use in a fight.
namespace delvewick::game {

/// Why the hero cannot be given this order. `earlier` are the orders of the heroes before, which may have
/// claimed the last potion.
MaybeRefusal why_not(Situation situation, int hero, const Order& order, std::span<const Order> earlier = {});

enum class OrderKind { fight, guard, spell, item, hide, dispel, swap, run, skill };
constexpr auto names_of(OrderKind) {
  return names("fight", "parry", "spell", "item", "hide", "dispel", "swap", "run", "skill");
}
inline OrderKind kind_of(const Order& order) { return static_cast<OrderKind>(order.index()); }

/// Why the hero has no legal order of this kind.
MaybeRefusal why_not(Situation situation, int hero, OrderKind kind);

/// Every order that the hero may be given, with every target. Never empty.
std::vector<Order> legal_orders(Situation situation, int hero, std::span<const Order> earlier = {});

/// A legal order that spends nothing: fight, or else dispel, hide or guard.
Order default_order(Situation situation, int hero);

/// Last round's orders, made legal for this one: targets move on, and what cannot be repeated becomes the
/// default. With none given, everyone's default order.
std::vector<Order> repeated_orders(Situation situation, std::span<const Order> last = {});

// All in percent.

/// Of one swing.
int hit_chance(Situation situation, int hero, int rank);
/// Of one attack by that rank.
int chance_to_be_hit(Situation situation, int hero, int rank);
int flee_chance(Situation situation);
int hide_chance(Situation situation, int hero);
/// For each monster in the rank.
int dispel_chance(Situation situation, int hero, int rank);

}  // namespace delvewick::game
