#include "game/rules/queries/surroundings.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

constexpr EdgeId the_door{{0, 0}, east};

// Two cells, with the party in the west one unless it is to travel west.
Scenario across(const Edge& edge, Direction travel = east) {
  Scenario scene{"-----", "|@ .|", "-----"};
  scene.level().maze.set_edge(the_door, edge);
  scene.state.cell = {travel == east ? 0 : 1, 0};
  scene.state.facing = travel;
  return scene;
}

EdgeType door_type(Scenario& scene) { return type_of(scene.level().maze.edge(the_door)); }

// How many bumps get the party across, or 0 if three do not.
int bumps_to_cross(Scenario scene) {
  const Cell start = scene.state.cell;
  for (int bumps = 1; bumps <= 3; ++bumps) {
    scene.step(scene.state.facing);
    if (scene.state.cell != start) return bumps;
  }
  return 0;
}

TEST(Edges, EveryTypeIsCrossedOrNotFromBothSides) {
  struct Case {
    const char* name;
    Edge edge;
    int going_east;
    int going_west;
  };
  const KeyId iron{"iron"};
  const std::vector<SwitchId> lever{{"lever"}};
  const std::vector<Case> cases{
      {"opening", Opening{}, 1, 1},
      {"wall", Wall{}, 0, 0},
      {"one-way wall", Wall{east}, 1, 0},
      {"open door", Door{Open{}}, 1, 1},
      {"closed door", Door{Closed{}}, 2, 2},
      {"one-way door", Door{Closed{}, west}, 0, 2},
      {"locked door", Door{Locked{iron}}, 0, 0},
      {"lock with a free side", Door{Locked{iron, west}}, 0, 2},
      {"secret door", Door{Secret{}}, 0, 0},
      {"broken door", Door{Broken{}}, 1, 1},
      {"archway", Door{Archway{}}, 1, 1},
      {"gate", Gate{lever}, 0, 0},
      {"gate with a free side", Gate{lever, east}, 1, 0},
  };
  for (const Case& each : cases) {
    EXPECT_EQ(bumps_to_cross(across(each.edge, east)), each.going_east) << each.name;
    EXPECT_EQ(bumps_to_cross(across(each.edge, west)), each.going_west) << each.name;
  }
}

TEST(Edges, KeysAndSwitchesWorkFromBothSides) {
  for (const Direction travel : {east, west}) {
    Scenario locked = across(Door{Locked{{"iron"}}}, travel);
    locked.state.here().progress.keys.insert({"iron"});
    EXPECT_EQ(bumps_to_cross(locked), 2);
    Scenario barred = across(Gate{{{"lever"}}}, travel);
    barred.state.here().progress.switches.insert({"lever"});
    EXPECT_EQ(bumps_to_cross(barred), 1);
  }
}

TEST(Edges, AStepOffTheBorderOfAWrappingLevelComesInOnTheOtherSide) {
  Scenario scene;
  Maze maze{5, 1, true};
  for (const Cell cell : maze.area()) maze.set_floor(cell);
  scene.level().maze = maze;
  scene.step(east, 3);
  EXPECT_EQ(scene.state.cell, (Cell{0, 0}));
}

TEST(Doors, BumpingAClosedDoorOpensItAndTakesATurn) {
  Scenario scene{"-----", "|@+.|", "-----"};
  EXPECT_FALSE(scene.party_sees({1, 0}));
  EXPECT_TRUE(scene.step(east).has<DoorOpened>());
  EXPECT_EQ(scene.state.cell, (Cell{0, 0}));
  EXPECT_EQ(scene.state.run_stats.turns, 1);
  EXPECT_TRUE(scene.state.here().knowledge.has_explored({1, 0}));
}

TEST(Doors, WorkDoorAndUseOpenAndCloseWithoutAStep) {
  for (const Command& command : {Command{ToggleDoor{}}, Command{Use{}}}) {
    Scenario scene = across(Door{Closed{}});
    EXPECT_TRUE(scene.run(command).has<DoorOpened>());
    EXPECT_EQ(door_type(scene), EdgeType::open_door);
    EXPECT_TRUE(scene.run(command).has<DoorClosed>());
    EXPECT_EQ(door_type(scene), EdgeType::closed_door);
    EXPECT_EQ(scene.state.cell, (Cell{0, 0}));
  }
}

TEST(Doors, BrokenDoorsAndArchwaysNeverClose) {
  EXPECT_EQ(across(Door{Broken{}}).run(ToggleDoor{}).refusal(), Refusal::door_stays_open);
  EXPECT_EQ(across(Door{Archway{}}).run(ToggleDoor{}).refusal(), Refusal::door_stays_open);
}

TEST(Doors, ADoorCannotBeShutInAMonstersFace) {
  Scenario scene = across(Door{Open{}});
  scene.place_group({1, 0}, "bat", Activity::sleeping);
  EXPECT_EQ(scene.run(ToggleDoor{}).refusal(), Refusal::doorway_occupied);
}

TEST(Doors, ALockLooksClosedUntilTriedAndThenNamesItsKey) {
  Scenario scene{"-----", "|@L.|", "-----"};
  const auto seen = [&] {
    return type_of(apparent_edge(scene.level().maze, the_door, scene.state.here().knowledge));
  };
  EXPECT_EQ(seen(), EdgeType::closed_door);
  EXPECT_EQ(scene.step(east).first<FoundLocked>().key.name, "iron");
  EXPECT_EQ(seen(), EdgeType::locked_door);
}

TEST(Doors, AKeyIsTakenInPassingAppliesItselfAndIsKept) {
  Scenario scene{"---------", "|@ kL.L.|", "---------"};
  EXPECT_TRUE(scene.step(east).has<KeyTaken>());
  EXPECT_EQ(scene.step(east).first<DoorUnlocked>().key, KeyId{"iron"});
  scene.step(east, 3);
  EXPECT_EQ(scene.state.cell, (Cell{3, 0}));
}

TEST(Doors, ALockOpenedFromItsFreeSideStaysUnlocked) {
  Scenario scene = across(Door{Locked{{"iron"}, east}});
  EXPECT_EQ(scene.step(east).first<DoorUnlocked>().key, std::nullopt);
  scene.run(ToggleDoor{});
  EXPECT_EQ(door_type(scene), EdgeType::closed_door);
}

TEST(Doors, ASecretDoorAnswersLikeAWallUntilASearchFindsIt) {
  Scenario scene{"-----", "|@#.|", "-----"};
  EXPECT_EQ(scene.step(east).refusal(), Refusal::blocked);
  EXPECT_EQ(scene.run(ToggleDoor{}).refusal(), Refusal::no_door);
  EXPECT_EQ(scene.run(ForceDoor{}).refusal(), Refusal::no_door);
  EXPECT_EQ(use_here(scene), std::nullopt);
  EXPECT_TRUE(scene.run(Search{}).has<SecretFound>());
  EXPECT_EQ(door_type(scene), EdgeType::closed_door);
  EXPECT_TRUE(scene.run(Search{}).has(NoticeKind::nothing_found));
}

TEST(Doors, AFoundSecretDoorKeepsItsOneWay) {
  Scenario scene = across(Door{Secret{}, west});
  scene.run(Search{});
  EXPECT_TRUE(scene.step(east).has<FoundOneWay>());
}

TEST(Doors, OnlyAThiefNoticesSecretsInPassing) {
  Scenario scene{"-------", "|@ .#.|", "-------"};
  scene.tuning().notice_chance = 100;
  Scenario no_thief = scene;
  no_thief.hero(Scenario::thief).statuses = {Life::dead};
  EXPECT_EQ(scene.step(east).first<SecretFound>().hero, Scenario::thief);
  EXPECT_FALSE(no_thief.step(east).has<SecretFound>());
}

TEST(Doors, AOneWayDoorSwingsShutBehindTheParty) {
  Scenario scene = across(Door{Closed{}, east});
  EXPECT_TRUE(scene.step(east, 2).first<DoorClosed>().by_itself);
  EXPECT_TRUE(scene.step(west).has<FoundOneWay>());
  EXPECT_EQ(scene.state.cell, (Cell{1, 0}));
}

TEST(Doors, AStrongHeroBreaksABreakableLockNoisily) {
  Scenario scene{"-----------------", "|@L.|. . . . . .|", "-----------------"};
  EXPECT_EQ(scene.run(ForceDoor{}).refusal(), Refusal::no_lock);
  scene.step(east);
  EXPECT_EQ(scene.run(ForceDoor{}).refusal(), Refusal::not_breakable);
  scene.level().maze.set_edge(the_door, Door{Locked{{"iron"}, std::nullopt, true}});
  scene.place_group({5, 0}, "bat", Activity::sleeping);
  scene.step(east);
  EXPECT_EQ(use_here(scene), UseAction::force_door);

  Scenario weaklings = scene;
  for (Hero& hero : weaklings.state.party.heroes) hero.attributes[Attribute::strength] = 10;
  EXPECT_EQ(weaklings.run(ForceDoor{}).refusal(), Refusal::too_weak);

  while (!scene.run(ForceDoor{}).first<DoorForced>().broke)
    EXPECT_EQ(door_type(scene), EdgeType::locked_door);
  EXPECT_EQ(door_type(scene), EdgeType::broken_door);
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::chasing);
}

TEST(Gates, AGateRisesOnlyOnceAllItsSwitchesAreThrown) {
  Scenario scene{"---------", "|. @ s .|", "---------"};
  scene.level().maze.set_edge({{2, 0}, east}, Gate{{{"lever"}, {"crank"}}});
  scene.level().features.add({0, 0}, Switch{{"crank"}});
  EXPECT_FALSE(scene.step(east).has<MechanismWorked>());
  EXPECT_EQ(scene.step(east).refusal(), Refusal::gate_down);
  EXPECT_EQ(scene.step(west, 2).first<MechanismWorked>().mechanism, Mechanism::gate);
  EXPECT_FALSE(scene.step(east, 2).has<SwitchThrown>());
  EXPECT_TRUE(scene.step(east).has<Stepped>());
}

}  // namespace
}  // namespace delvewick::game
