#include "engine/dungeon/passage.h"

#include <gmock/gmock.h>

#include "engine/dungeon/paths.h"
#include "engine/dungeon/sight.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

struct EdgeCase {
  const char* name;
  Edge edge;
  Passage eastward;
  Passage westward;
  bool see_through;
  Progress progress;
};

std::vector<EdgeCase> edge_cases() {
  using enum Passage;
  constexpr Direction east = Direction::east;
  const Locked iron{{"iron"}};
  const Gate two_switches{{{"a"}, {"b"}}};
  return {
      {"opening", Opening{}, clear, clear, true},
      {"wall", Wall{}, solid, solid, false},
      {"one-way wall", Wall{east}, clear, solid, false},
      {"open door", Door{Open{}}, clear, clear, true},
      {"closed door", Door{Closed{}}, shut, shut, false},
      {"one-way door", Door{Closed{}, east}, shut, wrong_way, false},
      {"locked door", Door{iron}, locked, locked, false},
      {"locked door, another key", Door{iron}, locked, locked, false, {.keys = {{"brass"}}}},
      {"locked door, its key", Door{iron}, shut, shut, false, {.keys = {{"iron"}}}},
      {"locked door with a free way", Door{Locked{{"iron"}, east}}, shut, locked, false},
      {"secret door", Door{Secret{}}, hidden, hidden, false},
      {"one-way secret door", Door{Secret{}, east}, hidden, solid, false},
      {"broken door", Door{Broken{}}, clear, clear, true},
      {"archway", Door{Archway{}}, clear, clear, true},
      {"gate, one of two switches", two_switches, barred, barred, true, {.switches = {{"a"}}}},
      {"gate, both switches", two_switches, clear, clear, true, {.switches = {{"a"}, {"b"}}}},
      {"gate with a free way", Gate{{{"a"}}, east}, clear, barred, true},
      {"gate with no switch", Gate{}, barred, barred, true},
  };
}

TEST(Passage, EveryEdgeTypeIsPassedAndSeenThroughRightlyFromBothSides) {
  for (const EdgeCase& tried : edge_cases()) {
    SCOPED_TRACE(tried.name);
    Maze maze = DrawnLevel{"-----", "|. .|", "-----"}.level.maze;
    maze.set_edge({{0, 0}, Direction::east}, tried.edge);
    EXPECT_EQ(passage(maze, {{0, 0}, Direction::east}, tried.progress), tried.eastward);
    EXPECT_EQ(passage(maze, {{1, 0}, Direction::west}, tried.progress), tried.westward);
    for (const Cell from : {Cell{0, 0}, Cell{1, 0}}) {
      EXPECT_EQ(cells_in_sight(maze, from, 3).size(), tried.see_through ? 2U : 1U);
    }
  }
}

TEST(Passage, ASecretDoorLeadsOnOnlyOnceFound) {
  const Level level = DrawnLevel{"-----", "|.#.|", "-----"}.level;
  EXPECT_EQ(step_leads_to(level, {{0, 0}, Direction::east}, {}, Secrets::as_walls), std::nullopt);
  EXPECT_EQ(step_leads_to(level, {{0, 0}, Direction::east}, {}, Secrets::found), (Cell{1, 0}));
}

TEST(Passage, AWokenTeleporterSendsOnButArrivingOnOneDoesNot) {
  Level level = DrawnLevel{"-------", "|. .|.|", "-------"}.level;
  level.features.add({1, 0}, Teleporter{TeleporterColor::blue, {2, 0}, {{"lever"}}});
  level.features.add({2, 0}, Teleporter{TeleporterColor::blue, {1, 0}});
  const EdgeId step{{0, 0}, Direction::east};
  EXPECT_EQ(step_leads_to(level, step, {}), (Cell{1, 0}));
  EXPECT_EQ(step_leads_to(level, step, {.switches = {{"lever"}}}), (Cell{2, 0}));
}

TEST(Paths, GoRoundALockButThroughAClosedDoor) {
  const Level level = DrawnLevel{"-------",  //
                                 "|.L.|.|",  //
                                 "|+- |--",  //
                                 "|. .|  ",  //
                                 "-----  "}
                          .level;
  const Paths paths{level.maze, {0, 0}, [&](EdgeId step) { return step_leads_to(level, step, {}); }};
  EXPECT_THAT(paths.steps_to({1, 0}),
              testing::ElementsAre(EdgeId{{0, 0}, Direction::south}, EdgeId{{0, 1}, Direction::east},
                                   EdgeId{{1, 1}, Direction::north}));
  EXPECT_FALSE(paths.reaches({2, 0}));
}

}  // namespace
}  // namespace delvewick
