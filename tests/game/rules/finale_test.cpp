#include "game/rules/queries/pursuit.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

constexpr int test_head_start = 4;

// The party has just taken the goal, at the west end of a long passage with a door in it.
Scenario just_took_the_goal() {
  Scenario scene{"-------------------------------",  //
                 "|& . . . . . . . . . .+. . . <|",  //
                 "-------------------------------"};
  scene.define("traps", "flood", R"("aim": "foes", "effects": [{"effect": "damage", "dice": "7"}])");
  scene.world.content.outline.finale = Finale{{"flood"}, test_head_start, rgb(0x0000ff), {"rubble"}};
  scene.tuning().hunter_turns = 100'000;
  scene.set_depth(2);
  scene.state.cell = {0, 0};
  scene.level().features.add({6, 0}, Trap{});
  scene.toughen_party();
  EXPECT_TRUE(scene.run(PickUp{}).has<FloorChanged>());
  return scene;
}

bool was_overtaken(const Story& story) {
  return std::ranges::count(story.all<PursuerActed>(), PursuerAct::catches, &PursuerActed::act) > 0;
}

TEST(Finale, TravelFollowsTheWayOutAndIsNeverCaught) {
  Scenario scene = just_took_the_goal();
  EXPECT_FALSE(scene.level().props.empty());
  for (int step = 0; step < 14; ++step) {
    const Story story = scene.step(std::get<Direction>(next_step(scene, {Destination::way_up})));
    EXPECT_FALSE(was_overtaken(story) || story.has<TrapSprung>());
  }
  EXPECT_EQ(scene.state.cell, (Cell{14, 0}));
  EXPECT_EQ(pursuers_way(scene.state).size(), test_head_start - 1);

  EXPECT_TRUE(scene.run(Ascend{}).has<FloorChanged>());
  EXPECT_TRUE((scene.state.pursuit == Pursuit{scene.state.cell, test_head_start}));
  EXPECT_FALSE(scene.run(Descend{}).has<FloorChanged>());
}

TEST(Finale, APartyThatStopsIsWarnedThenOvertakenAndGetsAnotherStart) {
  Scenario scene = just_took_the_goal();
  scene.step(Direction::east, 4);
  EXPECT_FALSE(was_overtaken(scene.run(Search{})));
  EXPECT_EQ(scene.run(Search{}).first<PursuerActed>().act, PursuerAct::nears);
  EXPECT_TRUE(was_overtaken(scene.run(Search{})));
  EXPECT_EQ(scene.hero(0).hit_points, 993);
  EXPECT_FALSE(pursuer_cell(scene.state));
  EXPECT_FALSE(was_overtaken(scene.step(Direction::east, 5)));
}

TEST(Finale, ItGainsDuringAFightButLeavesRoomToRun) {
  Scenario scene = just_took_the_goal();
  scene.state.cell = {9, 0};
  scene.define("monsters", "straggler");
  scene.meet({{"straggler", 1}});
  for (int round = 0; round < 20; ++round) scene.round();
  scene.foe().hit_points = 1;
  EXPECT_FALSE(was_overtaken(scene.fight_it_out()));
  EXPECT_EQ(pursuers_way(scene.state).size(), 3);
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(why_not(scene, Camp{}), Refusal::pursued);
}

TEST(Finale, TravelDoesNotTurnBackIntoThePursuer) {
  Scenario scene = just_took_the_goal();
  scene.step(Direction::east, 4);
  scene.run(Search{});
  EXPECT_EQ(std::get<Halt>(next_step(scene, {Destination::cell, {0, 0}})).reason, StopReason::pursuer);
}

TEST(Finale, AFallingRoofStopsTravelHurtsAStepAndPassesInATurn) {
  Scenario scene = just_took_the_goal();
  scene.world.content.outline.finale->falls = TrapId{"flood"};
  scene.state.pursuit.reset();
  // With a third of the cells cracked, one of these falls within three turns.
  for (int place = 0; place < 3 * 13 && !is_roof_falling(scene, scene.state.cell + Direction::east);
       ++place) {
    scene.state.cell = {place / 3, 0};
    scene.state.run_stats.turns = place;
  }
  EXPECT_EQ(std::get<Halt>(next_step(scene, {Destination::way_up})).reason, StopReason::falling_roof);
  Scenario hurries = scene;
  hurries.step(Direction::east);
  EXPECT_EQ(hurries.hero(0).hit_points, 993);
  scene.run(Search{});
  scene.step(Direction::east);
  EXPECT_EQ(scene.hero(0).hit_points, 1000);
}

TEST(Finale, ACampaignWithoutOneHasNoPursuer) {
  Scenario scene{"-------", "|& @ <|", "-------"};
  scene.world.content.outline.finale.reset();
  scene.run(Face{Direction::west});
  EXPECT_FALSE(scene.run(PickUp{}).has<FloorChanged>());
  EXPECT_TRUE(scene.state.party.has_goal);
  EXPECT_FALSE(scene.state.pursuit);
}

}  // namespace
}  // namespace delvewick::game
