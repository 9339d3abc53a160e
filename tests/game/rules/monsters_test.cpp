#include <map>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/digest.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

// A party that can take any beating, with something for every thief and drainer.
Scenario sparring_party() {
  Scenario scene;
  scene.set_depth(10);
  scene.train_party(6);
  for (Hero& hero : scene.state.party.heroes) {
    hero.max_hit_points = hero.hit_points = 5000;
    hero.experience += 500;
    hero.race = {"human"};
  }
  scene.wear(0, "chain_mail");
  scene.wear(1, "chain_mail");
  scene.state.party.bag.clear();
  scene.give("ration", 9);
  scene.give("dagger", 9);
  return scene;
}

void make_endless(Foe& foe) { foe.hit_points = foe.max_hit_points = 10'000; }

TEST(Monsters, EachKindDoesWhatItsDescriptionSays) {
  const std::map<std::string, std::string> expected{
      {"bat", "hero:+confused"},
      {"snake", "hero:+poisoned"},
      {"kobold", "joined:kobold flees"},
      {"emu", "phase:0 hero:physical"},
      {"cave_rat", "stole:ration flees"},
      {"slime", "joined:slime hero:acid"},
      {"hobgoblin", "foe:attack+ foe:damage+"},
      {"fungus", "hero:+asleep hero:+poisoned"},
      {"aquator", "hero:rusted"},
      {"spider", "hero:+paralysed hero:+poisoned"},
      {"rattlesnake", "hero:+afraid hero:+poisoned"},
      {"ice_monster", "hero:cold hero:+paralysed"},
      {"orc", "hero:physical"},
      {"quagga", "phase:0 hero:physical flees"},
      {"leprechaun", "stole:gold flees"},
      {"flytrap", "hero:speed-"},
      {"centaur", "phase:0 hero:physical"},
      {"nymph", "hero:+asleep stole:dagger flees"},
      {"skeleton", "rises"},
      {"zombie", "hero:+paralysed"},
      {"yeti", "hero:cold foe:damage+"},
      {"ghost", "hero:cold hero:+afraid"},
      {"xeroc", "hero:physical"},
      {"troll", "foe:healed"},
      {"medusa", "hero:+stoned hero:+poisoned"},
      {"phantom", "hero:shadow"},
      {"specter", "hero:points- hero:+silenced"},
      {"wraith", "hero:drained"},
      {"griffin", "phase:0 hero:physical"},
      {"vampire", "hero:shadow foe:healed hero:+confused"},
      {"ur_vile", "hero:shock hero:attack-"},
      {"fire_imp", "phase:0 hero:fire flees"},
      {"dragon", "hero:fire"},
      {"ember_beast", "hero:fire"},
      {"lava_spawn", "phase:0 hero:fire"},
      {"golem", "hero:speed-"},
      {"ash_demon", "hero:attack- joined:fire_imp"},
      {"jabberwock", "hero:+dead hero:+confused"},
      {"crystal_matriarch", "hero:+paralysed phase:1 joined:spider phase:2 foe:armour- foe:speed+"},
      {"barrow_king", "hero:+afraid phase:1 joined:skeleton phase:2 foe:attack+ hero:shadow foe:healed"},
      {"forge_tyrant", "phase:1 joined:ember_beast hero:fire phase:2 foe:armour- foe:damage+"},
  };
  Scenario scene = sparring_party();
  const State start = scene.state;
  for (const MonsterKind& kind : shipped_content().monsters) {
    SCOPED_TRACE(kind.id.name);
    ASSERT_TRUE(expected.contains(kind.id.name));
    Digest seen;
    for (int seed = 0; seed < 40 && !missing_from(seen, expected.at(kind.id.name)).empty(); ++seed) {
      scene.state = start;
      scene.reseed(seed);
      scene.meet({{kind.id.name, kind.is_boss() ? 1 : 3}});
      // The first rounds are the monsters', so that even the frailest show what they can do.
      for (int round = 0; scene.state.fight; ++round) {
        const Story story = round < 2 ? scene.round() : scene.run(FightRound{repeated_orders(scene)});
        seen.merge(digest_of(story.events()));
      }
    }
    EXPECT_EQ(missing_from(seen, expected.at(kind.id.name)), "");
  }
}

TEST(Monsters, OnlyRangedKindsAttackFromAFarRankOrReachTheBackRow) {
  Scenario scene = sparring_party();
  scene.meet({{"zombie", 1}, {"zombie", 1}, {"zombie", 3}, {"orc", 3}});
  bool back_row_shot = false;
  for (int round = 0; round < 6; ++round) {
    for (const Attacked& attack : scene.round().all<Attacked>()) {
      const int rank = std::get<FoeRef>(attack.attacker).rank;
      const bool at_back_row = std::get<HeroRef>(attack.target).index >= row_size;
      EXPECT_NE(rank, 2);
      EXPECT_TRUE(rank == 3 || !at_back_row);
      back_row_shot = back_row_shot || at_back_row;
    }
  }
  EXPECT_TRUE(back_row_shot);
}

TEST(Monsters, FliersAreHarderToHitOnlyWithoutReach) {
  Scenario scene;
  scene.meet({{"bat", 1}});
  Scenario grounded = scene;
  MonsterKind bat = scene.world.content.monsters[{"bat"}];
  bat.traits = {};
  grounded.world.content.monsters.put(bat);
  EXPECT_EQ(hit_chance(scene, Scenario::fighter, 0),
            hit_chance(grounded, Scenario::fighter, 0) - scene.tuning().flying_penalty);
  EXPECT_EQ(hit_chance(scene, Scenario::thief, 0), hit_chance(grounded, Scenario::thief, 0));
}

TEST(Monsters, TrueSightShowsTheUnseenAndTakesAwayTheirAdvantage) {
  Scenario scene = sparring_party();
  scene.place_group({4, 0}, "phantom", Activity::sleeping);
  EXPECT_TRUE(groups_in_view(scene, cells_in_view(scene)).empty());
  scene.meet({{"phantom", 1}});
  const int blind = hit_chance(scene, 0, 0);
  scene.state.party.blessings[Blessing::true_sight] = 10;
  EXPECT_EQ(hit_chance(scene, 0, 0), blind + scene.tuning().unseen_penalty);
  EXPECT_EQ(groups_in_view(scene, cells_in_view(scene)).size(), 1);
}

TEST(Monsters, AMimicPosesAsAChestAndSurprisesWhoeverOpensIt) {
  Scenario scene = sparring_party();
  scene.place_group({3, 0}, "xeroc");
  EXPECT_TRUE(groups_in_view(scene, cells_in_view(scene)).at(0).poses_as_chest);
  EXPECT_FALSE(scene.run(Search{}).has<FightBegan>());
  EXPECT_EQ(use_here(scene), UseAction::open_chest);
  const Story story = scene.run(Use{});
  EXPECT_EQ(story.first<FightBegan>().encounter, Encounter::mimic);
  EXPECT_EQ(story.first<FightBegan>().surprise, Surprise::party);
  EXPECT_TRUE(story.has<Attacked>());
}

TEST(Monsters, NobodyRunsFromAHolderUntilItIsHelpless) {
  Scenario scene = sparring_party();
  EXPECT_TRUE(scene.meet({{"flytrap", 1}}).has(CombatAction::is_held));
  EXPECT_EQ(scene.round(0, order::Run{}).refusal(), Refusal::held);
  scene.foe().statuses.add(Status::paralysed);
  EXPECT_EQ(why_not(scene, 0, order::Run{}), std::nullopt);
}

TEST(Monsters, FireStopsATrollRegenerating) {
  Scenario scene = sparring_party();
  scene.meet({{"troll", 1}});
  make_endless(scene.foe());
  scene.foe().hit_points = 500;
  EXPECT_TRUE(scene.round().has<Healed>());
  EXPECT_FALSE(scene.round(0, order::UseItemInFight{InBag{scene.give("fire_flask")}, 0}).has<Healed>());
  EXPECT_TRUE(scene.round().has<Healed>());
}

TEST(Monsters, ABurnedSkeletonStaysDown) {
  Scenario scene = sparring_party();
  scene.meet({{"skeleton", 6}});
  for (Foe& foe : scene.state.fight->ranks[0].foes) foe.hit_points = 1;
  const Story story = scene.round(0, order::UseItemInFight{InBag{scene.give("fire_flask")}, 0});
  EXPECT_FALSE(story.has(CombatAction::rises));
  EXPECT_EQ(story.first<FightEnded>().result, FightResult::won);
}

TEST(Monsters, SilenceStopsSpellsButNotBlows) {
  Scenario scene = sparring_party();
  scene.tuning().recovery_chance = 0;
  scene.meet({{"ur_vile", 1}});
  scene.foe().statuses.add(Status::silenced);
  for (int round = 0; round < 20; ++round) {
    const Story story = scene.round();
    EXPECT_FALSE(story.has<AbilityUsed>());
    EXPECT_TRUE(story.has<Attacked>());
  }
}

TEST(Monsters, MagicResistanceTurnsSpellsButNotFlasks) {
  Scenario scene = sparring_party();
  MonsterKind golem = scene.world.content.monsters[{"golem"}];
  golem.magic_resistance = 100;
  scene.world.content.monsters.put(golem);
  scene.meet({{"golem", 1}});
  EXPECT_EQ(scene.round(Scenario::mage, order::Cast{{"spark"}, 0}).first<EffectResisted>().by,
            Defence::magic_resistance);
  scene.round(0, order::UseItemInFight{InBag{scene.give("fire_flask")}, 0});
  EXPECT_LT(scene.foe().hit_points, scene.foe().max_hit_points);
}

TEST(Monsters, RustSparesArmourThatIsNotIron) {
  Scenario scene = sparring_party();
  scene.wear(1, "crystal_mail");
  scene.meet({{"aquator", 6}});
  for (int round = 0; round < 50; ++round) scene.round();
  EXPECT_LT(scene.hero(0).gear[Slot::armour]->details.enchantment, 0);
  EXPECT_EQ(scene.hero(1).gear[Slot::armour]->details.enchantment, 0);
}

TEST(Monsters, DrainingNeverTakesALevel) {
  Scenario scene = sparring_party();
  scene.meet({{"wraith", 6}});
  for (int round = 0; round < 30; ++round) scene.round();
  EXPECT_EQ(scene.hero(0).level, 6);
  EXPECT_EQ(scene.hero(0).experience, experience_for_level(scene.world.content, 6));
}

TEST(Monsters, AThiefFleesAcrossTheMapAndGivesUpItsLootWhenCornered) {
  Scenario scene = sparring_party();
  scene.state.party.gold = 1000;
  scene.meet({{"leprechaun", 1}});
  while (scene.state.fight) scene.round();
  const int stolen = 1000 - scene.state.party.gold;
  ASSERT_GT(stolen, 0);
  ASSERT_EQ(scene.level().monsters.size(), 1);
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::fleeing);

  while (!scene.state.fight) scene.step(Direction::east);
  scene.foe().statuses.add(Status::paralysed);
  scene.tuning().recovery_chance = 0;
  EXPECT_EQ(scene.fight_it_out().all<GoldGained>().back().amount, stolen);
  EXPECT_GE(scene.state.party.gold, 1000);
}

TEST(Monsters, OnlySoManyReinforcementsCome) {
  Scenario scene = sparring_party();
  scene.tuning().most_reinforcements = 2;
  scene.meet({{"kobold", 3}});
  for (int round = 0; round < 50; ++round) scene.round();
  EXPECT_EQ(scene.state.fight->ranks[0].foes.size(), 5);
}

TEST(Bosses, EnterEachPhaseOnceAndCannotBeSlainOrDispelled) {
  Scenario scene = sparring_party();
  scene.hero(Scenario::priest).spells.push_back({"death_word"});
  scene.meet({{"barrow_king", 1}});
  EXPECT_EQ(why_not(scene, Scenario::priest, order::Dispel{0}), Refusal::not_undead);
  EXPECT_TRUE(digest_of(scene.round(Scenario::priest, order::Cast{{"death_word"}, 0}).events())
                  .contains("foe:immunity"));

  std::vector<int> phases;
  scene.train_party(13);
  while (scene.state.fight) {
    for (const AbilityUsed& used : scene.run(FightRound{repeated_orders(scene)}).all<AbilityUsed>()) {
      if (used.phase > 0) phases.push_back(used.phase);
    }
  }
  EXPECT_THAT(phases, testing::ElementsAre(1, 2));
  EXPECT_EQ(scene.state.run_stats.bosses, 1);
  EXPECT_TRUE(scene.state.chest);
}

TEST(Monsters, GrowTougherInTheEndlessForge) {
  Scenario deep = sparring_party();
  Scenario shallow = deep;
  deep.set_depth(20);
  deep.meet({{"golem", 1}});
  shallow.meet({{"golem", 1}});
  EXPECT_GT(deep.foe().max_hit_points, 2 * shallow.foe().max_hit_points);
  EXPECT_GT(deep.foe().boosts.stats[Stat::damage], 0);
}

}  // namespace
}  // namespace delvewick::game
