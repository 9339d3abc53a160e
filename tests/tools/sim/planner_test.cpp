#include "game/bots/fight/planner.h"

#include <gmock/gmock.h>

#include "tests/game/support/scenario.h"

namespace delvewick::sim {
namespace {

namespace order = game::order;

/// Heroes of 100 hit points with no spells, skills or items but those that a test gives them.
class Planning : public testing::Test {
 public:
  Planning() {
    scene.world.content.skills = {};
    scene.state.party.bag.clear();
    for (game::Hero& hero : scene.state.party.heroes) {
      hero.spells.clear();
      hero.hit_points = hero.max_hit_points = 100;
    }
  }

  void define_biter(const char* id, int health, int damage) {
    scene.define("monsters", id,
                 fmt::format(R"("hit_points": "{}", "attacks": [{{"verb": "bites", "damage": "{}"}}])",
                             health, damage));
  }

  /// Its big move lands in the coming round, on the first hero.
  void meet_crusher(int damage, const char* fields = R"("steady": true)") {
    scene.define("monsters", "crusher",
                 fmt::format(R"("hit_points": "60", "abilities": [{{"verb": "crushes", "wind_up": "rears", {},
                   "cooldown": 5, "aim": "foe", "effects": [{{"effect": "damage", "dice": "{}"}}]}}])",
                             fields, damage));
    scene.meet({{"crusher", 1}});
    scene.round();
    scene.state.fight->ranks[0].intent.target = 0;
  }

  std::vector<game::Order> plan(Handicaps without = {}) { return plan_round(scene, without, dice).orders; }
  static game::Order skill(const char* id, int target = 0) { return order::UseSkill{{id}, target}; }

  game::Scenario scene;
  Random dice;
};

TEST_F(Planning, TheHeroUnderADeadlyBlowGuardsAndTheOthersAttack) {
  meet_crusher(150);
  const std::vector<game::Order> orders = plan();
  EXPECT_TRUE(is<order::Guard>(orders[0]));
  EXPECT_TRUE(is<order::FightRank>(orders[1]));
}

TEST_F(Planning, WithoutIntentsTheOrdersAreTheSameWhateverIsIntended) {
  meet_crusher(150);
  const std::vector<game::Order> blind = plan({Handicap::intents});
  const std::vector<game::Order> sighted = plan();
  scene.state.fight->ranks[0].intent = {.kind = game::IntentKind::attack, .target = 1};
  EXPECT_TRUE(plan({Handicap::intents}) == blind);
  EXPECT_FALSE(plan() == sighted);
}

TEST_F(Planning, WithoutIntentsTheWoundedAreStillHealed) {
  scene.teach(2, "salve", R"("aim": "ally", "effects": [{"effect": "heal", "dice": "60"}])");
  define_biter("wolf", 80, 12);
  scene.meet({{"wolf", 1}});
  scene.hero(1).hit_points = 10;
  EXPECT_TRUE(plan({Handicap::intents})[2] == skill("salve", 1));
}

TEST_F(Planning, WithoutIntentsAHeroWhomOneBlowMightKillGuards) {
  define_biter("wolf", 60, 60);
  scene.meet({{"wolf", 1}});
  scene.hero(1).hit_points = 30;
  const std::vector<game::Order> orders = plan({Handicap::intents});
  EXPECT_TRUE((is<order::Guard, order::Swap>(orders[1])));
  EXPECT_TRUE(is<order::FightRank>(orders[4]));
}

TEST_F(Planning, OneHeroInterruptsAndNotTwo) {
  for (const int hero : {3, 4})
    scene.teach(hero, "trip",
                R"("quick": true, "cooldown": 3, "aim": "foe", "effects": [{"effect": "interrupt"}])");
  meet_crusher(150, R"("steady": false)");
  EXPECT_EQ(std::ranges::count(plan(), skill("trip")), 1);
  EXPECT_TRUE(is<order::FightRank>(plan()[0]));
  EXPECT_EQ(std::ranges::count(plan({Handicap::skills}), skill("trip")), 0);
}

TEST_F(Planning, AHelplessHeroIsCovered) {
  scene.teach(1, "shelter", R"("quick": true, "aim": "ally", "effects": [{"effect": "draw_attacks"}],
                               "also": [{"to": "self", "effects": [{"effect": "guard"}]}])");
  meet_crusher(150);
  scene.afflict(0, "paralysed");
  EXPECT_TRUE(plan()[1] == skill("shelter", 0));
}

TEST_F(Planning, AHealerIsAttackedBeforeThoseItHeals) {
  define_biter("brute", 60, 3);
  scene.define("monsters", "healer", R"("hit_points": "60", "abilities": [
      {"verb": "chants", "aim": "ally", "effects": [{"effect": "heal", "dice": "20"}]}])");
  scene.meet({{"brute", 1}, {"healer", 1}});
  EXPECT_TRUE(plan()[3] == game::Order{order::FightRank{1}});
}

TEST_F(Planning, WithoutTargetsEachRankIsAttackedAndOnlyLegally) {
  define_biter("near", 60, 1);
  define_biter("far", 20, 3);
  scene.meet({{"near", 1}, {"near", 1}, {"far", 1}});
  std::set<int> ranks;
  for (int tries = 0; tries < 30; ++tries) {
    const std::vector<game::Order> orders = plan({Handicap::targets});
    ASSERT_FALSE(why_not(scene, game::FightRound{orders}));
    if (const auto* attack = std::get_if<order::FightRank>(&orders[4])) ranks.insert(attack->rank);
  }
  EXPECT_THAT(ranks, testing::ElementsAre(0, 1, 2));
}

TEST_F(Planning, AnUnknownStatusIsSetUpOnlyIfSomeoneCanUseIt) {
  scene.define("statuses", "tarred", R"("turns": 1,
      "modifiers": [{"change": "damage_taken", "by": 100, "if": {"element": "acid"}}])");
  scene.teach(3, "tar",
              R"("quick": true, "aim": "rank", "effects": [{"effect": "inflict", "status": "tarred"}])");
  define_biter("wolf", 100, 3);
  scene.meet({{"wolf", 1}});
  EXPECT_FALSE(plan()[3] == skill("tar"));
  scene.teach(4, "spit",
              R"("aim": "foe", "effects": [{"effect": "damage", "dice": "20", "element": "acid"}])");
  EXPECT_TRUE(plan()[3] == skill("tar"));
  EXPECT_TRUE(plan()[4] == skill("spit"));
}

TEST_F(Planning, ATalentsReactionMakesASkillWorthUsing) {
  scene.teach(3, "jeer", R"("aim": "foe", "effects": [{"effect": "interrupt"}])");
  define_biter("wolf", 100, 3);
  scene.meet({{"wolf", 1}});
  EXPECT_FALSE(plan()[3] == skill("jeer"));
  scene.give_passive(3, R"("reactions": [{"on": "skill", "if": {"skill": "jeer"}, "to": "other",
                                          "effects": [{"effect": "damage", "dice": "30"}]}])");
  EXPECT_TRUE(plan()[3] == skill("jeer"));
}

TEST_F(Planning, ThePartyRunsOnlyFromALostFight) {
  define_biter("ogre", 500, 40);
  scene.meet({{"ogre", 2}});
  EXPECT_EQ(std::ranges::count(plan(), game::Order{order::Run{}}), 0);
  for (game::Hero& hero : scene.state.party.heroes) hero.hit_points = 10;
  EXPECT_EQ(std::ranges::count(plan(), game::Order{order::Run{}}), 1);
}

TEST_F(Planning, TheNoviceHeedsOnlyALoudWarning) {
  meet_crusher(50);
  EXPECT_TRUE(is<order::FightRank>(novice_round(scene, {}, dice).orders[0]));
  scene.hero(0).hit_points = 55;
  EXPECT_TRUE(is<order::Guard>(novice_round(scene, {}, dice).orders[0]));
}

TEST_F(Planning, TheNoviceHealsLate) {
  define_biter("wolf", 80, 1);
  scene.meet({{"wolf", 1}});
  const game::Order drink = order::UseItemInFight{game::InBag{scene.give("potion_of_healing")}, 0};
  scene.state.party.bag[0].details.identified = true;
  scene.hero(0).hit_points = 35;
  EXPECT_FALSE(novice_round(scene, {}, dice).orders[0] == drink);
  scene.hero(0).hit_points = 25;
  EXPECT_TRUE(novice_round(scene, {}, dice).orders[0] == drink);
}

}  // namespace
}  // namespace delvewick::sim
