#include "game/rules/queries/surroundings.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

void expect_group_beside_party(Scenario& scene) {
  ASSERT_EQ(phase_of(scene.state), Phase::exploring);
  ASSERT_EQ(scene.level().monsters.size(), 1U);
  const Cell cell = scene.level().monsters[0].cell;
  EXPECT_EQ(manhattan_distance(cell, scene.state.cell), 1);
  EXPECT_TRUE(scene.party_sees(cell));
}

TEST(Arrivals, AGroupOnEitherStairsStepsAside) {
  Scenario scene{"-------", "|< . >|", "-------"};
  scene.step(east, 2);
  scene.run(Descend{});
  scene.run(Ascend{});
  scene.state.levels.at(2).level.monsters.push_back({{0, 0}, "orc"});
  scene.run(Descend{});
  expect_group_beside_party(scene);
  scene.state.levels.at(1).level.monsters.push_back({{2, 0}, "orc"});
  scene.run(Ascend{});
  expect_group_beside_party(scene);
}

TEST(Arrivals, AGroupAtTheEntranceTheWaystoneOrTheEndOfAWarpStepsAside) {
  for (const Command& command : std::vector<Command>{EnterDungeon{1}, EnterDungeon{5}, Warp{5, Cell{0, 0}}}) {
    Scenario scene{"-------", "|E . >|", "-------"};
    scene.place_group({0, 0}, "orc");
    scene.state.levels[5] = scene.state.here();
    scene.state.waystones[5] = {0, 0};
    scene.run(Ascend{});
    scene.run(command);
    expect_group_beside_party(scene);
  }
}

TEST(Arrivals, AGroupOnTheOnlyLandingOfAPitOrAScrollStepsAside) {
  Scenario scene{"-------", "|< . >|", "-------"};
  scene.toughen_party();
  scene.place_group({1, 0}, "orc", Activity::sleeping);
  scene.tuning().wake_chance = 0;
  Scenario faller = scene;
  scene.run(UseItem{0, InBag{scene.give("scroll_of_teleport")}});
  expect_group_beside_party(scene);

  faller.state.levels[2] = faller.state.here();
  faller.level().monsters.clear();
  faller.level().features.add({1, 0}, Trap{TrapType::pit});
  faller.step(east);
  EXPECT_EQ(faller.state.depth, 2);
  expect_group_beside_party(faller);
}

TEST(Arrivals, AGroupThatCannotStepAsideFights) {
  Scenario boxed_in{"-------", "|E+. >|", "-------"};
  boxed_in.place_group({0, 0}, "orc");
  Scenario rooted{"-------", "|E . >|", "-------"};
  rooted.place_group({0, 0}, "flytrap");
  for (Scenario* scene : {&boxed_in, &rooted}) {
    scene->run(Ascend{});
    EXPECT_TRUE(scene->run(EnterDungeon{}).has<FightBegan>());
  }
}

TEST(Arrivals, AnEntranceBelowTheFirstDepthLeadsUpOneAndWinsNothing) {
  Scenario scene{"-------", "|E & .|", "-------"};
  scene.set_depth(3);
  scene.run(PickUp{});
  EXPECT_EQ(use_here(scene), UseAction::ascend);
  EXPECT_FALSE(scene.run(Use{}).has<GameEnded>());
  EXPECT_EQ(scene.state.depth, 2);
}

TEST(Arrivals, APitOnTheAmuletsFloorHurtsButLeadsNowhere) {
  for (const bool takes_goal : {false, true}) {
    Scenario scene{"-------", "|& @ .|", "-------"};
    scene.toughen_party();
    scene.level().features.add({2, 0}, Trap{TrapType::pit});
    scene.run(Face{west});
    if (takes_goal) scene.run(PickUp{}).events();
    const Story story = scene.step(east);
    EXPECT_TRUE(story.has<Damaged>() && story.has(NoticeKind::pit_shallow));
    EXPECT_EQ(scene.state.depth, 1);
  }
}

TEST(Arrivals, APitAboveTheAmuletsFloorStillDropsAPartyThatCarriesIt) {
  Scenario scene;
  scene.toughen_party();
  scene.set_depth(9);
  scene.state.party.has_goal = true;
  scene.level().features.add({3, 0}, Trap{TrapType::pit});
  EXPECT_EQ(scene.step(east).first<Arrived>().depth, 10);
}

TEST(Arrivals, AScrollNeverLandsBehindATeleporterThatHasWoken) {
  Scenario scene{"-------------", "|. . . < s .|", "-------------"};
  scene.level().features.add({2, 0}, Teleporter{TeleporterColor::green, {3, 0}, {{"lever"}}});
  scene.step(east, 2);
  for (int reading = 0; reading < 20; ++reading) {
    scene.run(UseItem{0, InBag{scene.give("scroll_of_teleport")}}).events();
    ASSERT_GT(scene.state.cell.x, 2);
  }
}

TEST(Arrivals, ALostPartyLiesWhereAnotherCanReachIt) {
  // The lever wakes a teleporter that then blocks the west end.
  Scenario scene{"-----------", "|^ s . < >|", "-----------"};
  scene.level().features.add({2, 0}, Teleporter{TeleporterColor::green, {3, 0}, {{"lever"}}});
  scene.state.mode = Mode::classic;
  scene.state.party.heroes.resize(1);
  scene.hero(0).hit_points = 1;
  ASSERT_TRUE(scene.step(west, 3).has<PartyWiped>());
  EXPECT_EQ(scene.state.lost_parties.at(0).cell, (Cell{3, 0}));
}

}  // namespace
}  // namespace delvewick::game
