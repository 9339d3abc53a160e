
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

// The one formation is a "wall" in front of a "caller" in front of half a "wall". It needs depth 2.
Scenario with_a_formation(std::string_view wall_fields) {
  Scenario scene = arena();
  scene.world.content.formations = {};
  scene.define("formations", "line",
               R"("ranks": [{"role": "wall"}, {"role": "caller"}, {"role": "wall", "percent": 50}])");
  scene.define("monsters", "caller", R"("role": "caller", "level": 5)");
  scene.define("monsters", "wall", fmt::format(R"("role": "wall", {})", wall_fields));
  return scene;
}

std::vector<GroupMembers> ranks_led_by(Scenario scene, const std::string& kind) {
  scene.place_group({3, 0}, kind);
  std::vector<GroupMembers> members;
  for (const Rank& rank : scene.step(Direction::east).first<FightBegan>().ranks)
    members.push_back({rank.kind.name, rank.present()});
  return members;
}

Scenario outmatching(std::string_view fields = R"("level": 1)") {
  Scenario scene = arena();
  scene.tuning().chest_chance = 100;
  scene.define("monsters", "runt", fmt::format(R"("gold": "40", "experience": 60, {})", fields));
  for (Hero& hero : scene.state.party.heroes) hero.level = 4;
  return scene;
}

TEST(Formations, PutTheLeaderInItsPlaceAmongKindsOfTheOtherRoles) {
  EXPECT_TRUE(ranks_led_by(with_a_formation(R"("level": 5, "group": "4")"), "caller") ==
              (std::vector<GroupMembers>{{"wall", 4}, {"caller", 1}, {"wall", 2}}));
}

TEST(Formations, ALargeRankDoesNotCrowdOutThoseBehindIt) {
  Scenario scene = with_a_formation(R"("level": 5, "group": "30")");
  EXPECT_TRUE(ranks_led_by(scene, "caller") ==
              (std::vector<GroupMembers>{{"wall", 6}, {"caller", 1}, {"wall", 6}}));
  scene.define(
      "monsters", "chief",
      R"("boss": true, "escorts": [{"monster": "wall", "count": "9", "in_front": true}, {"monster": "dummy", "count": "1", "in_front": true}])");
  scene.set_depth(1);
  EXPECT_TRUE(ranks_led_by(scene, "chief") == (std::vector<GroupMembers>{{"wall", 6}, {"chief", 1}}));
}

TEST(Formations, TakeNoCompanionThatIsTooStrongTooWeakForeignOrUnfit) {
  for (const char* fields :
       {R"("level": 6)", R"("level": 2)", R"("level": 5, "theme": "forge")", R"("level": 5, "boss": true)",
        R"("level": 5, "traits": ["mimic"])", R"("level": 5, "traits": ["rooted"])"})
    EXPECT_EQ(ranks_led_by(with_a_formation(fields), "caller").size(), 1) << fields;
}

TEST(Routs, EndAFightBeforeItsFirstRoundForHalfTheRewardsAndNoChest) {
  Scenario scene = outmatching();
  scene.meet({{"runt", 2}});
  const Story story = scene.run(Rout{});
  EXPECT_EQ(story.first<FightEnded>().result, FightResult::routed);
  EXPECT_EQ(story.first<GoldGained>().amount, 40);
  EXPECT_EQ(story.first<ExperienceGained>().amount, 10);
  EXPECT_EQ(phase_of(scene.state), Phase::exploring);
  EXPECT_THAT(scene.level().monsters, testing::IsEmpty());
  EXPECT_EQ(scene.state.run_stats.routs, 1);
  EXPECT_EQ(scene.state.run_stats.fights, 0);
}

TEST(Routs, AreRefusedAgainstAStrongerRankOrABossAfterARoundAndWithAHeroDown) {
  for (const char* fields : {R"("level": 2)", R"("boss": true)"}) {
    Scenario scene = outmatching(fields);
    scene.meet({{"dummy", 1}, {"runt", 1}});
    EXPECT_EQ(scene.run(Rout{}).refusal(), Refusal::too_strong) << fields;
  }
  Scenario late = outmatching();
  late.meet({{"runt", 1}});
  Scenario battered = late;
  play_orders(late);
  EXPECT_EQ(late.run(Rout{}).refusal(), Refusal::too_strong);
  battered.afflict(5, "stoned");
  EXPECT_EQ(battered.run(Rout{}).refusal(), Refusal::too_strong);
}

TEST(Routs, AnOutmatchedGroupRunsWhereAnotherGivesChase) {
  for (const int level : {1, 2}) {
    Scenario scene = outmatching(fmt::format(R"("level": {})", level));
    // One level more than a rout needs, since its companions may be a level above it.
    scene.train_party(5);
    scene.state.cell = {0, 0};
    scene.place_group({3, 0}, "runt");
    scene.run(Search{});
    EXPECT_EQ(scene.level().monsters.at(0).activity, level == 1 ? Activity::fleeing : Activity::chasing);
  }
}

TEST(Routs, CowardsShowThatTheyWillFleeOnceMostOfTheirSideHasFallen) {
  Scenario scene = arena();
  scene.define("monsters", "coward", R"("traits": ["cowardly"])");
  scene.meet({{"coward", 3}});
  for (int kills = 0; kills < 2; ++kills) {
    for (int round = 0; round < 10; ++round) EXPECT_FALSE(play_orders(scene).has(CombatAction::flees));
    try_skill(scene, spec::aimed("foe", spec::damage(1000)));
  }
  while (scene.state.fight.value().ranks[0].intent.kind != IntentKind::flee) play_orders(scene);
  EXPECT_EQ(play_orders(scene).first<FightEnded>().result, FightResult::won);
}

}  // namespace

}  // namespace delvewick::game
