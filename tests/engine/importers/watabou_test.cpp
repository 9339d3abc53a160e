#include "engine/importers/repairs/repair.h"
#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

TEST(Watabou, DoorsGoOnEdges) {
  const Import result = imported(R"({"rects": [{"x": -2, "y": -1, "w": 5, "h": 1}], "notes": [{}], "doors": [
      {"x": -2, "y": -1, "dir": {"x": 1, "y": 0}, "type": 3}, {"x": 1, "y": -1, "dir": {"x": 1, "y": 0}, "type": 4}]})");
  EXPECT_EQ(type_of(result.level.maze.edge({{3, 0}, Direction::west})), EdgeType::gate);
  EXPECT_THAT(result.report, mentions("notes (1)"));
  EXPECT_THAT(result.problems, mentions("no switch"));
  EXPECT_THAT(result.problems, mentions("no down stairs"));
}

/// A passage from -6,0 to 0,0, with a way in at either end and double doors at -2,0 and -5,0.
Import passage_with_notes(std::string_view notes) {
  return imported(fmt::format(R"({{"rects": [{{"x": -6, "y": 0, "w": 7, "h": 1}}], "notes": [{}], "doors": [
      {{"x": -6, "y": 0, "dir": {{"x": 1, "y": 0}}, "type": 3}}, {{"x": 0, "y": 0, "dir": {{"x": -1, "y": 0}}, "type": 3}},
      {{"x": -2, "y": 0, "dir": {{"x": -1, "y": 0}}, "type": 5}}, {{"x": -5, "y": 0, "dir": {{"x": -1, "y": 0}}, "type": 5}}]}})",
                              notes));
}

TEST(Watabou, ThePartyArrivesAtTheOrigin) {
  Import result = passage_with_notes("");
  EXPECT_EQ(arrival(result.level), (Cell{6, 0}));
  EXPECT_THAT(result.report, mentions("take over the arrival (1), at 0,0"));
  repair(result.level);
  EXPECT_EQ(goal_of(result.level), (Cell{1, 0})) << "the back door is no way down";
}

TEST(Watabou, TheDoubleDoorByAKeyholeNoteIsALockWithItsKey) {
  EXPECT_EQ(east_of(passage_with_notes("").level, {4, 0}), EdgeType::closed_door);
  const Import result =
      passage_with_notes(R"({"text": "A gate with two keyholes.", "pos": {"x": -0.5, "y": 0.5}},
      {"text": "A bent key in a chest.", "pos": {"x": -0.5, "y": 0}}, {"text": "A monkey.", "pos": {"x": -3, "y": 0}})");
  const Level& level = result.level;
  ASSERT_EQ(east_of(level, {4, 0}), EdgeType::locked_door);
  EXPECT_EQ(east_of(level, {1, 0}), EdgeType::closed_door);
  ASSERT_EQ(level.features.locate<Key>(), (Cell{5, 0}));
  EXPECT_EQ(level.features.find<Key>({5, 0})->id,
            door_in_state<Locked>(level.maze.edge({{4, 0}, Direction::east}))->key);
  EXPECT_TRUE(level.features.find<Chest>({5, 0}));
  EXPECT_THAT(result.report, mentions("several keys"));
}

}  // namespace
}  // namespace delvewick::importers
