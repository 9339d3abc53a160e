
#include "game/rules/queries/passives.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

// The first hero, who has that modifier, faces a dummy.
Scenario with_modifier(std::string_view quantity, int amount, std::string_view fields = {}) {
  Scenario scene = arena_with_dummies();
  scene.give_passive(0, spec::modifier(quantity, amount, fields));
  return scene;
}

Scenario with_rule(std::string_view rule) {
  Scenario scene = arena();
  scene.define("statuses", "odd", fmt::format(R"("turns": 0, "strength": 30, "rules": ["{}"])", rule));
  scene.define("spells", "zap", spec::aimed("foe", spec::damage(1), R"("cost": 10)"));
  scene.hero(0).spells = {{"zap"}};
  scene.hero(0).spell_points = scene.hero(0).max_spell_points = 4;
  scene.meet({{"dummy", 1}, {"dummy", 1}, {"dummy", 1}});
  scene.afflict(0, "odd");
  return scene;
}

void hurt_first_hero(Scenario& scene, std::string_view effect) {
  play_orders(scene, {{1, new_skill(scene, 1, spec::aimed("ally", effect), 0)}});
}

TEST(Modifiers, PointsChangeArmourAttackDamageSpeedAndSwings) {
  const Scenario plain = arena_with_dummies();
  EXPECT_EQ(chance_to_be_hit(with_modifier("armour", 2), 0, 0), chance_to_be_hit(plain, 0, 0) - 10);
  EXPECT_EQ(hit_chance(with_modifier("attack", -2), 0, 0), hit_chance(plain, 0, 0) - 10);
  EXPECT_EQ(speed_of(with_modifier("speed", 3), HeroRef{0}), speed_of(plain, HeroRef{0}) + 3);
  for (const auto& [quantity, harm] : {std::pair{"damage", 12}, {"swings", 30}}) {
    Scenario scene = with_modifier(quantity, 2);
    play_until_swing(scene, true, {{0, order::FightRank{0}}});
    EXPECT_EQ(wounds_of(scene.foe()), harm);
  }
}

TEST(Modifiers, RoundsChangeCooldownsAndStatusesButLeaveAtLeastOne) {
  for (const auto& [amount, rounds] : {std::pair{2, 5}, {-9, 1}}) {
    EXPECT_EQ(cooldown_of(with_modifier("cooldown", amount), 0, Skill{.cooldown = 3}), rounds);
    Scenario scene = with_modifier("status_turns", amount);
    EXPECT_EQ(try_skill(scene, spec::aimed("foe", spec::inflict("tag"))).first<StatusGained>().status.turns,
              rounds);
  }
}

TEST(Modifiers, PercentagesChangeDamageAndAddUp) {
  Scenario scene = with_modifier("damage_dealt", 30);
  scene.give_passive(0, spec::modifier("damage_dealt", 20));
  EXPECT_EQ(try_skill(scene, spec::aimed("foe", spec::damage(100))).first<Damaged>().amount, 150);
  for (const auto& [amount, harm] : {std::pair{-40, 60}, {-100, 0}, {-300, 0}}) {
    Scenario target = with_modifier("damage_taken", amount);
    hurt_first_hero(target, spec::damage(100));
    EXPECT_EQ(wounds_of(target.hero(0)), harm);
  }
}

TEST(Modifiers, PercentagesChangeHealingOfEverySort) {
  Scenario scene = with_modifier("healing_given", 50);
  scene.hero(1).hit_points = 1;
  EXPECT_EQ(
      try_skill(scene, spec::aimed("ally", R"({"effect": "heal", "dice": "100"})"), 1).first<Healed>().amount,
      150);
  Scenario withered = with_modifier("healing_taken", -100);
  withered.hero(0).hit_points = 1;
  EXPECT_FALSE(
      try_skill(withered, spec::aimed("self", R"({"effect": "heal", "dice": "100"})")).has<Healed>());
  EXPECT_FALSE(
      try_skill(withered, spec::aimed("foe", R"({"effect": "damage", "dice": "9", "leeches": true})"))
          .has<Healed>());
}

TEST(Modifiers, ASpellMayBeFreeInAFightButNeverOutsideOne) {
  Scenario scene = with_modifier("spell_cost", -100);
  EXPECT_EQ(spell_cost(with_modifier("spell_cost", -50), 0, Spell{.cost = 10}), 5);
  EXPECT_EQ(spell_cost(scene, 0, Spell{.cost = 10}), 0);
  scene.state.fight.reset();
  EXPECT_EQ(spell_cost(scene, 0, Spell{.cost = 10}), 1);
}

TEST(Modifiers, PercentagesChangeTheChancesOfAStatusAndOfRunning) {
  Scenario scene = with_modifier("status_chance", 50);
  EXPECT_EQ(landing_chance(scene, source_of(scene, HeroRef{0}), FoeRef{{"dummy"}}, 40), 60);
  scene.tuning().flee_chance = 0;
  const int before = flee_chance(scene);
  scene.give_passive(0, spec::modifier("flee_chance", -20));
  EXPECT_EQ(flee_chance(scene), before - 20);
}

TEST(Modifiers, ThePartysOwnCountARelicOnceAndEachStandingHero) {
  Scenario scene = arena();
  scene.define("monsters", "purse", R"("gold": "100", "experience": 60)");
  scene.define(
      "relics", "charm",
      R"("modifiers": [{"change": "gold", "by": 50}, {"change": "experience", "by": 100}, {"change": "prices", "by": -20}])");
  const int full_price = lesson_price(scene, 0);
  scene.state.party.relics = {{"charm"}};
  EXPECT_EQ(lesson_price(scene, 0), full_price * 80 / 100);
  for (const int hero : {1, 2}) scene.give_passive(hero, spec::modifier("gold", 10));
  scene.afflict(2, "stoned");
  scene.meet({{"purse", 1}});
  const Story story = try_skill(scene, spec::aimed("foe", spec::damage(1000)));
  EXPECT_EQ(story.first<GoldGained>().amount, 160);
  EXPECT_EQ(story.first<ExperienceGained>().amount, 24);
}

TEST(Modifiers, AKeenPartySurprisesWanderers) {
  Scenario scene = arena();
  scene.give_passive(0, spec::modifier("surprise_chance", 100));
  const State start = scene.state;
  for (int seed = 0; seed < 10; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    Play play{scene.world, scene.state};
    start_wandering_fight(play, Encounter::wanderers);
    EXPECT_EQ(scene.state.fight.value().surprise, Surprise::monsters);
  }
}

TEST(Conditions, EachPartHoldsOnlyWhenItShould) {
  // A hurt, tagged leader uses a skill of fire in round 1, on the lone dummy of the second rank.
  const std::vector<std::pair<std::string, bool>> cases{
      {R"("element": "fire")", true},
      {R"("element": "cold")", false},
      {R"("by": "skill")", true},
      {R"("by": "weapon")", false},
      {R"("skill": "flare")", true},
      {R"("skill": "idle")", false},
      {R"("status": "tag")", false},
      {R"("until_round": 1)", true},
      {R"("from_round": 2)", false},
      {R"("self": {"has": "tag"})", true},
      {R"("self": {"lacks": "tag"})", false},
      {R"("self": {"below": 51, "at_least": 50})", true},
      {R"("self": {"below": 50})", false},
      {R"("self": {"at_least": 51})", false},
      {R"("self": {"row": "front", "family": "humanoid"})", true},
      {R"("other": {"row": "front"})", false},
      {R"("other": {"family": "undead"})", false},
      {R"("self": {"is": ["leader", "afflicted", "ranged"], "is_not": ["guarding", "hidden", "helpless", "targeted", "alone", "has_shield"]})",
       true},
      {R"("other": {"is": ["alone", "leader"], "is_not": ["boss", "winding_up", "ranged", "afflicted"]})",
       true},
      {R"("other": {"is": ["alone", "boss"]})", false},
      {R"("self": {"is_not": ["hidden", "leader"]})", false}};
  Scenario base = arena_with_dummies(2);
  base.teach(0, "flare", spec::aimed("foe", spec::damage(10, "fire")));
  base.hero(0).hit_points = 500;
  base.afflict(0, "tag");
  for (const auto& [condition, is_met] : cases) {
    Scenario scene = base;
    scene.give_passive(0, spec::modifier("damage_dealt", 100, fmt::format(R"("if": {{{}}})", condition)));
    play_orders(scene, {{0, order::UseSkill{{"flare"}, 1}}});
    EXPECT_EQ(wounds_of(scene.foe(1)), is_met ? 20 : 10) << condition;
  }
}

TEST(Conditions, AClauseIsTestedBeforeItsPowersOwnEffects) {
  Scenario scene = arena_with_dummies(1, 2);
  afflict_foe(scene, scene.foe(0, 1), "tag");
  try_skill(
      scene,
      spec::aimed(
          "rank", spec::inflict("tag"),
          fmt::format(R"("also": [{{"if": {{"other": {{"has": "tag"}}}}, "to": "other", "effects": [{}]}}])",
                      spec::damage(9))));
  EXPECT_EQ(wounds_of(scene.foe(0, 0)), 0);
  EXPECT_EQ(wounds_of(scene.foe(0, 1)), 9);
}

TEST(SpecialRules, DisarmedStopsSkillsAndAbilitiesButNotAttacks) {
  Scenario scene = with_rule("disarmed");
  EXPECT_EQ(why_not(scene, 0, order::UseSkill{{"idle"}}), Refusal::disarmed);
  EXPECT_EQ(why_not(scene, 0, order::FightRank{0}), std::nullopt);
  afflict_foe(scene, scene.foe(), "odd");
  EXPECT_TRUE(play_orders(scene).has(CombatAction::fizzles));
  EXPECT_TRUE(play_orders(scene).has<Attacked>());
}

TEST(SpecialRules, PinnedStopsSwapsAndRunningOnEitherSide) {
  Scenario scene = with_rule("pinned");
  EXPECT_EQ(why_not(scene, 0, order::Swap{1}), Refusal::pinned);
  EXPECT_EQ(why_not(scene, 1, order::Swap{0}), Refusal::pinned);
  EXPECT_EQ(why_not(scene, 1, order::Run{}), Refusal::held);
  afflict_foe(scene, scene.foe(), "odd");
  for (const int rank : {0, 1}) scene.state.fight->ranks[rank].intent = {IntentKind::flee};
  play_orders(scene);
  EXPECT_FALSE(scene.foe(0).gone);
  EXPECT_TRUE(scene.foe(1).gone);
}

TEST(SpecialRules, WhatAbsorbsIsUsedUpBeforeHitPoints) {
  Scenario scene = with_rule("absorbs");
  hurt_first_hero(scene, spec::damage(20));
  EXPECT_EQ(wounds_of(scene.hero(0)), 0);
  hurt_first_hero(scene, spec::damage(20));
  EXPECT_EQ(wounds_of(scene.hero(0)), 10);
  EXPECT_TRUE(scene.hero(0).statuses.empty());
}

TEST(SpecialRules, ReachLetsAMeleeWeaponStrikeAnyRank) {
  Scenario scene = with_rule("reach");
  for (const int hero : {0, 1}) scene.wear(hero, "club");
  EXPECT_EQ(why_not(scene, 0, order::FightRank{2}), std::nullopt);
  EXPECT_EQ(why_not(scene, 1, order::FightRank{2}), Refusal::out_of_reach);
}

TEST(SpecialRules, EnduresSurvivesOneKillingBlowOfEitherSort) {
  for (const std::string& blow : {spec::damage(5000), std::string{R"({"effect": "slay"})"}}) {
    Scenario scene = with_rule("endures");
    hurt_first_hero(scene, blow);
    EXPECT_EQ(scene.hero(0).hit_points, 1);
    hurt_first_hero(scene, blow);
    EXPECT_TRUE(scene.hero(0).statuses.is_dead());
  }
}

TEST(SpecialRules, BloodMagicPaysForMissingSpellPointsButNeverWithTheLastHitPoint) {
  EXPECT_EQ(why_not(with_rule("reach"), 0, order::Cast{{"zap"}, 0}), Refusal::no_spell_points);
  Scenario scene = with_rule("blood_magic");
  play_orders(scene, {{0, order::Cast{{"zap"}, 0}}});
  EXPECT_EQ(scene.hero(0).spell_points, 0);
  EXPECT_EQ(wounds_of(scene.hero(0)), 12);
  scene.hero(0).hit_points = 20;
  EXPECT_EQ(why_not(scene, 0, order::Cast{{"zap"}, 0}), Refusal::too_hurt);
}

TEST(SpecialRules, GuardsOnSwapGuardsOnlyTheHeroWhoGaveTheOrder) {
  Scenario scene = with_rule("guards_on_swap");
  EXPECT_EQ(play_orders(scene, {{0, order::Swap{4}}}).first<Acted>().who, CombatantRef{HeroRef{4}});
  EXPECT_FALSE(play_orders(scene, {{0, order::Swap{4}}}).has(CombatAction::guards));
}

TEST(SpecialRules, StaysHiddenKeepsAHeroHiddenAfterHalfOfItsAttacks) {
  Scenario scene = with_rule("stays_hidden");
  scene.state.fight->stances[0].hidden = true;
  const State start = scene.state;
  int hidden = 0;
  for (int seed = 0; seed < 200; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    play_orders(scene, {{0, order::FightRank{0}}});
    hidden += scene.state.fight->stances[0].hidden ? 1 : 0;
  }
  EXPECT_NEAR(hidden, 100, 35);
}

}  // namespace

}  // namespace delvewick::game
