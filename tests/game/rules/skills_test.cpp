
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

std::string prod(std::string_view fields = {}) { return spec::aimed("foe", spec::damage(1), fields); }

TEST(Skills, ComeFromTheClassAndFromPassives) {
  Scenario scene = arena_with_dummies();
  scene.define("skills", "prod", prod(R"("classes": ["mage"])"));
  const Order order = order::UseSkill{{"prod"}, 0};
  EXPECT_EQ(why_not(scene, Scenario::mage, order), std::nullopt);
  EXPECT_EQ(why_not(scene, 0, order), Refusal::unknown_skill);
  scene.give_passive(0, R"("skills": ["prod"])");
  EXPECT_EQ(why_not(scene, 0, order), std::nullopt);
}

TEST(Skills, ACooldownCountsTheRoundOfUseFollowsASwapAndEndsWithTheFight) {
  Scenario scene = arena_with_dummies();
  const Order order = new_skill(scene, 0, prod(R"("cooldown": 3)"));
  play_orders(scene, {{0, order}});
  play_orders(scene, {{0, order::Swap{1}}});
  EXPECT_EQ(why_not(scene, 1, order), Refusal::cooling_down);
  play_orders(scene);
  scene.foe().hit_points = 1;
  play_orders(scene, {{1, order}});
  scene.meet({{"dummy", 1}});
  EXPECT_EQ(why_not(scene, 0, order), std::nullopt);
}

TEST(Skills, ARefreshShortensCooldownsButNotWhatIsOnceAFight) {
  Scenario scene = arena_with_dummies();
  const Order slow = new_skill(scene, 0, prod(R"("cooldown": 9)"));
  const Order once = new_skill(scene, 0, prod(R"("once": true)"));
  play_orders(scene, {{0, slow}});
  play_orders(scene, {{0, once}});
  try_skill(scene, spec::aimed("self", R"({"effect": "refresh", "rounds": 99})"));
  EXPECT_EQ(why_not(scene, 0, slow), std::nullopt);
  EXPECT_EQ(why_not(scene, 0, once), Refusal::cooling_down);
}

TEST(Skills, CostSpellPointsAndHealthButNeverALife) {
  Scenario scene = arena_with_dummies();
  const Order order = new_skill(scene, 0, prod(R"("cost": 3, "health_cost": 50)"));
  EXPECT_EQ(why_not(scene, 0, order), Refusal::no_spell_points);
  scene.hero(0).spell_points = scene.hero(0).max_spell_points = 10;
  play_orders(scene, {{0, order}});
  EXPECT_EQ(scene.hero(0).spell_points, 7);
  EXPECT_EQ(scene.hero(0).hit_points, 500);
  EXPECT_EQ(why_not(scene, 0, order), Refusal::too_hurt);
}

TEST(Skills, AQuickOneComesBeforeTheFastestMonster) {
  for (const bool is_quick : {true, false}) {
    Scenario scene = arena();
    scene.define("monsters", "hare", R"("speed": 20)");
    scene.meet({{"hare", 1}});
    EXPECT_EQ(
        try_skill(scene, spec::aimed("foe", spec::damage(1000), fmt::format(R"("quick": {})", is_quick)))
            .has<Attacked>(),
        !is_quick);
  }
}

TEST(Skills, OneThatStrikesNeedsReachAndHitsForItsShareOfTheWeapon) {
  Scenario scene = arena_with_dummies(3);
  scene.wear(0, "club");
  scene.teach(0, "chop",
              spec::aimed("foe", R"({"effect": "strike", "percent": 250, "swings": 2, "element": "fire"})"));
  EXPECT_EQ(why_not(scene, 0, order::UseSkill{{"chop"}, 2}), Refusal::out_of_reach);
  const auto wound = play_until_swing(scene, true, {{0, order::UseSkill{{"chop"}, 1}}}).first<Damaged>();
  EXPECT_EQ(wound.amount, 50);
  EXPECT_EQ(wound.element, Element::fire);
}

TEST(Skills, OneWithAConditionIsRefusedUntilItHolds) {
  Scenario scene = arena_with_dummies();
  const Order order = new_skill(scene, 0, prod(R"("if": {"other": {"has": "tag"}})"));
  EXPECT_EQ(why_not(scene, 0, order), Refusal::skill_condition);
  afflict_foe(scene, scene.foe(), "tag");
  EXPECT_EQ(why_not(scene, 0, order), std::nullopt);
}

TEST(Skills, RepeatingARoundKeepsOnlyThoseThatAreReadyAndSafe) {
  Scenario scene = arena_with_dummies();
  const std::vector<Order> last{new_skill(scene, 0, prod()),
                                new_skill(scene, 1, prod(R"("cooldown": 2)")),
                                new_skill(scene, 2, prod(R"("health_cost": 1)")),
                                new_skill(scene, 3, spec::aimed("rank", R"({"effect": "draw_attacks"})")),
                                order::Guard{},
                                order::Guard{}};
  scene.run(FightRound{last}).events();
  const Order attack = order::FightRank{0};
  EXPECT_TRUE(repeated_orders(scene, last) ==
              (std::vector{last[0], attack, attack, attack, last[4], last[5]}));
}

}  // namespace

}  // namespace delvewick::game
