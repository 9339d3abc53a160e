#pragma once

#include <vector>

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// How often the kind is found at a depth, on a level of that theme; 0 for never.
int loot_weight(const ItemKind& kind, int depth, const ThemeId& theme);

/// Null if nothing is found at that depth.
const ItemKind* random_loot(const Content& content, int depth, const ThemeId& theme, Random& random);

/// With its enchantment, affix, curse and charges. Weapons and armour that are plain are known to be.
Item roll_item(const Content& content, const ItemKind& kind, int depth, Random& random);

/// Those that the item could gain at that depth, besides the one that it has.
std::vector<const Affix*> affixes_for(const Content& content, const Item& item, int depth);
/// Does nothing if there are none.
void give_random_affix(const Content& content, Item& item, int depth, Random& random);

/// A level as the party first meets it: its items rolled and its traders stocked, from the seed alone.
LevelState prepare_level(const Content& content, const std::string& seed, Level level);

}  // namespace delvewick::game
