#pragma once

#include <optional>
#include <string>

#include "game/rules/model/orders.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"

// Questions about items. None reveals what an unidentified item hides.
namespace delvewick::game {

/// Null if there is nothing in that place.
const Item* item_at(const Party& party, const ItemPlace& place);

/// Whether the party knows only its unidentified name. If so, show neither its description nor its own icon.
bool is_disguised(const Content& content, const Item& item);

/// "Long Sword +1 of Embers", "Long Sword ?" until identified, or an unidentified name. Without the count or
/// the charges.
std::string label_of(const Content& content, const Item& item);

/// Null if it has none, or the party does not know of it.
const Affix* known_affix(const Content& content, const Item& item);

/// What the item would be aimed at if used; empty if it has no use. A disguised potion, scroll or wand is
/// tried on a hero, whatever it turns out to be.
std::optional<Aim> apparent_aim(const Content& content, const Item& item);

/// An identified one with no enchantment, and full of fuel or charges.
Item plain_item(const ItemKind& kind, int count = 1);

bool has_room_for(Situation situation, const Item& item);
/// The number of things of a category in the bag: rations, say.
int count_in_bag(Situation situation, Category category);

/// Whether the hero's class can wear it at all.
MaybeRefusal why_not_wear(const Content& content, const Hero& hero, const ItemKind& kind);

/// What would change if a hero wore an item in place of the present one. More is better.
struct Comparison {
  int armour = 0;
  int attack = 0;
  /// Of an average swing, in tenths.
  int damage_tenths = 0;
  int speed = 0;
  /// Everything weighed together, as EquipBest weighs it.
  int overall = 0;
  /// What the figures cannot weigh. Each may be null.
  const Affix* gained = nullptr;
  const Affix* lost = nullptr;

  /// Whether something is given up that only the player can judge.
  bool is_trade_off() const { return lost != nullptr || (gained != nullptr && !gained->drawback.empty()); }
};
/// Empty if the hero cannot wear it, or it is disguised.
std::optional<Comparison> compare_with_worn(Situation situation, int hero, const Item& item);

bool stacks_with(const Content& content, const Item& stack, const Item& item);

int free_places(Situation situation);

/// Whether `item` would fit once one is taken from the stack at `index`.
bool has_room_to_swap(Situation situation, int index, const Item& item);

/// Nothing once its fuel is gone.
int radius_of(const Content& content, const Item& light);

/// The place in the bag of a known, uncursed light that outshines the one in use.
std::optional<int> brighter_light(Situation situation);

bool needs_oil(Situation situation);

}  // namespace delvewick::game
