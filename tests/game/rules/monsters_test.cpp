#include <map>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"
#include "tests/game/rules/digest.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

// A party that can take any beating, with something for every thief and drainer.
Scenario sparring_party() {
  Scenario scene = arena();
  scene.set_depth(10);
  scene.train_party(6);
  for (Hero& hero : scene.state.party.heroes) {
    hero.max_hit_points = hero.hit_points = 5000;
    hero.experience += 500;
  }
  scene.wear(0, "chain_mail");
  scene.wear(1, "chain_mail");
  scene.state.party.bag.clear();
  scene.give("ration", 9);
  scene.give("dagger", 9);
  return scene;
}

// The first rounds are the monsters', so that even the frailest show what they can do. Then they lose a fifth
// of their health each round, whatever their numbers, and the heroes' blows finish them.
Digest spar_with(Scenario& scene, const MonsterKind& kind) {
  scene.meet({{kind.id.name, kind.is_boss() ? 1 : 3}});
  Digest seen;
  for (int round = 0; scene.state.fight; ++round) {
    const Story story = round < 4 ? play_orders(scene) : scene.run(FightRound{repeated_orders(scene)});
    seen.merge(digest_of(story.events()));
    if (round < 4 || !scene.state.fight) continue;
    for (const CombatantRef& who : all_foes(*scene.state.fight)) {
      Foe& foe = foe_at(scene.state, std::get<FoeRef>(who));
      foe.hit_points = std::max(1, foe.hit_points - foe.max_hit_points / 5);
    }
  }
  return seen;
}

TEST(Monsters, EachKindDoesWhatItsDescriptionSays) {
  const std::map<std::string, std::string> expected{
      {"bat", "wind_up hero:+confused"},
      {"snake", "hero:+poisoned"},
      {"kobold", "foe:+afraid flees"},
      {"emu", "wind_up"},
      {"cave_rat", "stole:ration"},
      {"shield_beetle", "wind_up"},
      {"kobold_shaman", "foe:healed hero:+weakened"},
      {"slime", "joined:slime hero:acid"},
      {"hobgoblin", "foe:+enraged"},
      {"fungus", "foe:+ripe hero:+asleep"},
      {"puffball", "hero:poison"},
      {"oil_slinger", "hero:+oiled hero:+burning"},
      {"aquator", "hero:+wet hero:rusted"},
      {"spider", "hero:+entangled hero:+poisoned"},
      {"rattlesnake", "wind_up hero:+poisoned"},
      {"storm_eel", "hero:shock"},
      {"rat_piper", "joined:cave_rat foe:+confused"},
      {"crystal_crab", "hero:+wet"},
      {"ice_monster", "hero:+chilled"},
      {"orc", "wind_up"},
      {"quagga", "wind_up flees"},
      {"leprechaun", "stole:gold flees"},
      {"glowcap", "foe:healed hero:+blinded"},
      {"delver_mole", "wind_up foe:+exposed"},
      {"flytrap", "hero:+swallowed"},
      {"centaur", "wind_up"},
      {"nymph", "hero:+asleep stole:dagger flees"},
      {"skeleton", "rises"},
      {"zombie", "hero:+withered"},
      {"tomb_warden", "wind_up"},
      {"grave_hound", "hero:+marked"},
      {"yeti", "foe:+enraged hero:cold"},
      {"ghost", "hero:+possessed"},
      {"xeroc", "foe:+iron_skin"},
      {"bloated_corpse", "hero:poison"},
      {"embalmer", "foe:healed foe:+barrier"},
      {"troll", "foe:healed"},
      {"medusa", "hero:+stoned"},
      {"phantom", "hero:shadow"},
      {"necromancer", "joined:skeleton"},
      {"bell_ringer", "hero:+doomed"},
      {"specter", "hero:points- hero:+silenced"},
      {"wraith", "hero:drained reacted:wraith"},
      {"gargoyle", "foe:+stone_wall"},
      {"revenant_duellist", "foe:+countering"},
      {"corpse_candle", "wind_up hero:fire"},
      {"griffin", "wind_up"},
      {"vampire", "foe:healed hero:+confused"},
      {"ur_vile", "hero:+hexed hero:shock"},
      {"fire_imp", "hero:+wildfire"},
      {"bellows_priest", "foe:+stoked"},
      {"dragon", "wind_up hero:fire"},
      {"ember_beast", "foe:+enraged"},
      {"lava_spawn", "hero:fire"},
      {"anvil_guard", "foe:+tempered"},
      {"walking_crucible", "hero:+burning"},
      {"chain_devil", "swapped"},
      {"golem", "wind_up"},
      {"ash_demon", "hero:+blinded joined:fire_imp"},
      {"jabberwock", "wind_up hero:+confused"},
      {"old_hauler", "wind_up"},
      {"mourner", "wind_up hero:shadow"},
      {"drop_hammer", "wind_up hero:fire"},
      {"crystal_matriarch", "joined:spider phase:2 foe:armour-"},
      {"deep_angler", "hero:+wet hero:shock phase:2"},
      {"barrow_king", "joined:skeleton phase:2"},
      {"hollow_abbess", "hero:+doomed phase:2"},
      {"forge_tyrant", "hero:+oiled joined:ember_beast phase:2"},
      {"iron_wyrm", "foe:+overheated phase:2"},
  };
  Scenario scene = sparring_party();
  scene.define("items", "twig", R"("category": "weapon", "damage": "1")");
  for (const int hero : {0, 1, 2}) scene.wear(hero, "twig");
  const State start = scene.state;
  for (const MonsterKind& kind : shipped_content().monsters) {
    SCOPED_TRACE(kind.id.name);
    ASSERT_TRUE(expected.contains(kind.id.name));
    Digest seen;
    for (int seed = 0; seed < 200 && !missing_from(seen, expected.at(kind.id.name)).empty(); ++seed) {
      scene.state = start;
      scene.reseed(seed);
      seen.merge(spar_with(scene, kind));
    }
    EXPECT_EQ(missing_from(seen, expected.at(kind.id.name)), "");
  }
}

TEST(Monsters, OnlyRangedKindsAttackFromAFarRankOrReachTheBackRow) {
  Scenario scene = sparring_party();
  scene.define("monsters", "orc", R"("traits": ["ranged"], "targets": "spread")");
  scene.define("monsters", "zombie", R"("level": 5)");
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
  scene.define("monsters", "bat", R"("traits": ["flying"])");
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
  scene.define("monsters", "phantom", R"("traits": ["unseen"], "armour_class": 5)");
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
  scene.define("monsters", "xeroc", R"("traits": ["mimic", "rooted"])");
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
  scene.define("monsters", "flytrap", R"("traits": ["holds"])");
  EXPECT_TRUE(scene.meet({{"flytrap", 1}}).has(CombatAction::is_held));
  EXPECT_EQ(scene.round(0, order::Run{}).refusal(), Refusal::held);
  afflict_foe(scene, scene.foe(), "paralysed");
  EXPECT_EQ(why_not(scene, 0, order::Run{}), std::nullopt);
}

TEST(Monsters, FireStopsATrollRegenerating) {
  Scenario scene = sparring_party();
  scene.define("monsters", "troll", R"("regeneration": 5)");
  scene.meet({{"troll", 1}});
  scene.foe().hit_points = 500;
  EXPECT_TRUE(scene.round().has<Healed>());
  EXPECT_FALSE(try_skill(scene, spec::aimed("foe", spec::damage(1, "fire"))).has<Healed>());
  EXPECT_TRUE(scene.round().has<Healed>());
}

TEST(Monsters, ABurnedSkeletonStaysDown) {
  Scenario scene = sparring_party();
  scene.define("monsters", "skeleton", R"("traits": ["rises"])");
  scene.meet({{"skeleton", 6}});
  for (Foe& foe : scene.state.fight->ranks[0].foes) foe.hit_points = 1;
  const Story story = scene.round(0, order::UseItemInFight{InBag{scene.give("fire_flask")}, 0});
  EXPECT_FALSE(story.has(CombatAction::rises));
  EXPECT_EQ(story.first<FightEnded>().result, FightResult::won);
}

TEST(Monsters, SilenceStopsSpellsButNotBlows) {
  Scenario scene = sparring_party();
  scene.define(
      "monsters", "ur_vile",
      R"("abilities": [{"verb": "zaps", "spell": true, "aim": "foe", "effects": [{"effect": "damage", "dice": "1"}]}])");
  scene.meet({{"ur_vile", 1}});
  afflict_foe(scene, scene.foe(), "silenced");
  scene.foe().statuses.active[0].turns = 99;
  EXPECT_TRUE(scene.round().has(CombatAction::is_silenced));
  for (int round = 0; round < 20; ++round) {
    const Story story = scene.round();
    EXPECT_FALSE(story.has<AbilityUsed>());
    EXPECT_TRUE(story.has<Attacked>());
  }
}

TEST(Monsters, MagicResistanceTurnsSpellsButNotFlasks) {
  Scenario scene = sparring_party();
  scene.define("monsters", "golem", R"("magic_resistance": 100)");
  scene.meet({{"golem", 1}});
  EXPECT_EQ(scene.round(Scenario::mage, order::Cast{{"spark"}, 0}).first<EffectResisted>().by,
            Defence::magic_resistance);
  scene.round(0, order::UseItemInFight{InBag{scene.give("fire_flask")}, 0});
  EXPECT_LT(scene.foe().hit_points, scene.foe().max_hit_points);
}

TEST(Monsters, RustSparesArmourThatIsNotIron) {
  Scenario scene = sparring_party();
  scene.define("monsters", "aquator",
               R"("abilities": [{"verb": "drips", "aim": "foes", "effects": [{"effect": "rust"}]}])");
  scene.wear(1, "crystal_mail");
  scene.meet({{"aquator", 6}});
  for (int round = 0; round < 50; ++round) scene.round();
  EXPECT_LT(scene.hero(0).gear[Slot::armour]->details.enchantment, 0);
  EXPECT_EQ(scene.hero(1).gear[Slot::armour]->details.enchantment, 0);
}

TEST(Monsters, DrainingNeverTakesALevel) {
  Scenario scene = sparring_party();
  scene.define(
      "monsters", "wraith",
      R"("abilities": [{"verb": "drains", "aim": "foes", "effects": [{"effect": "drain", "essence": "experience", "dice": "70"}]}])");
  scene.meet({{"wraith", 6}});
  for (int round = 0; round < 30; ++round) scene.round();
  EXPECT_EQ(scene.hero(0).level, 6);
  EXPECT_EQ(scene.hero(0).experience, experience_for_level(scene.world.content, 6));
}

TEST(Monsters, AThiefFleesAcrossTheMapAndGivesUpItsLootWhenCornered) {
  Scenario scene = sparring_party();
  scene.define(
      "monsters", "leprechaun",
      R"("hit_points": "5", "abilities": [{"verb": "snatches", "aim": "foe", "effects": [{"effect": "steal", "loot": "gold"}]}])");
  scene.state.party.gold = 1000;
  scene.meet({{"leprechaun", 1}});
  while (scene.state.fight) scene.round();
  const int stolen = 1000 - scene.state.party.gold;
  ASSERT_GT(stolen, 0);
  ASSERT_EQ(scene.level().monsters.size(), 1);
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::fleeing);

  while (!scene.state.fight) scene.step(Direction::east);
  afflict_foe(scene, scene.foe(), "paralysed");
  EXPECT_EQ(try_skill(scene, spec::aimed("foe", spec::damage(5))).all<GoldGained>().back().amount, stolen);
  EXPECT_GE(scene.state.party.gold, 1000);
}

TEST(Monsters, OnlySoManyReinforcementsCome) {
  Scenario scene = sparring_party();
  scene.define(
      "monsters", "kobold",
      R"("abilities": [{"verb": "calls", "aim": "self", "effects": [{"effect": "summon", "monster": "kobold", "count": "1"}]}])");
  scene.tuning().most_reinforcements = 2;
  scene.meet({{"kobold", 3}});
  for (int round = 0; round < 50; ++round) scene.round();
  EXPECT_EQ(scene.state.fight->ranks[0].foes.size(), 5);
}

TEST(Bosses, EnterEachPhaseOnceAndCannotBeSlainOrDispelled) {
  Scenario scene = sparring_party();
  scene.define("monsters", "barrow_king", R"("boss": true, "family": "undead", "phases": [
      {"below_percent": 66, "opening": {"verb": "roars", "aim": "self", "effects": [{"effect": "heal", "health_percent": 50}]}},
      {"below_percent": 33, "opening": {"verb": "howls", "aim": "self", "effects": [{"effect": "guard"}]}}])");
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

TEST(Bosses, ANewPhaseKeepsTheMoveThatWasShownAndThenStartsItsOwnPattern) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("foe", spec::damage(1)),
               fmt::format(R"("boss": true, "pattern": ["Smash", "attack"], "phases": [
      {{"below_percent": 50, "opening": {{"verb": "roars", {0}}}, "pattern": ["Stamp", "attack"],
        "abilities": [{{"name": "Stamp", "verb": "stamps", {0}}}]}}])",
                           spec::aimed("foes", spec::damage(1))));
  scene.meet({{"brute", 1}});
  using testing::Field;
  EXPECT_THAT(try_skill(scene, spec::aimed("foe", spec::damage(501))).all<AbilityUsed>(),
              testing::ElementsAre(Field(&AbilityUsed::verb, "roars"), Field(&AbilityUsed::verb, "smashes")));
  EXPECT_EQ(play_orders(scene).first<AbilityUsed>().verb, "stamps");
  EXPECT_FALSE(play_orders(scene).has<AbilityUsed>());
}

TEST(Monsters, GrowTougherInTheEndlessForge) {
  Scenario deep = sparring_party();
  deep.define("monsters", "golem");
  Scenario shallow = deep;
  deep.set_depth(20);
  deep.meet({{"golem", 1}});
  shallow.meet({{"golem", 1}});
  EXPECT_GT(deep.foe().max_hit_points, 2 * shallow.foe().max_hit_points);
  EXPECT_GT(deep.foe().boosts.stats[Stat::damage], 0);
}

}  // namespace
}  // namespace delvewick::game
