#include <map>

#include "game/rules/queries/intents.h"
#include "tests/game/support/scenario.h"

// What the game promises about its content, whatever the balance.
namespace delvewick::game {
namespace {

TEST(ShippedMonsters, AreAtLeastSixtyWithEveryLetterAndAdviceForEach) {
  int ordinary = 0;
  std::set<char> letters;
  for (const MonsterKind& kind : shipped_content().monsters) {
    EXPECT_LE(kind.level, 11) << kind.name;
    EXPECT_NE(kind.advice, "") << kind.name;
    if (kind.glyph >= 'A' && kind.glyph <= 'Z') letters.insert(kind.glyph);
    ordinary += kind.is_boss() ? 0 : 1;
  }
  EXPECT_GE(ordinary, 60);
  EXPECT_EQ(letters.size(), 26);
}

TEST(ShippedBosses, AreTwoForEachThemeWithPhasesPatternsAndHints) {
  const Content& content = shipped_content();
  std::map<int, std::vector<std::string>> themes;
  for (const BossPlace& place : content.outline.bosses) {
    const MonsterKind& boss = content.monsters[place.monster];
    themes[place.depth].push_back(boss.theme.value().name);
    EXPECT_NE(boss.hint, "") << boss.name;
    // Players' saves may hold a boss in its second phase.
    EXPECT_GE(boss.phases.size(), 2) << boss.name;
    for (int phase = 0; phase <= std::ssize(boss.phases); ++phase)
      EXPECT_GT(boss.repertoire_in(phase).pattern.size(), 1) << boss.name;
  }
  using testing::ElementsAre;
  using testing::Pair;
  EXPECT_THAT(themes, ElementsAre(Pair(4, ElementsAre("caves", "caves")),
                                  Pair(9, ElementsAre("catacombs", "catacombs")),
                                  Pair(10, ElementsAre("forge", "forge"))));
}

TEST(ShippedMonsters, EveryBigMoveHasANameAndTwoAnswers) {
  const Content& content = shipped_content();
  int big_moves = 0;
  for (const MonsterKind& kind : content.monsters) {
    for (int phase = 0; phase <= std::ssize(kind.phases); ++phase) {
      for (const Ability& ability : kind.repertoire_in(phase).abilities) {
        if (!ability.winds_up()) continue;
        ++big_moves;
        EnumSet<Answer> answers = answers_to(content, kind, &ability);
        // One needs a long line of ranks, and the other comes only after the harm.
        answers.remove_all({Answer::push_back, Answer::cure});
        EXPECT_GE(answers.list().size(), 2) << kind.name << ": " << ability.name;
        EXPECT_NE(ability.name, "") << kind.name;
      }
    }
  }
  EXPECT_GT(big_moves, 0);
}

TEST(ShippedGrowth, EachClassHasTwoPathsAndTwelveTalents) {
  const Content& content = shipped_content();
  for (const HeroClass& hero_class : content.classes) {
    const auto is_its = [&](const Talent& talent) {
      return content.paths[talent.path].hero_class == hero_class.id;
    };
    EXPECT_EQ(std::ranges::count(content.paths, hero_class.id, &TalentPath::hero_class), 2)
        << hero_class.name;
    EXPECT_GE(std::ranges::count_if(content.talents, is_its), 12) << hero_class.name;
  }
}

TEST(ShippedTreasure, HasThirtyRelicsAndThirtyAffixes) {
  EXPECT_GE(shipped_content().relics.size(), 30);
  EXPECT_GE(shipped_content().affixes.size(), 30);
}

// There are more kinds than letters.
TEST(ShippedMonsters, GlyphsAreNoFeaturesAndAreSharedOnlyByKindsOfDistantLevels) {
  std::multimap<char, int> levels;
  for (const MonsterKind& kind : shipped_content().monsters) {
    // On text maps: a key, a trader, a waystone and a spinner.
    EXPECT_THAT("ktwx", testing::Not(testing::HasSubstr(std::string{kind.glyph}))) << kind.name;
    const auto [first, last] = levels.equal_range(kind.glyph);
    for (auto other = first; other != last; ++other)
      EXPECT_GE(std::abs(other->second - kind.level), 3) << kind.name;
    levels.emplace(kind.glyph, kind.level);
  }
}

TEST(ShippedMonsters, HaveTheLevelsOfTheirDepths) {
  const auto expect_levels = [](std::initializer_list<const char*> kinds, int low, int high) {
    for (const char* kind : kinds) {
      EXPECT_THAT(shipped_content().monsters[{kind}].level,
                  testing::AllOf(testing::Ge(low), testing::Le(high)))
          << kind;
    }
  };
  expect_levels({"bat", "snake", "hobgoblin", "kobold", "emu", "aquator"}, 1, 3);
  expect_levels({"centaur", "troll", "leprechaun", "nymph", "medusa", "yeti"}, 4, 7);
  expect_levels({"jabberwock", "vampire", "wraith", "ur_vile", "griffin"}, 8, 11);
  expect_levels({"dragon"}, 10, 10);
}

TEST(ShippedThemes, HaveTheirDepthsNativesAndItems) {
  const Content& content = shipped_content();
  for (const auto& [depth, theme] : {std::pair{1, "caves"},
                                     {4, "caves"},
                                     {5, "catacombs"},
                                     {9, "catacombs"},
                                     {10, "forge"},
                                     {500, "forge"}}) {
    EXPECT_EQ(theme_at(content, depth).id.name, theme);
  }
  std::map<std::string, std::set<std::string>> belonging;
  for (const MonsterKind& kind : content.monsters)
    belonging[kind.theme.value_or(ThemeId{}).name].insert(kind.name);
  for (const ItemKind& kind : content.items) belonging[kind.theme.value_or(ThemeId{}).name].insert(kind.name);
  using testing::IsSupersetOf;
  EXPECT_THAT(belonging["caves"],
              IsSupersetOf({"Slime", "Bat", "Spider", "Cave Rat", "Fungus", "Cave Dew", "Crystal Shard",
                            "Fungus Staff", "Crystal Mail", "Fungus Hide"}));
  EXPECT_THAT(belonging["catacombs"],
              IsSupersetOf({"Skeleton", "Zombie", "Ghost", "Wraith", "Specter", "Soul Essence", "Bone Dagger",
                            "Spectral Blade", "Bone Armor", "Spectral Robes"}));
  EXPECT_THAT(belonging["forge"],
              IsSupersetOf({"Golem", "Fire Imp", "Lava Spawn", "Ash Demon", "Ember Beast", "Molten Elixir",
                            "Fire Brand", "Molten Hammer", "Fire Forged", "Molten Plate"}));
}

TEST(ShippedItems, AreAtLeastNinetyAndOfEveryCategory) {
  std::set<Category> categories;
  std::set<std::string> unidentified_names;
  for (const ItemKind& kind : shipped_content().items) {
    categories.insert(kind.category);
    EXPECT_TRUE(kind.unidentified_name.empty() || unidentified_names.insert(kind.unidentified_name).second)
        << kind.unidentified_name;
  }
  EXPECT_GE(shipped_content().items.size(), 90);
  EXPECT_EQ(categories.size(), count_of<Category>);
}

TEST(ShippedSpells, FillSevenCirclesOfTwoSchools) {
  std::set<std::pair<School, int>> circles;
  for (const Spell& spell : shipped_content().spells) {
    circles.emplace(spell.school, spell.circle);
    EXPECT_TRUE(works_in_a_fight(spell.power) || works_outside_a_fight(spell.power)) << spell.name;
  }
  EXPECT_GE(shipped_content().spells.size(), 42);
  EXPECT_EQ(circles.size(), 14);
}

TEST(ShippedHeroes, AreOfFiveRacesAndEightClassesWhoseKitsTheyCanWear) {
  const Content& content = shipped_content();
  EXPECT_EQ(content.races.size(), 5);
  EXPECT_EQ(content.classes.size(), 8);
  for (const HeroClass& hero_class : content.classes) {
    for (const ItemId& id : hero_class.kit) {
      const std::optional<Training> needs = content.items[id].needs;
      EXPECT_TRUE(!needs || hero_class.training.has(*needs)) << hero_class.name << ": " << id.name;
    }
  }
}

}  // namespace
}  // namespace delvewick::game
