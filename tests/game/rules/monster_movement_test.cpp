#include "game/rules/queries/surroundings.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

Scenario long_hall() {
  Scenario scene{"-------------------------", "|@ . . . . . . . . . . >|", "-------------------------"};
  scene.toughen_party();
  return scene;
}

// The turn on which a fight began, or 0 if none did.
int wait_for_fight(Scenario& scene, int turns) {
  for (int turn = 1; turn <= turns; ++turn) {
    if (scene.run(Search{}).has<FightBegan>()) return turn;
  }
  return 0;
}

void make_dangerous(Scenario& scene) {
  scene.level().zones = {scene.level().maze.width(), scene.level().maze.height(), greatest_danger};
}

TEST(Groups, SleepersStayPutUntilThePartyIsNear) {
  Scenario scene = long_hall();
  scene.tuning().wake_chance = 100;
  scene.place_group({3, 0}, "bat", Activity::sleeping);
  EXPECT_EQ(wait_for_fight(scene, 10), 0);
  Scenario stealthy = scene;
  stealthy.wear(0, "ring_of_stealth");
  EXPECT_FALSE(stealthy.step(east).has<GroupAlerted>());
  EXPECT_TRUE(scene.step(east).has<GroupAlerted>());
}

TEST(Groups, AGuardChasesWhatItSeesOneStepATurn) {
  Scenario scene = long_hall();
  scene.place_group({4, 0}, "emu");
  EXPECT_EQ(wait_for_fight(scene, 5), 0);
  EXPECT_TRUE(scene.step(east).has<GroupAlerted>());
  EXPECT_EQ(wait_for_fight(scene, 5), 3);
}

TEST(Groups, APatrolWalksAndTurnsBackAtADeadEnd) {
  Scenario scene{"-----------", "|@|. . . .|", "-----------"};
  scene.place_group({2, 0}, "emu", Activity::patrolling);
  std::vector<int> walk;
  for (int turn = 0; turn < 5; ++turn) {
    scene.run(Search{});
    walk.push_back(scene.level().monsters[0].cell.x);
  }
  EXPECT_THAT(walk, testing::ElementsAre(1, 2, 3, 4, 3));
}

TEST(Groups, ObeyEdges) {
  const auto gets_through = [](const Edge& edge, const std::string& kind) {
    Scenario scene = long_hall();
    scene.tuning().search_chance = 0;
    scene.level().maze.set_edge({{1, 0}, east}, edge);
    scene.place_group({3, 0}, kind, Activity::chasing).alert_turns = 50;
    return wait_for_fight(scene, 8) > 0;
  };
  for (const Edge& open :
       {Edge{Door{Open{}}}, Edge{Door{Broken{}}}, Edge{Door{Archway{}}}, Edge{Wall{west}}}) {
    EXPECT_TRUE(gets_through(open, "emu"));
  }
  for (const Edge& shut : {Edge{Wall{}}, Edge{Wall{east}}, Edge{Door{Locked{{"iron"}}}}, Edge{Door{Secret{}}},
                           Edge{Gate{{{"lever"}}}}, Edge{Door{Closed{}, east}}}) {
    EXPECT_FALSE(gets_through(shut, "kobold"));
  }
  EXPECT_FALSE(gets_through(Door{Closed{}}, "emu"));
  EXPECT_TRUE(gets_through(Door{Closed{}}, "kobold"));
}

TEST(Groups, GiveUpAChaseThatTheyHaveLost) {
  Scenario scene{"-------", "|@|. .|", "-------"};
  scene.place_group({2, 0}, "emu", Activity::chasing).alert_turns = 3;
  wait_for_fight(scene, 3);
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::patrolling);
}

TEST(Groups, TheFleeingGetAwayAndTheRootedNeverMove) {
  Scenario scene = long_hall();
  scene.place_group({1, 0}, "fungus", Activity::chasing);
  scene.place_group({2, 0}, "kobold", Activity::fleeing);
  EXPECT_EQ(wait_for_fight(scene, 8), 0);
  EXPECT_EQ(scene.level().monsters[0].cell.x, 1);
  EXPECT_GT(scene.level().monsters[1].cell.x, 4);
}

TEST(Groups, AreNotShownOutOfView) {
  Scenario scene = long_hall();
  scene.place_group({4, 0}, "bat", Activity::sleeping);
  scene.place_group({5, 0}, "emu", Activity::sleeping);
  const std::vector<SeenGroup> seen = groups_in_view(scene, cells_in_view(scene));
  ASSERT_EQ(seen.size(), 1);
  EXPECT_EQ(seen[0].kind.name, "bat");
}

TEST(Groups, StayWhereTheyWereLeftWithEverythingElseOnTheLevel) {
  Scenario scene{"-----------", "|. .'k @ >|", "-----------"};
  scene.place_group({0, 0}, "bat", Activity::sleeping);
  scene.tuning().wake_chance = 0;
  scene.step(west);
  scene.run(Drop{0});
  scene.step(east, 2);
  const LevelState left = scene.state.here();
  scene.run(Descend{});
  wait_for_fight(scene, 20);
  EXPECT_FALSE(scene.run(Ascend{}).first<Arrived>().first_visit);
  EXPECT_TRUE(scene.state.here() == left);
  EXPECT_EQ(scene.state.cell, (Cell{4, 0}));
}

TEST(Wanderers, ComeOnlyOnceTheMeterIsHalfFullAndNeverJustAfterAFight) {
  Scenario scene = long_hall();
  make_dangerous(scene);
  for (int fight = 0; fight < 3; ++fight) {
    for (int steps = 0; !scene.state.fight; ++steps) {
      ASSERT_LT(steps, 5000);
      const int meter = danger_percent(scene);
      if (steps < scene.tuning().calm_turns) {
        EXPECT_EQ(meter, 0);
      }
      if (scene.step(scene.state.cell.x == 0 ? east : west).has<FightBegan>()) {
        EXPECT_GE(meter, 45);
      }
    }
    scene.fight_it_out();
  }
}

TEST(Wanderers, AvoidSafeZonesAndAStealthyParty) {
  Scenario safe = long_hall();
  Scenario stealthy = safe;
  make_dangerous(stealthy);
  stealthy.state.party.blessings[Blessing::stealth] = 100;
  for (Scenario* scene : {&safe, &stealthy}) {
    for (int steps = 0; steps < 60; ++steps) scene->step(steps % 2 == 0 ? east : west);
    EXPECT_EQ(danger_percent(*scene), 0);
  }
}

TEST(Hunters, ComeOnlyForAPartyThatCarriesTheAmulet) {
  Scenario scene = long_hall();
  const int timeout = scene.tuning().hunter_turns + 15;
  EXPECT_EQ(wait_for_fight(scene, timeout), 0);
  scene.state.party.has_goal = true;
  EXPECT_GT(wait_for_fight(scene, timeout), 0);
}

TEST(Hunters, KeepToTheRuleForSpawning) {
  const auto hunter_on = [](int depth) {
    Scenario scene = long_hall();
    scene.set_depth(depth);
    scene.state.party.has_goal = true;
    wait_for_fight(scene, scene.tuning().hunter_turns + 15);
    return scene.world.content.monsters[{scene.state.fight.value().group.value().type}];
  };
  EXPECT_EQ(hunter_on(1).level, 3);
  EXPECT_EQ(hunter_on(6).level, 8);
  EXPECT_TRUE(hunter_on(9).traits.has(Trait::hunts));
}

TEST(Camping, CostsARationAndRestoresTheParty) {
  Scenario scene;
  scene.tuning().camp_ambush_chance = 0;
  EXPECT_EQ(scene.run(Camp{}).refusal(), Refusal::not_needed);
  const Party rested = scene.state.party;
  scene.hero(0).hit_points = 1;
  scene.afflict(0, "poisoned");
  scene.hero(Scenario::mage).spell_points = 0;
  Scenario hungry = scene;
  hungry.state.party.bag.clear();
  EXPECT_EQ(hungry.run(Camp{}).refusal(), Refusal::no_ration);
  const int rations = scene.count_of("ration");
  scene.run(Camp{});
  EXPECT_TRUE(scene.state.party.heroes == rested.heroes);
  EXPECT_EQ(scene.count_of("ration"), rations - 1);
}

TEST(Camping, MayBeAmbushedAndIsImpossibleUnderAttack) {
  Scenario scene = long_hall();
  scene.hero(Scenario::mage).hit_points = 1;
  Scenario chased = scene;
  chased.place_group({3, 0}, "emu", Activity::chasing);
  EXPECT_EQ(chased.run(Camp{}).refusal(), Refusal::enemies_near);
  scene.tuning().camp_ambush_chance = 100;
  const Story story = scene.run(Camp{});
  EXPECT_EQ(story.first<FightBegan>().surprise, Surprise::party);
  EXPECT_LE(scene.hero(Scenario::mage).hit_points, 501);
}

TEST(Camping, IsCutShortByAPursuerJustOutOfView) {
  Scenario scene{"-------", "|@+. .|", "-------"};
  scene.toughen_party();
  scene.tuning().camp_ambush_chance = 0;
  scene.hero(0).hit_points = 1;
  scene.place_group({2, 0}, "orc", Activity::chasing).alert_turns = 10;
  Scenario losing_interest = scene;
  EXPECT_TRUE(scene.run(Camp{}).has<FightBegan>());
  EXPECT_LE(scene.hero(0).hit_points, 501);
  losing_interest.level().monsters[0].alert_turns = 1;
  EXPECT_FALSE(losing_interest.run(Camp{}).has<FightBegan>());
}

TEST(Groups, OneThatFoughtOnThePartysCellDoesNotStayThere) {
  Scenario scene{"-----", "|E .|", "-----"};
  scene.toughen_party();
  scene.run(Ascend{});
  scene.state.levels.at(1).level.monsters.push_back({{0, 0}, "fungus"});
  ASSERT_TRUE(scene.run(EnterDungeon{}).has<FightBegan>());
  while (scene.state.fight) scene.round(0, order::Run{});
  EXPECT_NE(scene.level().monsters.at(0).cell, scene.state.cell);
}

TEST(Camping, IsRefusedWithAnyMonsterInViewButNotForOneThatThePartyCannotSee) {
  const auto refusal_with = [](const char* kind, Activity activity) {
    Scenario scene = long_hall();
    scene.hero(0).hit_points = 1;
    scene.place_group({4, 0}, kind, activity);
    return why_not(scene, Camp{});
  };
  for (const Activity activity : every<Activity>()) {
    EXPECT_EQ(refusal_with("emu", activity), Refusal::enemies_near);
    EXPECT_EQ(refusal_with("fungus", activity), Refusal::enemies_near);
    EXPECT_EQ(refusal_with("phantom", activity), std::nullopt);
    EXPECT_EQ(refusal_with("xeroc", activity), std::nullopt);
  }
}

TEST(Peace, NoWanderersHuntersAmbushesOrSummonsComeWhenMonstersAreOff) {
  Scenario scene = long_hall();
  make_dangerous(scene);
  scene.tuning().monsters_come = false;
  scene.tuning().camp_ambush_chance = 100;
  scene.state.party.has_goal = true;
  scene.hero(0).hit_points = 1;
  scene.run(Camp{});
  scene.world.content.traps.put(
      {.id = {"dart"}, .power = {.effects = {effect::Summon{{"snake"}, {.bonus = 2}}}}});
  scene.level().features.add({1, 0}, Trap{TrapType::dart});
  for (int steps = 0; steps < 300; ++steps) scene.step(steps % 2 == 0 ? east : west);
  EXPECT_EQ(scene.state.run_stats.fights, 0);
  EXPECT_TRUE(scene.level().monsters.empty());
}

TEST(Marching, PoisonWeakensButNeverKillsAndARingOfRegenerationHeals) {
  Scenario scene = long_hall();
  scene.hero(0).hit_points = 2;
  scene.afflict(0, "poisoned");
  scene.hero(1).hit_points = 1;
  scene.wear(1, "ring_of_regeneration");
  wait_for_fight(scene, 400);
  EXPECT_EQ(scene.hero(0).hit_points, 1);
  EXPECT_TRUE(scene.hero(0).statuses.empty());
  EXPECT_GT(scene.hero(1).hit_points, 50);
}

}  // namespace
}  // namespace delvewick::game
