
#include "engine/core/json_reader.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/rules/queries/intents.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/queries/talents.h"
#include "tests/game/support/any_command.h"
#include "tests/game/support/scenario.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

std::string scalar_text(JsonNode node) {
  if (node.is_null()) return "null";
  const Result<std::string> text = catching([&] { return node.as_text(); });
  return text ? *text : fmt::format("{}", node.as_bool());
}

// Before version 3 they were one list of names, with death among them.
void expect_statuses_kept(JsonNode old, JsonNode kept, const std::string& path) {
  std::vector<std::string> before;
  for (const JsonNode name : old.items()) before.push_back(name.as_text());
  std::vector<std::string> after;
  for (const JsonNode status : kept.items_of("active")) after.push_back(status["kind"].as_text());
  const std::string life = kept["life"].as_text();
  if (life != "alive") after.emplace_back("dead");
  if (life == "ashes") after.push_back(life);
  EXPECT_EQ(after, before) << path;
}

// Everything in `old` is in `kept`, which may have more fields.
void expect_kept(JsonNode old, JsonNode kept, const std::string& path) {
  if (path.ends_with(".statuses")) {
    expect_statuses_kept(old, kept, path);
  } else if (old.is_object()) {
    for (const auto& [name, value] : old.entries()) {
      if (name != "version" && name != "checksum" && !value.is_null())
        expect_kept(value, kept[name], fmt::format("{}.{}", path, name));
    }
  } else if (old.is_list()) {
    const std::vector<JsonNode> before = old.items();
    const std::vector<JsonNode> after = kept.items();
    ASSERT_EQ(after.size(), before.size()) << path;
    for (std::size_t index = 0; index < before.size(); ++index)
      expect_kept(before[index], after[index], fmt::format("{}[{}]", path, index));
  } else {
    EXPECT_EQ(scalar_text(kept), scalar_text(old)) << path;
  }
}

class OldSaves : public testing::Test {
 public:
  static std::string text_of_save(std::string_view name) {
    return or_throw(read_file(source_root() / "tests/formats" / fmt::format("save_version_{}.json", name)));
  }
  Campaign open(const std::string& text) { return or_throw(parse_save(world, text, "old", warnings)); }

  static constexpr std::array saves{"1",       "2",      "2_campaign_chest", "2_climb",
                                    "2_fight", "2_pack", "2_town",           "2_ailments"};
  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
};

TEST_F(OldSaves, KeepEveryFieldThatTheyHeld) {
  for (const char* name : saves) {
    JsonDocument old{text_of_save(name), name};
    JsonDocument kept{save_text(open(text_of_save(name))), name};
    expect_kept(old.root(), kept.root(), name);
  }
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(OldSaves, PlayOnAndOfferTheTalentsThatTheirLevelsEarned) {
  for (const char* name : saves) {
    SCOPED_TRACE(name);
    Campaign game = open(text_of_save(name));
    EXPECT_EQ(game.state().difficulty, world.content.tuning.default_difficulty);
    while (game.state().fight) ASSERT_TRUE(game.run(FightRound{repeated_orders(game)}));
    while (game.phase() == Phase::event) ASSERT_TRUE(game.run(SkipEvent{}));
    game.run(TakeRecommended{});
    for (const Hero& hero : game.state().party.heroes) {
      const auto is_reached = [&](int level) { return level <= hero.level; };
      EXPECT_EQ(hero.talents.size(), std::ranges::count_if(world.content.tuning.talent_levels, is_reached))
          << hero.name;
    }
    Random dice = Random::stream("old saves", name);
    for (int count = 0; count < 200; ++count) game.run(any_command(game, dice));
    EXPECT_TRUE(open(save_text(game)).state() == game.state());
  }
}

TEST_F(OldSaves, TheirStatusesGainTheirRulesAndTurns) {
  const Campaign game = open(text_of_save("2_ailments"));
  const std::vector<Hero>& heroes = game.state().party.heroes;
  EXPECT_EQ(why_not(game, 0, order::FightRank{0}), Refusal::hero_cannot_act);
  EXPECT_GT(heroes[0].statuses.active.at(0).turns, 0);
  EXPECT_EQ(heroes[1].statuses.life, Life::ashes);
  EXPECT_FALSE(is_standing(heroes[2].statuses));
  EXPECT_EQ(why_not(game, Scenario::mage, OrderKind::spell), Refusal::silenced);
}

TEST_F(OldSaves, TheirMonstersShowIntentsAndStaySurprised) {
  EXPECT_EQ(forecast_of(open(text_of_save("1")), 0).kind, IntentKind::attack);
  Campaign game = open(text_of_save("2_ailments"));
  ASSERT_EQ(game.state().fight.value().surprise, Surprise::monsters);
  EXPECT_EQ(forecast_of(game, 0).kind, IntentKind::wait);
  EXPECT_FALSE(
      Story{game.run(FightRound{std::vector<Order>(largest_party, order::Guard{})})}.has<Attacked>());
}

}  // namespace

}  // namespace delvewick::game
