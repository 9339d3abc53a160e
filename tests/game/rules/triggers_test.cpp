#include "game/rules/queries/surroundings.h"
#include "game/rules/routes/party_map.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"
#include "tests/support/scripts.h"

namespace delvewick::game {
namespace {

/// A lever at the party's cell, and its gate far out of sight.
Scenario far_gate_scene() {
  Scenario scene{"", "|@ . . . . . . . . . . .|", ""};
  scene.level().maze.set_edge({{10, 0}, Direction::east}, gate_open_if("sluice"));
  scene.level().triggers.add(lever_at({0, 0}, TriggerVerb::toggle, "sluice"));
  return scene;
}

TEST(Triggers, ALeverIsUsedFromItsOwnSideAndRaisesAndDropsItsGate) {
  Scenario scene{"", "|< . .|", ""};
  scene.level().maze.set_edge({{0, 0}, Direction::east}, gate_open_if("sluice"));
  scene.level().triggers.add(lever_at({0, 0}, TriggerVerb::toggle, "sluice"));
  EXPECT_NE(use_here(scene), UseAction::trigger);
  scene.run(Face{Direction::north});
  const Story pulled = scene.run(Use{});
  EXPECT_EQ(pulled.first<TriggerWorked>().look, "lever");
  EXPECT_EQ(pulled.first<MechanismWorked>().mechanism, Mechanism::gate);
  EXPECT_EQ(scene.run(Use{}).first<MechanismWorked>().mechanism, Mechanism::gate_dropped);
  EXPECT_EQ(scene.step(Direction::east).refusal(), Refusal::gate_down);
  scene.run(Use{});
  EXPECT_TRUE(scene.step(Direction::east).has<Stepped>());
}

TEST(Triggers, APlateOnATeleporterRunsInPassingAndOneAtTheFarEndDoesNot) {
  Scenario scene{"", "|@ . . .|", ""};
  scene.level().features.add({1, 0}, Teleporter{.to = {3, 0}});
  scene.level().triggers.add(plate_at({1, 0}, TriggerVerb::say, "Near."));
  scene.level().triggers.add(plate_at({3, 0}, TriggerVerb::say, "Far."));
  const std::vector<TriggerSpoke> said = scene.step(Direction::east).all<TriggerSpoke>();
  ASSERT_EQ(said.size(), 1);
  EXPECT_EQ(said[0].text, "Near.");
}

TEST(Triggers, ATripStopsAtAPlateThatShowsAndKnowsNothingOfAHiddenOneUntilItWorks) {
  Scenario scene{"", "|@ . . .|", ""};
  scene.level().maze.set_edge({{2, 0}, Direction::east}, gate_open_if("not alarm"));
  Trigger plate = plate_at({1, 0}, TriggerVerb::toggle, "alarm");
  scene.level().triggers = Triggers{{plate}};
  const Trip trip{Destination::cell, {2, 0}};
  EXPECT_EQ(std::get<Halt>(next_step(scene, trip)).reason, StopReason::plate);

  plate.look.clear();
  scene.level().triggers = Triggers{{plate}};
  EXPECT_EQ(std::get<Direction>(next_step(scene, trip)), Direction::east);
  scene.step(Direction::east);
  scene.step(Direction::west);
  EXPECT_EQ(std::get<Halt>(next_step(scene, trip)).reason, StopReason::plate);
}

TEST(Triggers, AGateThatMovesOutOfSightStaysOnTheMapAsItWasAndExploreGoesToLook) {
  Scenario scene = far_gate_scene();
  const EdgeId gate{{10, 0}, Direction::east};
  scene.step(Direction::east, 10);
  scene.step(Direction::west, 10);
  EXPECT_EQ(std::get<Halt>(next_step(scene, {})).reason, StopReason::no_route);
  scene.run(Face{Direction::north});
  scene.run(Use{});
  EXPECT_FALSE(PartyMap{scene}.end_of(gate));
  EXPECT_EQ(std::get<Direction>(next_step(scene, {})), Direction::east);
  scene.step(Direction::east, 9);
  EXPECT_TRUE(PartyMap{scene}.end_of(gate));
}

TEST(Triggers, ADoorThatAMonsterOpensOutOfSightStaysShutOnTheMap) {
  Scenario scene{"", "|@ . . . . . . .+.|", ""};
  const EdgeId door{{7, 0}, Direction::east};
  scene.step(Direction::east, 7);
  scene.step(Direction::west, 7);
  scene.place_group({8, 0}, "orc", Activity::chasing).alert_turns = 20;
  scene.run(Search{});
  ASSERT_EQ(type_of(scene.level().maze.edge(door)), EdgeType::open_door);
  EXPECT_EQ(type_of(PartyMap{scene}.edge(door)), EdgeType::closed_door);
  scene.level().monsters.clear();
  scene.step(Direction::east, 6);
  EXPECT_EQ(type_of(PartyMap{scene}.edge(door)), EdgeType::open_door);
}

}  // namespace
}  // namespace delvewick::game
