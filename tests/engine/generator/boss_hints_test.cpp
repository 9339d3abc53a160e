#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/dungeon/hints.h"
#include "tests/engine/generator/shipped.h"

namespace delvewick::generator {
namespace {

std::vector<Cell> cells_with_text(const Level& level, const std::string& text) {
  std::vector<Cell> cells;
  for (const Feature& feature : level.features) {
    const auto* writing = std::get_if<Inscription>(&feature.kind);
    if (writing != nullptr && !writing->hint && writing->text == text) cells.push_back(feature.cell);
  }
  return cells;
}

void expect_hints_at_the_doors(const Level& level, const std::string& hint) {
  const Cell boss = std::ranges::find(level.monsters, true, &MonsterGroup::boss)->cell;
  const auto lair =
      std::ranges::find_if(level.rooms, [&](const Room& room) { return room.area.contains(boss); });
  ASSERT_NE(lair, level.rooms.end());
  const std::vector<Cell> cells = cells_with_text(level, hint);
  EXPECT_TRUE(std::ranges::any_of(cells, [&](Cell cell) { return lair->area.grown(2).contains(cell); }));
  EXPECT_TRUE(std::ranges::none_of(cells, [&](Cell cell) { return lair->area.contains(cell); }));
  EXPECT_THAT(stale_hints(level), testing::IsEmpty());
}

TEST(BossHints, TheHintOfTheBossThatTheSeedPicksIsWrittenOutsideItsLair) {
  std::set<std::string> met;
  for (const int depth : {4, 9, 10}) {
    for (int number = 1; number <= 12; ++number) {
      const std::string seed = std::to_string(number);
      SCOPED_TRACE(fmt::format("seed {}, depth {}", seed, depth));
      const SpawnEntry* boss = boss_at(shipped().tables, seed, depth);
      met.insert(boss->type);
      expect_hints_at_the_doors(or_throw(generate(shipped().library, shipped().tables, seed, depth)),
                                boss->hint);
    }
  }
  EXPECT_EQ(met.size(), 6U);
}

TEST(BossHints, ABossWithoutAHintLeavesNoBlankInscription) {
  Tables tables = shipped().tables;
  for (SpawnEntry& kind : tables.monsters) kind.hint.clear();
  EXPECT_THAT(cells_with_text(or_throw(generate(shipped().library, tables, "1", 4)), ""), testing::IsEmpty());
}

}  // namespace
}  // namespace delvewick::generator
