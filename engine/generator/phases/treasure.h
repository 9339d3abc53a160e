#pragma once

#include <vector>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Lays out the gold and the items that suit a depth and its theme.
class LootPlacer {
 public:
  explicit LootPlacer(const LevelSpec& spec);

  /// A chest that is hard to reach holds more.
  enum class Worth : std::uint8_t { plain, hard_won };

  Chest chest(Worth worth, Random& random) const;
  FloorItem gold(Cell cell, Random& random) const;
  /// Gold instead if nothing in the loot table suits this depth.
  FloorItem item(Cell cell, Random& random) const;

  void place_chest(Draft& draft, Cell cell, Worth worth, Random& random) const;
  void place_gold(Draft& draft, Cell cell, Random& random) const;
  void place_item(Draft& draft, Cell cell, Random& random) const;

 private:
  int coins(Random& random) const;

  int depth_;
  std::vector<const LootEntry*> entries_;
  std::vector<int> weights_;
};

}  // namespace delvewick::generator
