#pragma once

#include <vector>

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// How often the kind is found at a depth, on a level of that theme; 0 for never.
int loot_weight(const ItemKind& kind, int depth, const ThemeId& theme);

/// Null if nothing is found at that depth.
const ItemKind* random_loot(const Content& content, int depth, const ThemeId& theme, Random& random);

/// With its enchantment, curse and charges. Weapons and armour that are plain are known to be.
Item roll_item(const Content& content, const ItemKind& kind, int depth, Random& random);

/// A level as the party first meets it: its items rolled and its traders stocked, from the seed alone.
LevelState prepare_level(const Content& content, const std::string& seed, Level level);

}  // namespace delvewick::game
