#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

// A fight against a plain kind whose every number the test knows.
Scenario duel_with(int count, int ranks = 1, const Defences& defences = {}) {
  Scenario scene;
  scene.set_depth(5);
  scene.toughen_party();
  scene.world.content.monsters.put({.id = {"dummy"},
                                    .family = Family::undead,
                                    .level = 3,
                                    .hit_points = {.bonus = 500},
                                    .armour_class = 4,
                                    .experience = 600,
                                    .gold = {.bonus = 7},
                                    .group = {.bonus = 4},
                                    .passive = {.defences = defences},
                                    .attacks = {{"prods", {.bonus = 10}}}});
  scene.meet(std::vector<GroupMembers>(ranks, {"dummy", count}));
  return scene;
}

SpellId teach_mage(Scenario& scene, const Power& power) {
  scene.world.content.spells.put({.id = {"trial"}, .cost = 1, .power = power});
  scene.hero(Scenario::mage).spells = {{"trial"}};
  return {"trial"};
}

std::vector<Attacked> attacks_by_heroes(const Story& story) {
  std::vector<Attacked> attacks = story.all<Attacked>();
  std::erase_if(attacks, [](const Attacked& attack) { return is<FoeRef>(attack.attacker); });
  return attacks;
}

TEST(Combat, HitChancesFollowTheFormulasWithinTheirLimits) {
  Scenario scene = duel_with(1);
  const CombatStats combat_stats = combat_stats_of(scene.world.content, scene.hero(0));
  EXPECT_EQ(hit_chance(scene, 0, 0), 5 * (combat_stats.attack_bonus + 4 + 2));
  EXPECT_EQ(chance_to_be_hit(scene, 0, 0), 5 * (3 + combat_stats.armour_class));
  scene.state.fight->stances[0].boosts.stats = {{50, 50}};
  EXPECT_EQ(hit_chance(scene, 0, 0), 95);
  EXPECT_EQ(chance_to_be_hit(scene, 0, 0), 5);
}

TEST(Combat, BlowsLandAsOftenAsTheScreenSays) {
  Scenario scene = duel_with(1);
  const State start = scene.state;
  const int chance = hit_chance(scene, 0, 0);
  int hits = 0;
  for (int seed = 0; seed < 500; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    hits += attacks_by_heroes(scene.round(0, order::FightRank{0})).at(0).hits;
  }
  EXPECT_NEAR(hits, 5 * chance, 35);
}

TEST(Combat, GuardingAndTheShieldBlessingLowerArmourClass) {
  Scenario scene = duel_with(1);
  const int bare = armour_class(scene, 0);
  scene.state.fight->stances[0].guarding = true;
  scene.state.party.blessings[Blessing::shield] = 5;
  EXPECT_EQ(armour_class(scene, 0), bare - scene.tuning().guard_armour - scene.tuning().shield_armour);
  EXPECT_TRUE(scene.round().has(CombatAction::guards));
  EXPECT_FALSE(scene.state.fight->stances[0].guarding);
}

TEST(Combat, TheBackRowAndFarRanksNeedReach) {
  Scenario scene = duel_with(1, 3);
  scene.wear(Scenario::mage, "dagger");
  EXPECT_EQ(why_not(scene, Scenario::mage, OrderKind::fight), Refusal::out_of_reach);
  EXPECT_EQ(default_order(scene, Scenario::mage), Order{order::Guard{}});
  EXPECT_EQ(why_not(scene, 0, order::FightRank{1}), std::nullopt);
  EXPECT_EQ(why_not(scene, 0, order::FightRank{2}), Refusal::out_of_reach);
  EXPECT_EQ(why_not(scene, Scenario::thief, order::FightRank{2}), std::nullopt);
}

TEST(Combat, TheBackRowStepsUpWhenTheFrontFalls) {
  Scenario scene;
  EXPECT_FALSE(in_front_row(scene.state.party, 3));
  scene.afflict(1, "stoned");
  EXPECT_TRUE(in_front_row(scene.state.party, 3));
  EXPECT_FALSE(in_front_row(scene.state.party, 4));
}

TEST(Combat, RanksAreLimitedByDepth) {
  for (const auto& [depth, ranks] : {std::pair{1, 2}, {2, 3}, {3, 4}, {9, 4}}) {
    Scenario scene;
    scene.set_depth(depth);
    MonsterKind leader = scene.world.content.monsters[{"bat"}];
    leader.escorts.assign(5, {leader.id, leader.group});
    scene.world.content.monsters.put(leader);
    scene.place_group({3, 0}, "bat", Activity::sleeping);
    scene.step(Direction::east);
    EXPECT_EQ(scene.state.fight->ranks.size(), ranks);
  }
}

TEST(Combat, AttacksOnARankThatHasDiedMoveToTheNext) {
  Scenario scene = duel_with(1, 2);
  scene.state.fight->stances[Scenario::mage].boosts.stats[Stat::speed] = 100;
  const SpellId spell = teach_mage(scene, {Aim::foe, {effect::Damage{{.dice = {.bonus = 500}}}}});
  std::vector<Order> orders(6, order::FightRank{0});
  orders[Scenario::mage] = order::Cast{spell, 0};
  const std::vector<Attacked> attacks = attacks_by_heroes(scene.run(FightRound{orders}));
  ASSERT_EQ(attacks.size(), 5);
  for (const Attacked& attack : attacks) EXPECT_EQ(std::get<FoeRef>(attack.target).rank, 1);
  EXPECT_EQ(repeated_orders(scene, orders)[Scenario::mage], (Order{order::Cast{spell, 1}}));
}

TEST(Combat, ResistanceHalvesDamageAndWeaknessAddsHalf) {
  for (const auto& [element, damage] :
       {std::pair{Element::fire, 20}, {Element::cold, 60}, {Element::acid, 40}}) {
    Scenario scene = duel_with(1, 1, {.resists = {Element::fire}, .weak_to = {Element::cold}});
    const SpellId spell =
        teach_mage(scene, {Aim::foe, {effect::Damage{{.dice = {.bonus = 37}, .per_level = 3}, element}}});
    scene.round(Scenario::mage, order::Cast{spell, 0});
    EXPECT_EQ(scene.foe().hit_points, 500 - damage);
  }
}

TEST(Combat, APowerForOneFamilySparesOthers) {
  Scenario scene = duel_with(1);
  const SpellId spell =
      teach_mage(scene, {Aim::foe, {effect::Damage{{.dice = {.bonus = 9}}}}, Family::dragon});
  EXPECT_EQ(scene.round(Scenario::mage, order::Cast{spell, 0}).first<EffectResisted>().by, Defence::immunity);
}

TEST(Combat, ABaneDoublesDamageAndAnAmbushMultipliesIt) {
  Scenario scene = duel_with(1);
  scene.world.content.items.put({.id = {"bane"},
                                 .category = Category::weapon,
                                 .weapon = {.damage = {.bonus = 10}, .reach = true, .bane = Family::undead}});
  scene.wear(Scenario::thief, "bane");
  const auto first_wound = [&](bool hidden) {
    scene.foe().hit_points = 500;
    while (scene.foe().hit_points == 500) {
      scene.state.fight->stances[Scenario::thief].hidden = hidden;
      scene.round(Scenario::thief, order::FightRank{0});
    }
    return 500 - scene.foe().hit_points;
  };
  EXPECT_EQ(first_wound(false), 20);
  EXPECT_EQ(first_wound(true), 20 * scene.tuning().ambush_damage_percent / 100);
  EXPECT_FALSE(scene.state.fight->stances[Scenario::thief].hidden);
}

TEST(Combat, AHiddenHeroIsLeftAlone) {
  Scenario scene = duel_with(6);
  EXPECT_EQ(why_not(scene, 0, OrderKind::hide), Refusal::lacks_talent);
  scene.round(0, order::Swap{Scenario::thief});
  ASSERT_EQ(scene.hero(0).hero_class.name, "thief");
  while (!scene.round(0, order::Hide{}).has(CombatAction::hides))
    EXPECT_FALSE(scene.state.fight->stances[0].hidden);
  const int health = scene.hero(0).hit_points;
  for (int round = 0; round < 10; ++round) scene.round();
  EXPECT_EQ(scene.hero(0).hit_points, health);
}

TEST(Combat, FightersGainSwingsAndNinjasKillOutright) {
  Scenario scene = duel_with(1);
  scene.train_party(12);
  EXPECT_GT(attacks_by_heroes(scene.round(0, order::FightRank{0})).at(0).swings, 1);
  scene.hero(0).hero_class = {"ninja"};
  scene.foe().hit_points = scene.foe().max_hit_points = 100'000;
  EXPECT_TRUE(scene.fight_it_out().has(CombatAction::strikes_vitals));
}

TEST(Combat, PriestsDispelOnlyTheUndeadForHalfTheExperience) {
  Scenario scene = duel_with(1);
  while (scene.state.fight) scene.round(Scenario::priest, order::Dispel{0});
  EXPECT_EQ(scene.hero(0).experience, 50);
  scene.define("monsters", "biter");
  scene.meet({{"biter", 1}});
  EXPECT_EQ(why_not(scene, Scenario::priest, OrderKind::dispel), Refusal::not_undead);
}

TEST(Combat, VictoryGivesExperienceToTheStandingAndGold) {
  Scenario scene = duel_with(1);
  scene.tuning().chest_chance = 100;
  scene.foe().hit_points = 1;
  scene.afflict(5, "stoned");
  const int gold = scene.state.party.gold;
  const Story story = scene.fight_it_out();
  EXPECT_EQ(scene.hero(0).experience, 120);
  EXPECT_EQ(scene.hero(5).experience, 0);
  EXPECT_EQ(scene.state.party.gold, gold + 7);
  EXPECT_TRUE(story.has<ChestFound>());
  EXPECT_TRUE(scene.level().monsters.empty());
}

TEST(Combat, SleepersAndThoseFacingAwayLoseTheFirstRound) {
  for (const bool asleep : {true, false}) {
    Scenario scene;
    scene.define("monsters", "biter");
    MonsterGroup& group =
        scene.place_group({3, 0}, "biter", asleep ? Activity::sleeping : Activity::guarding);
    if (!asleep) group.facing = east;
    EXPECT_EQ(scene.step(east).first<FightBegan>().surprise, Surprise::monsters);
    EXPECT_EQ(flee_chance(scene), 100);
    const Story first = scene.round();
    EXPECT_FALSE(first.has<Attacked>() || first.has<AbilityUsed>());
    const Story second = scene.round();
    EXPECT_TRUE(second.has<Attacked>() || second.has<AbilityUsed>());
  }
}

TEST(Combat, RunningLeavesTheSurvivorsOnTheMapAndGivesAHeadStart) {
  Scenario scene = duel_with(3);
  scene.foe() = {0, 500, {Life::dead}};
  while (scene.state.fight) scene.round(0, order::Run{});
  EXPECT_THAT(scene.level().monsters.at(0).members, testing::ElementsAre(GroupMembers{"dummy", 2}));
  for (int turn = 0; turn < scene.tuning().escape_turns; ++turn)
    EXPECT_FALSE(scene.run(Search{}).has<FightBegan>());
  EXPECT_EQ(scene.run(Search{}).first<FightBegan>().ranks.at(0).foes.size(), 2);
}

TEST(Combat, TwoHeroesCannotClaimTheLastPotion) {
  Scenario scene = duel_with(1);
  std::vector<Order> orders(6, order::Guard{});
  orders[0] = orders[1] = order::UseItemInFight{InBag{scene.give("fire_flask")}, 0};
  EXPECT_EQ(scene.run(FightRound{orders}).refusal(), Refusal::no_charges);
  EXPECT_EQ(scene.run(FightRound{}).refusal(), Refusal::wrong_order_count);
  EXPECT_EQ(scene.step(west).refusal(), Refusal::in_fight);
}

TEST(Statuses, TheHelplessDoNothingAndAreEasyToHit) {
  for (const char* status : {"asleep", "paralysed"}) {
    Scenario scene = duel_with(1);
    scene.afflict(Scenario::thief, status);
    EXPECT_EQ(chance_to_be_hit(scene, Scenario::thief, 0), 95);
    EXPECT_THAT(legal_orders(scene, Scenario::thief), testing::ElementsAre(Order{order::Guard{}}));
    EXPECT_TRUE(attacks_by_heroes(scene.round(Scenario::thief, order::FightRank{0})).empty());
  }
}

TEST(Statuses, RepeatingOrdersSetsAWokenHeroFightingAgain) {
  Scenario scene = duel_with(1);
  scene.afflict(0, "asleep");
  const std::vector<Order> while_asleep = repeated_orders(scene);
  scene.hero(0).statuses = {};
  EXPECT_EQ(repeated_orders(scene, while_asleep)[0], Order{order::FightRank{0}});
}

TEST(Statuses, FearConfusionSilenceAndPoisonEachHinder) {
  Scenario scene = duel_with(1);
  const int steady = hit_chance(scene, 0, 0);
  scene.afflict(0, "afraid");
  scene.afflict(1, "confused");
  for (const char* status : {"silenced", "poisoned"}) scene.afflict(Scenario::mage, status);
  for (Hero& hero : scene.state.party.heroes) {
    for (ActiveStatus& status : hero.statuses.active) status.turns = 99;
  }
  EXPECT_LT(hit_chance(scene, 0, 0), steady);
  EXPECT_EQ(why_not(scene, Scenario::mage, OrderKind::spell), Refusal::silenced);
  bool cowered = false;
  bool flailed = false;
  for (int round = 0; round < 25; ++round) {
    const Story story = scene.round();
    cowered = cowered || story.has(CombatAction::cowers);
    flailed = flailed || story.has(CombatAction::flails);
    EXPECT_EQ(story.all<Damaged>().back().element, Element::poison);
  }
  EXPECT_TRUE(cowered);
  EXPECT_TRUE(flailed);

  while (scene.state.fight) scene.round(2, order::Run{});
  EXPECT_TRUE(scene.hero(0).statuses.empty());
  EXPECT_THAT(scene.hero(Scenario::mage).statuses.active,
              testing::ElementsAre(testing::Field(&ActiveStatus::kind, StatusId{"poisoned"})));
}

TEST(Statuses, WornGearGivesItsImmunity) {
  Scenario scene = duel_with(1);
  scene.wear(0, "mirror_shield");
  const SpellId spell = teach_mage(scene, {Aim::allies, {effect::Inflict{{"stoned"}}}});
  scene.round(Scenario::mage, order::Cast{spell, 0});
  EXPECT_TRUE(scene.hero(0).statuses.empty());
  EXPECT_TRUE(scene.hero(1).statuses.has({"stoned"}));
}

TEST(Combat, AFightInWhichNobodyCanActStillEnds) {
  Scenario scene = duel_with(1);
  scene.define("statuses", "frozen", R"("turns": 0, "rules": ["helpless"])");
  afflict_foe(scene, scene.foe(), "frozen");
  for (int hero = 0; hero < largest_party; ++hero) scene.afflict(hero, "frozen");
  EXPECT_EQ(scene.fight_it_out().first<FightEnded>().result, FightResult::stalemate);
}

TEST(Combat, EventsCarryTheHitPointsThatAPlaybackNeeds) {
  Scenario scene = duel_with(3);
  std::vector<int> shown(6, 1000);
  for (int round = 0; round < 5; ++round) {
    for (const Damaged& wound : scene.run(FightRound{repeated_orders(scene)}).all<Damaged>()) {
      const auto* hero = std::get_if<HeroRef>(&wound.target);
      if (!hero) continue;
      shown[hero->index] -= wound.amount;
      EXPECT_EQ(shown[hero->index], wound.hit_points_left);
    }
  }
  for (int hero = 0; hero < 6; ++hero) EXPECT_EQ(shown[hero], scene.hero(hero).hit_points);
}

}  // namespace
}  // namespace delvewick::game
