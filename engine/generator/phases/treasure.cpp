#include "engine/generator/phases/treasure.h"

#include "engine/generator/draft/spots.h"

namespace delvewick::generator {

LootPlacer::LootPlacer(const LevelSpec& spec) : depth_{spec.depth} {
  entries_.reserve(spec.tables.loot.size());
  weights_.reserve(spec.tables.loot.size());
  for (const LootEntry& entry : spec.tables.loot) {
    const bool at_this_depth =
        entry.first_depth <= depth_ && (entry.last_depth == 0 || depth_ <= entry.last_depth);
    if (!at_this_depth || entry.weight <= 0 || (!entry.theme.empty() && entry.theme != spec.theme)) continue;
    entries_.push_back(&entry);
    weights_.push_back(entry.weight);
  }
}

int LootPlacer::coins(Random& random) const { return random.between(5 + 4 * depth_, 15 + 12 * depth_); }

Chest LootPlacer::chest(Worth worth, Random& random) const {
  const int shares = worth == Worth::hard_won ? 2 : 1;
  Chest chest{.gold = 2 * shares * coins(random)};
  chest.trapped = random.chance(std::min(25 + 4 * depth_, 70));
  for (int items = random.between(1, shares); items > 0 && !entries_.empty(); --items) {
    chest.items.push_back(entries_[random.weighted(weights_)]->type);
  }
  return chest;
}

FloorItem LootPlacer::gold(Cell cell, Random& random) const {
  return {cell, std::string{gold_item}, coins(random)};
}

FloorItem LootPlacer::item(Cell cell, Random& random) const {
  return entries_.empty() ? gold(cell, random) : FloorItem{cell, entries_[random.weighted(weights_)]->type};
}

void LootPlacer::place_chest(Draft& draft, Cell cell, Worth worth, Random& random) const {
  place(draft, cell, chest(worth, random));
}

void LootPlacer::place_gold(Draft& draft, Cell cell, Random& random) const {
  draft[cell].taken = true;
  draft.level.items.push_back(gold(cell, random));
}

void LootPlacer::place_item(Draft& draft, Cell cell, Random& random) const {
  draft[cell].taken = true;
  draft.level.items.push_back(item(cell, random));
}

}  // namespace delvewick::generator
