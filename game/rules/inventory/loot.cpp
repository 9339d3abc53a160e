#include "game/rules/inventory/loot.h"

#include <algorithm>

#include "game/rules/queries/items.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

std::vector<Item> stock_trader(const Content& content, const Level& level, Random& random) {
  const int depth = level.depth;
  constexpr int staples_in_stock = 4;
  std::vector<Item> stock;
  for (const ItemKind& kind : content.items) {
    const bool staple = kind.category == Category::food || kind.category == Category::oil ||
                        kind.category == Category::light || kind.category == Category::potion;
    if (staple && kind.sold_from && *kind.sold_from <= depth)
      stock.push_back(plain_item(kind, staples_in_stock));
  }
  // The rest of the stock comes from slightly deeper levels, to make traders worth finding.
  for (int ware = 0; ware < content.tuning.trader_wares; ++ware) {
    const ItemKind* kind = random_loot(content, depth + 1, theme_of_level(content, level).id, random);
    if (kind == nullptr || std::ranges::find(stock, kind->id, &Item::kind) != stock.end()) continue;
    Item item = roll_item(content, *kind, depth + 1, random);
    item.details.identified = true;
    if (!item.details.cursed) stock.push_back(std::move(item));
  }
  return stock;
}

}  // namespace

int loot_weight(const ItemKind& kind, int depth, const ThemeId& theme) {
  if (depth < kind.first_depth || depth > kind.last_depth) return 0;
  return !kind.theme || *kind.theme == theme ? kind.weight : 0;
}

const ItemKind* random_loot(const Content& content, int depth, const ThemeId& theme, Random& random) {
  std::vector<int> weights;
  for (const ItemKind& kind : content.items) weights.push_back(loot_weight(kind, depth, theme));
  if (std::ranges::max(weights) == 0) return nullptr;
  return &*std::next(content.items.begin(), static_cast<std::ptrdiff_t>(random.weighted(weights)));
}

Item roll_item(const Content& content, const ItemKind& kind, int depth, Random& random) {
  const Tuning& tuning = content.tuning;
  Item item = plain_item(kind);
  ItemDetails& details = item.details;
  if (kind.charges != Dice{}) details.charges = std::max(1, roll(kind.charges, random));
  if (kind.category == Category::weapon || kind.category == Category::armour) {
    if (random.chance(tuning.cursed_chance)) {
      details.cursed = true;
      details.enchantment = -random.between(1, 2);
    } else if (random.chance(tuning.enchanted_chance_per_depth * depth)) {
      details.enchantment = std::min(random.between(1, 1 + depth / 4), tuning.highest_enchantment);
    }
  }
  details.identified = kind.unidentified_name.empty() && details.enchantment == 0 && !details.cursed;
  return item;
}

LevelState prepare_level(const Content& content, const std::string& seed, Level level) {
  Random random = Random::stream(seed, "furnishing", level.depth);
  for (FloorItem& lying : level.items) {
    if (!lying.details)
      lying.details = roll_item(content, content.items[{lying.type}], level.depth, random).details;
  }
  LevelState fresh{.knowledge = no_knowledge_of(level)};
  if (level.features.locate<Trader>()) fresh.wares = stock_trader(content, level, random);
  fresh.level = std::move(level);
  return fresh;
}

}  // namespace delvewick::game
