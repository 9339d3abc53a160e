#include "engine/core/files.h"
#include "game/rules/queries/intents.h"
#include "tests/game/support/scenario.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string mod_with(const std::string& sections) {
  return R"({"format": "delvewick-content", "version": 1, )" + sections + "}";
}

std::string newt_with(const std::string& fields) {
  return R"("monsters": [{"id": "newt", "name": "Newt", "description": "Small.", "family": "beast", "level": 1,
             "armour_class": 9, "experience": 5, "attacks": [{"verb": "nips", "damage": "1d2"}], )" +
         fields + "}]";
}

class Mods : public testing::Test {
 public:
  Result<Content> load() { return load_content(source_root(), folder.path(), warnings); }
  std::string error_from(const std::string& sections) {
    folder.write("mine.json", mod_with(sections));
    return error_of(load());
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST(Dice, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_dice("2d6+1"), (Dice{2, 6, 1}));
  EXPECT_EQ(parse_dice(" D8 - 2 "), (Dice{1, 8, -2}));
  EXPECT_EQ(parse_dice("7"), (Dice{0, 0, 7}));
  for (const char* wrong :
       {"", "d", "2d", "0d6", "2d0", "2x6", "2d6+", "2d6+-1", "1d6d6", "-1", "101d6", "99999999999"}) {
    EXPECT_EQ(parse_dice(wrong), std::nullopt) << wrong;
  }
  for (const char* text : {"2d6+1", "1d8-2", "3d4", "7"}) EXPECT_EQ(text_of(*parse_dice(text)), text);
}

TEST(Dice, RollEveryValueInTheirRangeAndNeverBelowZero) {
  Random random;
  std::set<int> seen;
  for (int count = 0; count < 200; ++count) seen.insert(roll({2, 3, -3}, random));
  EXPECT_THAT(seen, testing::ElementsAre(0, 1, 2, 3));
}

TEST_F(Mods, AnIdOrAPortraitCannotSpellAPath) {
  EXPECT_THAT(error_from(R"("monsters": [{"id": "../../newt"}])"),
              HasSubstr("monsters[0].id: expected a plain name"));
  EXPECT_THAT(
      error_from(
          R"("races": [{"id": "imp", "name": "", "description": "", "portraits": ["c:imp"], "attributes":
      {"strength": 1, "intelligence": 1, "piety": 1, "vitality": 1, "agility": 1, "luck": 1}}])"),
      HasSubstr("portraits[0]: expected a plain name"));
}

TEST_F(Mods, TheGamesOwnDataLoadsWithoutAWarning) {
  EXPECT_EQ(error_of(load()), "");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Mods, AddAMonsterThatCanBeFought) {
  folder.write("pond/newts.json", mod_with(newt_with(R"("hit_points": "1d2")")));
  Scenario scene;
  scene.world.content = load().value();
  scene.meet({{"newt", 2}});
  EXPECT_EQ(scene.fight_it_out().first<FightEnded>().result, FightResult::won);
}

TEST_F(Mods, TheManualsExampleLoadsWithoutAWarning) {
  const std::string page = read_file(source_root() / "docs" / "content.md").value();
  const std::size_t start = page.find('{', page.find("```json"));
  folder.write("example.json", page.substr(start, page.find("```", start) - start));
  EXPECT_TRUE(load().value().spells.contains({"chill"}));
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Mods, TheCombatManualsExampleLoadsAndDoesWhatItSays) {
  const std::string page = read_file(source_root() / "docs" / "combat-data.md").value();
  const std::size_t start = page.find('{', page.find("```json"));
  folder.write("example.json", page.substr(start, page.find("```", start) - start));
  Scenario scene;
  scene.world.content = load().value();
  EXPECT_THAT(warnings, testing::IsEmpty());
  scene.state.party.relics = {RelicId{"frost_bell"}};
  scene.define("monsters", "newt");
  scene.teach(0, "chill",
              R"("aim": "foe", "effects": [{"effect": "damage", "dice": "1", "element": "cold"}])");
  scene.meet({{"newt", 1}});
  EXPECT_EQ(scene.round(0, order::UseSkill{{"chill"}, 0}).first<StatusGained>().status.kind.name, "brittle");
}

TEST_F(Mods, AMonsterFromBeforeIntentsShowsThem) {
  std::filesystem::copy(source_root() / "tests/formats/content_version_1.json", folder.path());
  Scenario scene;
  scene.world.content = load().value();
  scene.toughen_party();
  scene.meet({{"newt", 1}});
  std::set<IntentKind> shown;
  while (scene.state.fight) {
    const Forecast forecast = forecast_of(scene, 0);
    shown.insert(forecast.kind);
    EXPECT_GT(std::ranges::max(forecast.damage), 0);
    EXPECT_EQ(scene.round().has<AbilityUsed>(), forecast.kind == IntentKind::ability);
  }
  EXPECT_THAT(shown, testing::ElementsAre(IntentKind::attack, IntentKind::ability));
}

TEST_F(Mods, DeathMayBeListedAmongImmunities) {
  EXPECT_EQ(error_from(newt_with(R"("hit_points": 1, "immune_to": ["dead", "asleep", "ashes"])")), "");
}

TEST_F(Mods, BadDataForFightsNamesTheFileAndTheField) {
  const std::string blow = R"("verb": "hits", "aim": "foe", "effects": [{"effect": "strike"}])";
  const std::string status = R"("gain_verb": "", "turns": 0, )";
  const std::vector<std::array<std::string, 3>> cases{
      {"statuses", R"("gain_verb": "", "turns": 100)", "turns"},
      {"statuses", status + R"("replaces": ["wett"])", "replaces[0]"},
      {"statuses", status + R"("rules": ["petrified"])", "rules"},
      {"statuses", status + R"("rules": ["helpless"], "lingers": true)", "turns"},
      {"statuses", status + R"("helpful": true, "lingers": true)", "lingers"},
      {"skills", R"("aim": "self", "effects": [{"effect": "recall"}])", "effects"},
      {"skills", R"("aim": "self", "effects": [{"effect": "hide"}], "classes": ["theif"])", "classes[0]"},
      {"paths", R"("class": "mage", "attributes": ["charm"])", "attributes[0]"},
      {"talents", R"("path": "nowhere")", "path"},
      {"relics", R"("rules": ["helpless"])", "rules"},
      {"relics", R"("modifiers": [{"change": "luck", "by": 1}])", "modifiers[0].change"},
      {"relics", R"("modifiers": [{"change": "gold", "by": 1, "if": {"self": {"has": "wett"}}}])",
       "modifiers[0].if.self.has"},
      {"relics", R"("reactions": [{"on": "hit", "to": "self", "effects": []}])", "reactions[0].effects"},
      {"relics", R"("reactions": [{"on": "expire", "to": "self", "effects": [{"effect": "hide"}]}])",
       "reactions[0].on"},
      {"affixes", R"("slots": [], "price": 1)", "slots"},
      {"formations", R"("ranks": [])", "ranks"},
      {"difficulties", R"("monster_health": 0)", "monster_health"}};
  const auto error_with = [&](const std::string& sections) {
    folder.write("mine.json", mod_with(sections));
    return error_of(with_mods(shipped_content(), folder.path(), warnings));
  };
  for (const auto& [section, fields, field] : cases) {
    EXPECT_THAT(error_with(fmt::format(R"("{}": [{{"id": "odd", "name": "", "description": "", {}}}])",
                                       section, fields)),
                AllOf(HasSubstr("mine.json"), HasSubstr(fmt::format("{}[0].{}", section, field)),
                      HasSubstr(R"("odd")")));
  }
  EXPECT_THAT(error_with(newt_with(R"("hit_points": 1, "pattern": ["Bite"])")),
              HasSubstr("monsters[0].pattern[0]"));
  EXPECT_THAT(error_with(newt_with(
                  R"("hit_points": 1, "abilities": [{"when": "death", "wind_up": "rears", )" + blow + "}]")),
              HasSubstr("abilities[0].wind_up"));
}

TEST_F(Mods, ReplaceEntriesAndSingleRulesInOrderOfName) {
  const auto spark = [](int cost) {
    return fmt::format(
        R"("spells": [{{"id": " Spark ", "name": "Zap", "description": "", "school": "MAGE", "circle": 1,
        "cost": "{}", "aim": "foe", "effects": [{{"effect": "slay"}},]}}])",
        cost);
  };
  folder.write("b.json", mod_with(spark(9)));
  folder.write("a.json", mod_with(spark(8) + R"(, "rules": {"bag_size": 7})"));
  const Content content = load().value();
  EXPECT_EQ(content.spells[{"spark"}].cost, 9);
  EXPECT_EQ(content.spells.size(), shipped_content().spells.size());
  EXPECT_EQ(content.tuning.bag_size, 7);
  EXPECT_EQ(content.tuning.flee_chance, shipped_content().tuning.flee_chance);
}

TEST_F(Mods, AWrongDiceStringNamesTheFileAndTheEntry) {
  EXPECT_THAT(error_from(newt_with(R"("hit_points": "2x6")")),
              AllOf(HasSubstr("mine.json"), HasSubstr("newt"), HasSubstr("hit_points"), HasSubstr("2x6")));
}

TEST_F(Mods, AnUnknownEffectNamesTheFileAndTheEntry) {
  EXPECT_THAT(error_from(newt_with(R"("hit_points": 1, "abilities": [{"verb": "glows", "aim": "foe",
                                      "effects": [{"effect": "dazzle"}]}])")),
              AllOf(HasSubstr("mine.json"), HasSubstr("newt"), HasSubstr("dazzle")));
}

TEST_F(Mods, ADanglingIdNamesTheFileTheEntryAndTheNearestId) {
  EXPECT_THAT(error_from(newt_with(R"("hit_points": 1, "escorts": [{"monster": "kobolt", "count": 1}])")),
              AllOf(HasSubstr("mine.json"), HasSubstr("newt"), HasSubstr("escorts[0].monster"),
                    HasSubstr("kobolt"), HasSubstr("kobold")));
  EXPECT_THAT(error_from(R"("rules": {"starting_bag": [{"item": "tourch"}]})"),
              AllOf(HasSubstr("mine.json"), HasSubstr("torch")));
}

TEST_F(Mods, WhatTheRulesCouldNotUseIsRefused) {
  EXPECT_THAT(error_from(R"("rules": {"full_danger": 0})"), HasSubstr("full_danger"));
  EXPECT_THAT(error_from(R"("rules": {"experience_levels": [50, 40]})"), HasSubstr("experience_levels"));
  EXPECT_THAT(error_from(R"("rules": {"creation_points": 1})"),
              AllOf(HasSubstr("heroes.json"), HasSubstr("points")));
  EXPECT_THAT(
      error_from(
          R"("items": [{"id": "fizz", "name": "Fizz", "description": "", "category": "potion", "price": 1}])"),
      AllOf(HasSubstr("fizz"), HasSubstr("use")));
}

TEST_F(Mods, AMisspeltFieldGetsAWarning) {
  EXPECT_EQ(error_from(newt_with(R"("hit_points": 1, "spead": 3)")), "");
  EXPECT_THAT(warnings, testing::ElementsAre(AllOf(HasSubstr("spead"), HasSubstr("speed"))));
}

TEST_F(Mods, MissingDataIsReportedByName) {
  EXPECT_THAT(error_of(load_content(folder.path(), {}, warnings)), HasSubstr("rules.json"));
}

}  // namespace
}  // namespace delvewick::game
