
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

std::string give_rank(std::string_view status, std::string_view fields = {}) {
  return spec::aimed("rank", spec::inflict(status, fields));
}

int harm_from(Scenario& scene, std::string_view element) {
  return try_skill(scene, spec::aimed("foe", spec::damage(100, element))).first<Damaged>().amount;
}

TEST(StatusTurns, CountTheRoundInWhichOneIsGained) {
  Scenario scene = arena_with_dummies();
  EXPECT_EQ(try_skill(scene, give_rank("tag")).first<StatusGained>().status.turns, 3);
  EXPECT_EQ(scene.foe().statuses.active.at(0).turns, 2);
  EXPECT_FALSE(play_orders(scene).has<StatusLost>());
  EXPECT_TRUE(play_orders(scene).has<StatusLost>());
}

TEST(StatusTurns, GainingOneAgainKeepsTheGreaterTurnsAndStrength) {
  Scenario scene = arena_with_dummies();
  try_skill(scene, give_rank("tag", R"("turns": 9, "strength": 2)"));
  const ActiveStatus status =
      try_skill(scene, give_rank("tag", R"("turns": 2, "strength": 5)")).first<StatusGained>().status;
  EXPECT_EQ(status, (ActiveStatus{{"tag"}, 8, 5}));
  EXPECT_EQ(scene.foe().statuses.active.size(), 1);
}

TEST(StatusTurns, OneThatStacksAddsUpToItsLimitAndMultipliesItsModifiers) {
  Scenario scene = arena_with_dummies();
  scene.define("statuses", "cracked",
               R"("strength": 2, "stacks_to": 5, )" + spec::modifier("damage_taken", 10));
  for (const int strength : {2, 4, 5})
    EXPECT_EQ(try_skill(scene, give_rank("cracked")).first<StatusGained>().status.strength, strength);
  EXPECT_EQ(harm_from(scene, "physical"), 150);
}

TEST(StatusTurns, StrengthGrowsWithTheLevelOfWhoeverInflictsIt) {
  Scenario scene = arena_with_dummies();
  scene.hero(0).level = 4;
  EXPECT_EQ(
      try_skill(scene, give_rank("tag", R"("strength_per_level": 3)")).first<StatusGained>().status.strength,
      13);
}

TEST(StatusTurns, BeingHelplessIsNeverProlonged) {
  Scenario scene = arena_with_dummies();
  try_skill(scene, give_rank("paralysed", R"("turns": 2)"));
  try_skill(scene, give_rank("paralysed", R"("turns": 9)"));
  EXPECT_TRUE(scene.foe().statuses.empty());
}

TEST(StatusTurns, OnlyThoseThatLingerOutlastAFightEvenOneThatAWarpCutsShort) {
  for (const bool warps : {false, true}) {
    Scenario scene = arena_with_dummies();
    scene.define("statuses", "rash", R"("lingers": true, "rules": ["saps"])");
    for (const char* status : {"tag", "boon", "rash"}) scene.afflict(1, status);
    if (warps) scene.run(Warp{1});
    if (!warps) try_skill(scene, spec::aimed("foe", spec::damage(1000)));
    ASSERT_THAT(scene.hero(1).statuses.active,
                testing::ElementsAre(testing::Field(&ActiveStatus::kind, StatusId{"rash"})));
    scene.tuning().monsters_come = false;
    for (int turn = 0; turn < 5 * scene.tuning().ailment_turns; ++turn) scene.run(Search{});
    EXPECT_TRUE(scene.hero(1).statuses.empty());
    EXPECT_EQ(wounds_of(scene.hero(1)), 3);
  }
}

TEST(StatusTurns, OneEndsThoseThatItReplacesAndACureTakesOnlyItsSort) {
  Scenario scene = arena_with_dummies();
  scene.define("statuses", "washed", R"("replaces": ["tag"])");
  afflict_foe(scene, scene.foe(), "tag");
  afflict_foe(scene, scene.foe(), "boon");
  EXPECT_EQ(try_skill(scene, give_rank("washed")).first<StatusLost>().status.name, "tag");
  EXPECT_EQ(try_skill(scene, spec::aimed("foe", R"({"effect": "cure", "all": "helpful"})"))
                .first<StatusLost>()
                .status.name,
            "boon");
  EXPECT_TRUE(scene.foe().statuses.has({"washed"}));
}

TEST(StatusChances, FollowLevelsLuckAndAGuard) {
  Scenario scene = arena_with_dummies();
  EffectSource source = source_of(scene, FoeRef{{"dummy"}}, Means::ability);
  EXPECT_EQ(landing_chance(scene, source, HeroRef{0}, 60), 60);
  source.level = 3;
  EXPECT_EQ(landing_chance(scene, source, HeroRef{0}, 60), 66);
  scene.hero(0).attributes[Attribute::luck] = 15;
  EXPECT_EQ(landing_chance(scene, source, HeroRef{0}, 60), 60);
  EXPECT_EQ(landing_chance(scene, source, HeroRef{0}, 100), 100);
  scene.state.fight->stances[0].guarding = true;
  EXPECT_EQ(landing_chance(scene, source, HeroRef{0}, 100), 50);
}

TEST(StatusChances, APotionOfAHarmfulOneWorksOutsideAFightButNotOfAHelpfulOne) {
  Scenario scene = arena();
  for (const char* status : {"tag", "boon"})
    scene.define(
        "items", status,
        fmt::format(R"("category": "potion", "use": {{{}}})", spec::aimed("ally", spec::inflict(status))));
  EXPECT_EQ(scene.run(UseItem{0, InBag{scene.give("boon")}, 1}).refusal(), Refusal::only_in_fight);
  EXPECT_EQ(scene.run(UseItem{0, InBag{scene.give("tag")}, 1}).first<StatusGained>().status.kind.name, "tag");
}

TEST(ShippedCombinations, OilFeedsFireAndLeavesItBurning) {
  Scenario scene = arena_with_dummies();
  try_skill(scene, give_rank("oiled"));
  EXPECT_GE(harm_from(scene, "fire"), 150);
  EXPECT_TRUE(scene.foe().statuses.has({"burning"}));
  EXPECT_EQ(harm_from(scene, "fire"), 100);
}

TEST(ShippedCombinations, WaterCarriesShockAndColdThenChills) {
  Scenario scene = arena_with_dummies();
  try_skill(scene, give_rank("wet"));
  EXPECT_GE(harm_from(scene, "shock"), 150);
  EXPECT_EQ(harm_from(scene, "cold"), 100);
  EXPECT_TRUE(scene.foe().statuses.has({"chilled"}));
}

TEST(ShippedCombinations, AMarkHelpsABackstabFarMoreThanAnyOtherBlow) {
  Scenario scene = arena_with_dummies();
  scene.teach(0, "backstab", spec::aimed("foe", spec::damage(100)));
  try_skill(scene, give_rank("marked"));
  const int plain = harm_from(scene, "physical");
  EXPECT_GT(plain, 100);
  EXPECT_GE(play_orders(scene, {{0, order::UseSkill{{"backstab"}, 0}}}).first<Damaged>().amount, plain + 50);
}

}  // namespace

}  // namespace delvewick::game
