#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/rules/queries/items.h"
#include "game/scenes/app/launch.h"
#include "game/scenes/menus/monster_words.h"
#include "game/scenes/party/level_up.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

class Growth : public testing::Test {
 protected:
  Growth() { player.start_on(DrawnLevel{"-------", "|< @ >|", "-------"}); }

  // Resumes the changed game, and waits for the arrival's banner to be read.
  void change(const std::function<void(game::State&)>& edit) {
    game::State state = player.state();
    edit(state);
    player.resume(std::move(state));
    player.wait(2);
  }

  static void earn_a_level(game::State& state) {
    for (game::Hero& each : state.party.heroes) {
      each.level = 2;
      each.attribute_points = 1;
    }
  }

  static void find_relics(game::State& state) {
    state.party.relic_offers.push_back({{{"war_drum"}, {"glass_orb"}, {"soul_jar"}}});
  }

  const game::Hero& hero(int index) { return player.state().party.heroes[index]; }
  int waiting() { return level_choices_waiting(player.context()); }

  Player player;
};

TEST_F(Growth, ALevelIsOfferedOnceAndThenWaits) {
  change(earn_a_level);
  EXPECT_THAT(player.screen(), HasSubstr("Choose a talent."));
  player.tap("Escape");
  player.wait(5);
  player.tap("E");
  EXPECT_THAT(player.screen(), Not(HasSubstr("Choose a talent.")));
  EXPECT_THAT(player.screen(), HasSubstr("↑"));
  EXPECT_EQ(waiting(), 12);
  player.tap("J");
  EXPECT_THAT(player.screen(), HasSubstr("Choose a talent."));
}

TEST_F(Growth, AChestComesFirst) {
  change([](game::State& state) {
    earn_a_level(state);
    state.chest = game::PendingChest{.gold = 5, .cell = state.cell};
  });
  player.click("Leave it");
  player.wait(2);
  EXPECT_THAT(player.screen(), HasSubstr("Choose a talent."));
}

TEST_F(Growth, EachChoiceLeadsToTheNextAndTheLastClosesTheScreen) {
  change(earn_a_level);
  const int luck = hero(0).attributes[game::Attribute::luck];
  player.click("Riposte");
  player.click(fmt::format("Luck {}", luck));
  EXPECT_THAT(hero(0).talents, testing::ElementsAre(game::TalentId{"riposte"}));
  EXPECT_EQ(hero(0).attributes[game::Attribute::luck], luck + 1);
  player.tap("Return", 10);
  EXPECT_EQ(waiting(), 0);
  EXPECT_THAT(player.screen(), Not(HasSubstr("Attributes")));
}

TEST_F(Growth, ATalentThatIsOutOfReachSaysWhy) {
  change(earn_a_level);
  player.click("Whirlwind");
  EXPECT_THAT(player.screen(), HasSubstr("Needs level 12."));
  EXPECT_EQ(waiting(), 12);
}

TEST_F(Growth, OneKeyTakesAllThatIsRecommended) {
  change(earn_a_level);
  player.tap("Y");
  EXPECT_EQ(waiting(), 0);
  EXPECT_THAT(player.screen(), Not(HasSubstr("Attributes")));
}

TEST_F(Growth, AGamepadCanMakeEveryChoice) {
  player.plug_in_pad();
  change([](game::State& state) {
    earn_a_level(state);
    find_relics(state);
  });
  for (const char* button : {"Pad Up", "Pad A", "Pad X"}) player.tap(button);
  EXPECT_THAT(player.state().party.relics, testing::ElementsAre(game::RelicId{"glass_orb"}));
  EXPECT_EQ(waiting(), 0);
  player.unplug_pad();
}

TEST_F(Growth, AStrayPressPutsARelicOffAndRefusingAsksFirst) {
  change(find_relics);
  EXPECT_THAT(player.screen(), HasSubstr("Choose a relic"));
  player.tap("Return");
  player.wait(5);
  EXPECT_THAT(player.screen(), Not(HasSubstr("Choose a relic")));
  player.tap("Shift+R");
  player.click("Take none");
  EXPECT_EQ(player.state().party.relic_offers.size(), 1U);
  player.click("Take none");
  EXPECT_TRUE(player.state().party.relic_offers.empty());
  EXPECT_TRUE(player.state().party.relics.empty());
  EXPECT_THAT(player.screen(), Not(HasSubstr("Choose a relic")));
}

TEST_F(Growth, TheNextRelicOfferFollowsTheFirst) {
  change([](game::State& state) {
    find_relics(state);
    state.party.relic_offers.push_back({{{"storm_glass"}}});
  });
  player.click("War Drum");
  player.click("Storm Glass");
  EXPECT_EQ(player.state().party.relics.size(), 2U);
}

TEST_F(Growth, EquipBestNamesTheTradeOffThatItLeaves) {
  change([&](game::State& state) {
    state.party.bag = {game::plain_item(player.context().content().items[{"long_sword"}])};
    state.party.bag[0].details.affix = "fury";
    state.party.bag[0].details.enchantment = 3;
  });
  player.tap("G");
  EXPECT_EQ(player.state().party.bag.at(0).details.affix, "fury");
  EXPECT_THAT(player.screen(), HasSubstr("is a trade-off"));
}

TEST_F(Growth, TheBestiaryHasWordsForEveryMonster) {
  for (const game::MonsterKind& kind : player.context().content().monsters) {
    if (!kind.role.empty()) {
      EXPECT_TRUE(player.context().phrases.has("role." + kind.role)) << kind.role;
    }
    for (const std::string& line : big_move_lines(player.context(), kind))
      EXPECT_THAT(line, HasSubstr("Answers: "));
  }
  const auto expect_all = [&](std::string_view section, const auto& values) {
    for (const auto value : values) {
      const std::string key = fmt::format("{}.{}", section, name_of(value));
      EXPECT_TRUE(player.context().phrases.has(key)) << key;
    }
  };
  expect_all("occasion", every<game::ReactionEvent>());
  expect_all("recipient", every<game::Recipient>());
  expect_all("means", every<game::Means>());
  expect_all("monster_aim", every<game::Aim>());
  EXPECT_THAT(reaction_lines(player.context(), player.context().content().monsters[{"puffball"}]),
              testing::Contains("When killed: poison damage (its side)."));
}

TEST(ChoosingDifficulty, NewGameSetsItAndTheSheetAndHallShowIt) {
  Player player;
  for (const char* text : {"New game", "Difficulty", "Start in town"}) player.click(text);
  EXPECT_EQ(player.state().difficulty.name, "hard");
  player.tap("R");
  EXPECT_THAT(player.screen(), HasSubstr("Hard"));
  player.tap("Escape", 2);
  for (const char* text : {"Retire", "Retire", "Hall of fame"}) player.click(text);
  EXPECT_THAT(player.screen(), HasSubstr("Hard"));
}

TEST(ChoosingDifficulty, TheFlagStartsAGameOrNamesTheChoices) {
  Player player;
  const Result<> unknown = launch(player.context(), {.difficulty = "brutal"});
  ASSERT_FALSE(unknown);
  EXPECT_THAT(unknown.error().message, HasSubstr("gentle, normal, hard"));
  ASSERT_TRUE(launch(player.context(), {.difficulty = "gentle"}));
  EXPECT_EQ(player.state().difficulty.name, "gentle");
}

}  // namespace
}  // namespace delvewick::scenes
