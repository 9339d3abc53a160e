#include "game/rules/queries/heroes.h"
#include "game/rules/queries/prices.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

Scenario in_town(Mode mode = Mode::standard) {
  Scenario scene;
  scene.state.depth = town_depth;
  scene.state.mode = mode;
  scene.state.party.gold = 100'000;
  return scene;
}

HeroDesign dwarf_priest() {
  return {"Þóra 石", {"dwarf"}, {"priest"}, "dwarf_female_2", {{12, 7, 16, 14, 7, 6}}};
}

void strike_dead(Hero& hero) {
  hero.hit_points = 0;
  hero.statuses = {Life::dead};
}

TEST(Guild, ANewHeroSpendsFourteenPointsAndJoinsThePartyIfThereIsRoom) {
  Scenario scene = in_town();
  EXPECT_EQ(points_left(scene.world.content, dwarf_priest()), 0);
  scene.run(CreateHero{dwarf_priest()});
  EXPECT_EQ(scene.state.roster.back().name, "Þóra 石");
  EXPECT_EQ(scene.run(Enlist{0}).refusal(), Refusal::party_full);
  scene.run(Bench{0});
  scene.run(CreateHero{dwarf_priest()});
  const Hero& hero = scene.hero(5);
  EXPECT_EQ(hero.portrait, "dwarf_female_2");
  EXPECT_THAT(hero.spells, testing::Contains(SpellId{"mend"}));
  EXPECT_TRUE(hero.gear[Slot::weapon]);
}

TEST(Guild, RefusesDesignsThatBreakTheRules) {
  Scenario scene = in_town();
  const auto refusal_after = [&](const auto& spoil) {
    HeroDesign design = dwarf_priest();
    spoil(design);
    return scene.run(CreateHero{design}).refusal();
  };
  for (const char* name : {"", "  ", "a\nb", "\xff", "\xe7\x9f", "abcdefghijklmnopqrstuvwxy"}) {
    EXPECT_EQ(refusal_after([&](HeroDesign& design) { design.name = name; }), Refusal::bad_name);
  }
  EXPECT_EQ(refusal_after([](HeroDesign& design) { ++design.attributes[Attribute::luck]; }),
            Refusal::bad_design);
  EXPECT_EQ(refusal_after([](HeroDesign& design) { --design.attributes[Attribute::luck]; }),
            Refusal::bad_design);
  EXPECT_EQ(refusal_after([](HeroDesign& design) { design.portrait = "elf_male_1"; }), Refusal::bad_design);
  EXPECT_EQ(refusal_after([](HeroDesign& design) { design.race = {"ogre"}; }), Refusal::bad_design);
  EXPECT_EQ(refusal_after([](HeroDesign& design) { design.hero_class = {"mage"}; }), Refusal::unqualified);
}

TEST(Guild, ALateRecruitHasHalfTheBestLevel) {
  Scenario scene = in_town();
  scene.train_party(10);
  scene.run(CreateHero{dwarf_priest()});
  EXPECT_EQ(scene.state.roster.back().level, 5);
}

TEST(Guild, ADismissedHeroLeavesTheirOwnGear) {
  Scenario scene = in_town();
  scene.run(Bench{Scenario::priest});
  scene.run(Dismiss{static_cast<int>(scene.state.roster.size()) - 1});
  EXPECT_EQ(scene.count_of("mace"), 1);
}

TEST(Guild, ARecruitsKitCannotBeSoldAndGoesBackFromWhereverItIs) {
  Scenario scene = in_town();
  scene.run(Bench{5});
  scene.run(CreateHero{dwarf_priest()});
  scene.run(Unequip{5, Slot::weapon});
  scene.run(Unequip{5, Slot::shield});
  EXPECT_EQ(scene.run(Sell{scene.place_of("mace")}).refusal(), Refusal::on_loan);
  scene.run(Equip{Scenario::fighter, scene.place_of("mace")});
  scene.run(Bench{5});
  EXPECT_EQ(scene.run(Dismiss{static_cast<int>(scene.state.roster.size()) - 1}).all<ItemMoved>().size(), 3);
  EXPECT_FALSE(scene.hero(Scenario::fighter).gear[Slot::weapon]);
  EXPECT_EQ(scene.count_of("buckler") + scene.count_of("leather_armour"), 0);
  EXPECT_EQ(scene.count_of("long_sword"), 1);
}

TEST(Guild, LentKitThatIsDroppedGoesBackButOnceEnchantedIsThePartysOwn) {
  Scenario scene = in_town();
  scene.run(Bench{5});
  scene.run(CreateHero{dwarf_priest()});
  scene.state.depth = 1;
  scene.run(UseItem{0, InBag{scene.give("scroll_of_enchant_weapon")}, 5});
  scene.run(Unequip{5, Slot::weapon});
  scene.run(Unequip{5, Slot::shield});
  EXPECT_EQ(scene.run(Drop{scene.place_of("buckler")}).first<ItemMoved>().move, ItemMove::returned);
  scene.run(Drop{scene.place_of("mace")});
  ASSERT_EQ(scene.level().items.size(), 1);
  EXPECT_EQ(scene.level().items[0].type, "mace");
}

TEST(Guild, AChangeOfClassKeepsSpellsAndShedsWhatCannotBeWorn) {
  Scenario scene = in_town();
  EXPECT_EQ(scene.run(ChangeClass{Scenario::priest, {"mage"}}).refusal(), Refusal::unqualified);
  scene.train_party(12);
  scene.hero(Scenario::priest).attributes[Attribute::intelligence] = 15;
  learn_magic(scene.world.content, scene.hero(Scenario::priest));
  const Hero before = scene.hero(Scenario::priest);
  scene.run(ChangeClass{Scenario::priest, {"mage"}});
  const Hero& hero = scene.hero(Scenario::priest);
  EXPECT_EQ(hero.spells, before.spells);
  EXPECT_EQ(hero.max_spell_points, before.max_spell_points);
  EXPECT_EQ(hero.level, 12);
  EXPECT_FALSE(hero.gear[Slot::weapon]);
  EXPECT_EQ(scene.count_of("mace"), 1);
}

TEST(Guild, ATourOfEveryClassTeachesNothing) {
  Scenario scene = in_town();
  scene.train_party(13);
  const Content& content = scene.world.content;
  for (const int index : {Scenario::fighter, Scenario::mage}) {
    scene.hero(index).gear = {};
    scene.hero(index).attributes.values.fill(highest_attribute);
    learn_magic(content, scene.hero(index));
    const Hero before = scene.hero(index);
    for (const HeroClass& other : content.classes) {
      if (other.id == before.hero_class) continue;
      scene.run(ChangeClass{index, other.id}).events();
      const CombatStats combat_stats = combat_stats_of(content, scene.hero(index));
      EXPECT_EQ(combat_stats.swings, combat_stats_of(content, before).swings) << other.name;
      EXPECT_EQ(combat_stats.attack_bonus, combat_stats_of(content, before).attack_bonus) << other.name;
      EXPECT_EQ(aptitude_level(content, scene.hero(index), Aptitude::thievery), 0);
    }
    scene.run(ChangeClass{index, before.hero_class});
    EXPECT_TRUE(scene.hero(index) == before) << before.name;
  }
}

TEST(Guild, ANewClassTeachesFromItsFirstLevelAndAnOldOneGoesOnWhereItStopped) {
  Scenario scene = in_town();
  scene.train_party(12);
  const Content& content = scene.world.content;
  const Hero& hero = scene.hero(Scenario::fighter);
  scene.hero(Scenario::fighter).attributes.values.fill(highest_attribute);
  const auto circle_after = [&](const char* hero_class, int level) {
    scene.run(ChangeClass{Scenario::fighter, {hero_class}}).events();
    scene.train_party(level);
    return content.spells[hero.spells.back()].circle;
  };
  EXPECT_EQ(circle_after("mage", 14), 1);
  const int points = hero.max_spell_points;
  EXPECT_EQ(circle_after("priest", 15), 1);
  EXPECT_GT(hero.max_spell_points, points);
  EXPECT_EQ(circle_after("mage", 16), 2);
}

TEST(Growth, EveryClassIsWithinReachOfAReadyMadeHeroWhoPlansForIt) {
  Scenario scene;
  scene.train_party(13);
  for (const HeroClass& hero_class : scene.world.content.classes) {
    const auto can_qualify = [&](const Hero& hero) {
      int lacking = 0;
      for (const Attribute attribute : every<Attribute>())
        lacking += std::max(0, hero_class.needs[attribute] - hero.attributes[attribute]);
      return lacking <= hero.attribute_points;
    };
    EXPECT_TRUE(std::ranges::any_of(scene.state.party.heroes, can_qualify)) << hero_class.name;
  }
}

TEST(Growth, EachClassLearnsItsCirclesAtItsOwnPace) {
  const Content& content = shipped_content();
  const auto circle_at = [&](const char* hero_class, int level, School school) {
    HeroDesign design = dwarf_priest();
    design.hero_class = {hero_class};
    Hero hero = make_hero(content, design);
    Random random;
    train_to(content, hero, level, random);
    int circle = 0;
    for (const SpellId& id : hero.spells) {
      if (content.spells[id].school == school) circle = std::max(circle, content.spells[id].circle);
    }
    return circle;
  };
  EXPECT_EQ(circle_at("mage", 13, School::mage), 7);
  EXPECT_EQ(circle_at("priest", 13, School::priest), 7);
  EXPECT_EQ(circle_at("priest", 13, School::mage), 0);
  EXPECT_THAT(circle_at("bishop", 13, School::mage), testing::AllOf(testing::Gt(2), testing::Lt(7)));
  EXPECT_EQ(circle_at("samurai", 1, School::mage), 0);
  EXPECT_GT(circle_at("samurai", 9, School::mage), 0);
  EXPECT_GT(circle_at("lord", 9, School::priest), 0);
  EXPECT_EQ(circle_at("fighter", 13, School::mage), 0);
}

TEST(Growth, ALevelComesAtOnceWithItsGains) {
  Scenario scene;
  scene.toughen_party();
  scene.hero(0).experience = experience_for_level(scene.world.content, 2) - 1;
  EXPECT_EQ(experience_to_next_level(scene.world.content, scene.hero(0)), 1);
  scene.define("monsters", "prey", R"("hit_points": "1", "experience": 6)");
  scene.meet({{"prey", 1}});
  const auto gained = scene.fight_it_out().first<LevelGained>();
  EXPECT_EQ(gained.level, 2);
  EXPECT_EQ(scene.hero(0).max_hit_points, 1000 + gained.hit_points);
  EXPECT_EQ(scene.hero(0).attribute_points, scene.tuning().attribute_points_per_level);
}

TEST(Inn, RestoresTheLivingAndTurnsNobodyAway) {
  Scenario scene = in_town();
  scene.state.party.gold = 1;
  scene.hero(0).hit_points = 1;
  strike_dead(scene.hero(1));
  EXPECT_EQ(scene.run(RestAtInn{}).first<ServiceUsed>().price, 1);
  EXPECT_EQ(scene.hero(0).hit_points, scene.hero(0).max_hit_points);
  EXPECT_EQ(scene.hero(1).hit_points, 0);
  EXPECT_EQ(scene.run(RestAtInn{}).refusal(), Refusal::not_needed);
}

TEST(Temple, RevivesCuresAndLiftsCursesForAPrice) {
  Scenario scene = in_town();
  EXPECT_EQ(scene.run(VisitTemple{0}).refusal(), Refusal::not_needed);
  strike_dead(scene.hero(0));
  scene.afflict(1, "stoned");
  scene.wear(1, "ring_of_burden");
  scene.state.party.gold = temple_price({scene.world.content, scene.state}, scene.hero(0));
  scene.run(VisitTemple{0});
  EXPECT_EQ(scene.hero(0).hit_points, scene.hero(0).max_hit_points);
  EXPECT_EQ(scene.run(VisitTemple{1}).refusal(), Refusal::cannot_afford);
  scene.state.party.gold = 1000;
  scene.run(VisitTemple{1});
  EXPECT_TRUE(scene.hero(1).statuses.empty());
  EXPECT_FALSE(scene.hero(1).gear[Slot::ring]->details.cursed);
}

TEST(Temple, OnlyInClassicModeCanDeathTurnToAshes) {
  for (const Mode mode : every<Mode>()) {
    Scenario scene = in_town(mode);
    scene.tuning().temple_revival_chance = 0;
    strike_dead(scene.hero(0));
    scene.run(VisitTemple{0});
    EXPECT_EQ(scene.hero(0).statuses.life == Life::ashes, mode == Mode::classic);
    if (mode == Mode::standard) continue;
    EXPECT_EQ(scene.run(UseItem{1, InBag{scene.give("phoenix_draught")}, 0}).refusal(), Refusal::bad_target);
    scene.run(VisitTemple{0});
    EXPECT_TRUE(scene.hero(0).statuses.empty());
  }
}

TEST(Shop, StocksMoreAsThePartyGoesDeeperAndNeverPaysWhatItAsks) {
  Scenario scene = in_town();
  const std::size_t at_first = wares(scene).size();
  scene.state.run_stats.deepest = 9;
  EXPECT_GT(wares(scene).size(), at_first);
  for (const Ware& ware : wares(scene)) EXPECT_LT(selling_price(scene, ware.item), ware.price);
  const Ware ware = wares(scene).at(0);
  scene.run(Buy{0});
  EXPECT_EQ(scene.count_of(ware.item.kind.name), 1);
  EXPECT_EQ(scene.state.party.gold, 100'000 - ware.price);
}

TEST(Town, AndDungeonEachRefuseTheOthersCommands) {
  EXPECT_EQ(in_town().run(Search{}).refusal(), Refusal::not_in_dungeon);
  EXPECT_EQ(Scenario{}.run(RestAtInn{}).refusal(), Refusal::not_in_town);
  Scenario scene = in_town();
  scene.state.party.heroes.clear();
  EXPECT_EQ(scene.run(EnterDungeon{}).refusal(), Refusal::nobody_standing);
}

}  // namespace
}  // namespace delvewick::game
