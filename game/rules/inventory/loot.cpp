#include "game/rules/inventory/loot.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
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

// The richest chest that only a secret door leads to.
std::optional<Cell> best_secret_chest(const Level& level) {
  const Progress everything = full_progress(level);
  const Paths open_ways{level.maze, arrival(level), [&](EdgeId step) -> std::optional<Cell> {
                          if (passage(level.maze, step, everything) == Passage::hidden) return std::nullopt;
                          return step_with_all_open(level, step, everything);
                        }};
  std::optional<Cell> best;
  int most_gold = -1;
  for (const Feature& feature : level.features) {
    const auto* chest = std::get_if<Chest>(&feature.kind);
    if (chest == nullptr || chest->opened || chest->gold <= most_gold || open_ways.reaches(feature.cell))
      continue;
    best = feature.cell;
    most_gold = chest->gold;
  }
  return best;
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
  if (slot_for(kind.category) && !details.cursed &&
      random.chance(tuning.affix_chance + tuning.affix_chance_per_depth * depth))
    give_random_affix(content, item, depth, random);
  details.identified =
      details.affix.empty() && kind.unidentified_name.empty() && details.enchantment == 0 && !details.cursed;
  return item;
}

std::vector<const Affix*> affixes_for(const Content& content, const Item& item, int depth) {
  const std::optional<Slot> slot = slot_for(content.items[item.kind].category);
  std::vector<const Affix*> fitting;
  for (const Affix& affix : content.affixes) {
    if (slot && affix.slots.has(*slot) && affix.first_depth <= depth && affix.weight > 0 &&
        affix.id.name != item.details.affix)
      fitting.push_back(&affix);
  }
  return fitting;
}

void give_random_affix(const Content& content, Item& item, int depth, Random& random) {
  const std::vector<const Affix*> fitting = affixes_for(content, item, depth);
  if (fitting.empty()) return;
  std::vector<int> weights(fitting.size());
  std::ranges::transform(fitting, weights.begin(), &Affix::weight);
  item.details.affix = fitting[random.weighted(weights)]->id.name;
}

LevelState prepare_level(const Content& content, const std::string& seed, Level level) {
  Random random = Random::stream(seed, "furnishing", level.depth);
  const auto roll_details = [&](FloorItem& lying) {
    if (!lying.details)
      lying.details = roll_item(content, content.items[{lying.type}], level.depth, random).details;
  };
  update_conditionals(level, {});
  for (FloorItem& lying : level.items) roll_details(lying);
  bool has_trader = level.features.locate<Trader>().has_value();
  for (Conditional& conditional : level.conditionals) {
    if (auto* lying = std::get_if<FloorItem>(&conditional.thing)) roll_details(*lying);
    if (const auto* feature = std::get_if<Feature>(&conditional.thing))
      has_trader = has_trader || is<Trader>(feature->kind);
  }
  LevelState fresh{.knowledge = no_knowledge_of(level)};
  if (has_trader) fresh.wares = stock_trader(content, level, random);
  if (random.chance(content.tuning.secret_relic_chance)) fresh.relic_chest = best_secret_chest(level);
  fresh.level = std::move(level);
  return fresh;
}

}  // namespace delvewick::game
