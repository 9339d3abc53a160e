#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

Scenario across_a_lake() { return {"", "|@ w . . >|", ""}; }

Scenario with_a_long_way_round() {
  return {"", "|@ w . >|", "", "|. w .  |", "", "|. w .  |", "", "|. . .  |", ""};
}

StopReason halt_of_trip(Scenario& scene, const Trip& trip) {
  for (int steps = 0; steps < 50; ++steps) {
    const auto next = next_step(scene, trip);
    if (const auto* halt = std::get_if<Halt>(&next)) return halt->reason;
    scene.run(Step{std::get<Direction>(next)}).events();
  }
  throw Failure{"the trip does not end"};
}

TEST(FarShore, AStepIntoADressedCellIsRefusedWithItsReason) {
  Scenario scene = across_a_lake();
  for (const auto& [dressing, refusal] : {std::pair{Dressing::water, Refusal::deep_water},
                                          {Dressing::lava, Refusal::lava},
                                          {Dressing::chasm, Refusal::chasm},
                                          {Dressing::pillar, Refusal::pillar},
                                          {Dressing::dais, Refusal::dais},
                                          {Dressing::rock, Refusal::blocked}}) {
    set_dressing(scene.level(), {1, 0}, dressing);
    EXPECT_EQ(scene.run(Step{Direction::east}).refusal(), refusal);
  }
}

TEST(FarShore, IsMappedButExploringEndsWhereThereIsNoWayOver) {
  Scenario scene = across_a_lake();
  scene.level().items.push_back({.cell = {2, 0}, .type = "torch"});
  scene.run(Face{Direction::east});
  EXPECT_TRUE(scene.state.here().knowledge.has_explored({1, 0}));
  EXPECT_TRUE(scene.state.here().knowledge.has_explored({2, 0}));
  EXPECT_EQ(halt_of_trip(scene, {Destination::anything_new, scene.state.cell}), StopReason::no_route);
  EXPECT_EQ(halt_of_trip(scene, {Destination::cell, {1, 0}}), StopReason::no_route);
}

TEST(FarShore, ATripGoesRoundTheWater) {
  Scenario scene = with_a_long_way_round();
  scene.run(Face{Direction::east});
  EXPECT_EQ(halt_of_trip(scene, {Destination::cell, {2, 0}}), StopReason::arrived);
  EXPECT_EQ(scene.state.cell, (Cell{2, 0}));
}

TEST(FarShore, AGroupThatIsALongWalkAwayLeavesThePartyInPeace) {
  Scenario scene = with_a_long_way_round();
  MonsterGroup& guard = scene.place_group({2, 0}, "emu");
  guard.facing = Direction::west;
  ASSERT_TRUE(scene.party_sees({2, 0}));
  EXPECT_FALSE(scene.run(Search{}).has<GroupAlerted>());

  scene.hero(0).hit_points = 1;
  guard.activity = Activity::patrolling;
  EXPECT_EQ(why_not(scene, Camp{}), std::nullopt);
  EXPECT_TRUE(is<Direction>(next_step(scene, {Destination::cell, {0, 1}})));
  guard.activity = Activity::chasing;
  EXPECT_EQ(why_not(scene, Camp{}), Refusal::enemies_near);
  EXPECT_EQ(halt_of_trip(scene, {Destination::cell, {0, 1}}), StopReason::threat);
}

TEST(FarShore, APatrolBehindAPillarComesRoundIt) {
  Scenario scene{"", "|@ p .|", "", "|. . >|", ""};
  scene.place_group({2, 0}, "emu", Activity::patrolling).facing = Direction::west;
  EXPECT_TRUE(scene.run(Search{}).has<GroupAlerted>());
  for (int turn = 0; turn < 4 && !scene.state.fight; ++turn) scene.run(Search{});
  EXPECT_TRUE(scene.state.fight);
}

TEST(FarShore, AChaserWithNoWayRoundGivesUp) {
  Scenario scene = across_a_lake();
  scene.place_group({2, 0}, "emu", Activity::chasing).alert_turns = 3;
  for (int turn = 0; turn < 3; ++turn) scene.run(Search{});
  EXPECT_EQ(scene.level().monsters.at(0).activity, Activity::patrolling);
}

TEST(FarShore, MagicMappingShowsDressingAndNoRock) {
  Scenario scene{"", "|@+. >   w|", ""};
  scene.run(UseItem{0, InBag{scene.give("scroll_of_mapping")}}).events();
  EXPECT_FALSE(scene.state.here().knowledge.has_explored({3, 0}));
  EXPECT_TRUE(scene.state.here().knowledge.has_explored({4, 0}));
}

}  // namespace
}  // namespace delvewick::game
