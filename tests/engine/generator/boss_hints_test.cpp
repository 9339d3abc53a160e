#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/dungeon/hints.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "tests/engine/generator/pattern_audit.h"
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

void expect_hint_on_the_way(const Level& level, const std::string& hint) {
  const Cell boss = std::ranges::find(level.monsters, true, &MonsterGroup::boss)->cell;
  const auto lair = std::ranges::find_if(level.rooms, [&](const Area& room) { return room.contains(boss); });
  ASSERT_NE(lair, level.rooms.end());
  const Progress everything = all_but_shortcut(level);
  const Paths paths{level.maze, arrival(level),
                    [&](EdgeId step) { return step_leads_to(level, step, everything); }};
  const std::vector<Cell> cells = cells_with_text(level, hint);
  EXPECT_TRUE(std::ranges::any_of(paths.steps_to(boss),
                                  [&](EdgeId step) { return std::ranges::count(cells, step.cell) > 0; }));
  EXPECT_TRUE(std::ranges::none_of(cells, [&](Cell cell) { return lair->contains(cell); }));
  EXPECT_THAT(stale_hints(level), testing::IsEmpty());
}

TEST(BossHints, TheHintOfTheBossThatTheSeedPicksIsOnTheWayToItsLair) {
  std::set<std::string> met;
  for (const int depth : {4, 9, 10}) {
    for (int number = 1; number <= 12; ++number) {
      const std::string seed = std::to_string(number);
      SCOPED_TRACE(fmt::format("seed {}, depth {}", seed, depth));
      const SpawnEntry* boss = boss_at(shipped().tables, seed, depth);
      met.insert(boss->type);
      expect_hint_on_the_way(or_throw(generate(shipped().library, shipped().tables, seed, depth)),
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
