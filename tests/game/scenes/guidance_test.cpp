// Tests of the hints and prompts that guide a new player.

#include <gmock/gmock.h>

#include "game/rules/queries/items.h"
#include "game/scenes/combat/playback.h"
#include "game/scenes/hud/party_cards.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

class Guidance : public testing::Test {
 protected:
  Guidance() {
    player.start_on({"-------", "|@ . >|", "-------"});
    state = player.state();
  }

  float place_of(std::string_view text) {
    const auto& captions = player.captions();
    return captions.at(std::ranges::find(captions, text, &platform::Caption::text) - captions.begin()).area.x;
  }

  Player player;
  game::State state;
};

TEST_F(Guidance, AFighterWhoJoinsTakesAnArchersPlaceInFront) {
  state.depth = game::town_depth;
  state.roster = {state.party.heroes.front()};
  state.party.heroes.erase(state.party.heroes.begin());
  player.resume(state);
  player.click("Guild");
  player.click("Waiting at the guild");
  player.tap("Return", 2);
  EXPECT_EQ(player.state().party.heroes.at(2).name, "Brand");
  EXPECT_EQ(player.state().party.heroes.at(5).name, "Pip");
}

TEST_F(Guidance, TheBackRowsTitleMovesOnWhenSomeoneInFrontFalls) {
  EXPECT_LT(place_of("BACK ROW"), place_of("Pip"));
  state.party.heroes[0].statuses.active = {{{"stoned"}, 0, 1, {game::SpecialRule::petrified}}};
  player.resume(state);
  EXPECT_GT(place_of("BACK ROW"), place_of("Pip"));
}

TEST_F(Guidance, TheFirstDeathBringsWordOfTheTemple) {
  player.context().settings.hints = true;
  state.party.heroes[0].statuses.life = game::Life::dead;
  state.party.heroes[0].hit_points = 0;
  player.resume(state);
  EXPECT_THAT(player.screen(), testing::HasSubstr("temple"));
}

TEST_F(Guidance, APotionThatNobodyNeedsIsNotDroppedByAcceptingTwice) {
  state.party.bag = {game::plain_item(player.context().content().items[game::ItemId{"potion_of_healing"}])};
  player.resume(state);
  player.tap("I");
  player.tap("Return", 2);
  EXPECT_EQ(player.state().party.bag.size(), 1);
}

TEST_F(Guidance, TheWayOutSaysThatTheAmuletWinsThere) {
  state.here().level.features.add(state.cell, Entrance{});
  state.party.has_goal = true;
  player.resume(state);
  EXPECT_THAT(player.screen(), testing::HasSubstr("Carry the Amulet out"));
}

TEST_F(Guidance, ASkippedRoundLeavesNoHeapOfNumbers) {
  const game::Healed healed{.target = game::HeroRef{0}, .amount = 1, .hit_points_left = 1};
  Playback playback;
  playback.begin({healed, healed}, state.party.heroes);
  playback.finish(player.context());
  EXPECT_TRUE(playback.combat_effects().empty());
}

}  // namespace
}  // namespace delvewick::scenes
