#include "game/rules/queries/roster.h"

#include <algorithm>

#include "engine/dungeon/alternates.h"

namespace delvewick::game {

std::vector<MonsterId> absent_monsters(const Content& content, std::string_view seed) {
  const Roster roster{seed};
  std::vector<MonsterId> absent;
  for (int set = 0; set < std::ssize(content.outline.alternates); ++set) {
    const std::vector<MonsterId>& kinds = content.outline.alternates[set];
    const int size = static_cast<int>(kinds.size());
    for (int place = 0; place < size; ++place) {
      if (!roster.has({set, place, size})) absent.push_back(kinds[place]);
    }
  }
  return absent;
}

std::vector<const Relic*> relics_of_run(const Content& content, std::string_view seed) {
  Random dice = Random::stream(seed, "relics of the run");
  int left = static_cast<int>(content.relics.size());
  int wanted = (left * content.outline.relic_percent + 99) / 100;
  std::vector<const Relic*> relics;
  for (const Relic& relic : content.relics) {
    if (dice.below(left--) >= wanted) continue;
    relics.push_back(&relic);
    --wanted;
  }
  return relics;
}

}  // namespace delvewick::game
