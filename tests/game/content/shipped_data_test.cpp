#include <map>

#include "tests/game/support/scenario.h"

// What the game promises about its content, whatever the balance.
namespace delvewick::game {
namespace {

TEST(ShippedMonsters, AreFortyOneWithEveryLetterAndThreeBosses) {
  const Content& content = shipped_content();
  EXPECT_EQ(content.monsters.size(), 41);
  std::set<char> letters;
  std::map<int, std::string> bosses;
  for (const MonsterKind& kind : content.monsters) {
    EXPECT_LE(kind.level, 11) << kind.name;
    if (kind.glyph >= 'A' && kind.glyph <= 'Z') letters.insert(kind.glyph);
    if (!kind.is_boss()) continue;
    EXPECT_FALSE(kind.phases.empty()) << kind.name;
  }
  for (const BossPlace& boss : content.outline.bosses)
    bosses[boss.depth] = content.monsters[boss.monster].theme.value().name;
  EXPECT_EQ(letters.size(), 26);
  EXPECT_EQ(bosses, (std::map<int, std::string>{{4, "caves"}, {9, "catacombs"}, {10, "forge"}}));
}

TEST(ShippedMonsters, HaveGlyphsOfTheirOwn) {
  // On text maps: a key, a trader, a waystone and a spinner.
  std::set<char> taken{'k', 't', 'w', 'x'};
  for (const MonsterKind& kind : shipped_content().monsters)
    EXPECT_TRUE(taken.insert(kind.glyph).second) << kind.name;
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
