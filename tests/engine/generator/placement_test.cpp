#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/generator/set_piece_deal.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/results.h"

namespace delvewick::generator {
namespace {

Placement placement_of(const std::string& id, PlacementSpot spot, const std::string& vault = "",
                       bool is_required = true) {
  return {id, spot, vault, {Trigger{.actions = {{TriggerVerb::say, "Hello."}}, .look = id}}, is_required};
}

Tables tables_placing(const std::vector<Placement>& placements) {
  Tables tables = shipped().tables;
  tables.placements = [placements](std::string_view, int) { return placements; };
  return tables;
}

std::optional<EdgeId> wall_of_placement(const Level& level, std::string_view id) {
  const auto found = std::ranges::find(level.triggers, id, &Trigger::look);
  return found == level.triggers.end() ? std::nullopt
                                       : std::optional{EdgeId{found->cell, found->side.value()}};
}

TEST(Placements, StandAtWallsThatNeedNoSecretDoor) {
  const std::vector placements{
      placement_of("a", PlacementSpot::arrival), placement_of("b", PlacementSpot::dead_end),
      placement_of("c", PlacementSpot::stairs), placement_of("d", PlacementSpot::room),
      placement_of("e", PlacementSpot::dead_end)};
  const Tables tables = tables_placing(placements);
  int by_the_arrival = 0;
  int levels = 0;
  for (const Preset& preset : shipped().library.presets) {
    for (int depth = 1; depth <= 10; ++depth, ++levels) {
      SCOPED_TRACE(fmt::format("{} on depth {}", preset.name, depth));
      const Level level = or_throw(generate(shipped().library, tables, "7", depth, preset));
      const Progress everything = full_progress(level);
      const Paths openly{level.maze, arrival(level), [&](EdgeId step) {
                           return passage(level.maze, step, everything) == Passage::hidden
                                      ? std::nullopt
                                      : step_with_all_open(level, step, everything);
                         }};
      for (const Placement& placement : placements) {
        const EdgeId wall = wall_of_placement(level, placement.id).value();
        EXPECT_TRUE(openly.reaches(wall.cell));
        EXPECT_EQ(level.maze.edge(wall), Edge{Wall{}});
        for (const Puzzle& puzzle : level.puzzles) EXPECT_FALSE(puzzle.area.contains(wall.cell));
      }
      EXPECT_THAT(fixtures_without_walls(level), testing::IsEmpty());
      by_the_arrival += openly.distance_to(wall_of_placement(level, "a").value().cell) <= 8 ? 1 : 0;
    }
  }
  EXPECT_GT(by_the_arrival, levels * 3 / 4);
}

TEST(Placements, GoInTheVaultThatTheyNameOrElseInAPlainRoom) {
  Library library = shipped().library;
  Warnings warnings;
  Vault camp = or_throw(read_json(R"({"format": "delvewick-vault", "version": 2, "role": "reserved",
      "plan": ["-----+-----", "|E , , , E|", "", "+, , , , ,+", "", "|, , F , ,|", "", "|, , , , ,|", "-----+-----"]})",
                                  "camp.json", warnings, read_vault));
  name_vault(camp, "camp");
  add_vaults(library, {camp});
  const Tables tables = tables_placing(
      {placement_of("a", PlacementSpot::room, "camp"), placement_of("b", PlacementSpot::room, "camp")});
  const auto gap_on = [&](int depth) {
    const Level level = or_throw(generate(library, tables, "3", depth));
    return manhattan_distance(wall_of_placement(level, "a").value().cell,
                              wall_of_placement(level, "b").value().cell);
  };
  for (const int depth : {1, 2, 3, 5, 7}) EXPECT_EQ(gap_on(depth), 4) << depth;
  // The Forge has no room so small.
  EXPECT_GT(gap_on(10), 0);
}

TEST(Placements, ThatAreNotRequiredAreLeftOutOnceNoWallIsFree) {
  const std::vector<Placement> crowd(400, placement_of("crowd", PlacementSpot::room, "", false));
  const Level level = or_throw(generate(shipped().library, tables_placing(crowd), "1", 1));
  EXPECT_THAT(std::ranges::count(level.triggers, "crowd", &Trigger::look),
              testing::AllOf(testing::Gt(10), testing::Lt(400)));
}

TEST(SetPieceDeal, GivesEachToOneSuitableDepthOfARun) {
  for (const char* seed : {"1", "2", "3"}) {
    std::set<const Vault*> dealt;
    for (int depth = 1; depth <= shipped().tables.goal_depth; ++depth) {
      const auto hand = set_pieces_dealt_to(shipped().library.vaults, shipped().tables, seed, depth);
      EXPECT_GE(hand.size(), 4U);
      for (const Vault* vault : hand) {
        EXPECT_TRUE(dealt.insert(vault).second) << vault->name;
        EXPECT_TRUE(may_appear(*vault, theme_at(shipped().tables, depth), depth)) << vault->name;
      }
    }
  }
}

TEST(SetPieceDeal, GivesAFloorAboutTwoAndTwoRunsFewInCommon) {
  constexpr int runs = 6;
  std::vector<std::set<std::string>> met(runs);
  std::size_t placed = 0;
  std::size_t both = 0;
  std::size_t either = 0;
  for (int run = 0; run < runs; ++run) {
    for (int depth = 1; depth <= 10; ++depth) {
      const Level level = or_throw(generate(shipped().library, shipped().tables, std::to_string(run), depth));
      for (const std::string& id : level.set_pieces) EXPECT_TRUE(met[run].insert(id).second) << id;
    }
    placed += met[run].size();
    for (int other = 0; other < run; ++other) {
      const auto shared =
          std::ranges::count_if(met[run], [&](const std::string& id) { return met[other].contains(id); });
      both += shared;
      either += met[run].size() + met[other].size() - shared;
    }
  }
  EXPECT_GE(placed, 14U * runs);
  EXPECT_LE(100 * both, 35 * either);
}

}  // namespace
}  // namespace delvewick::generator
