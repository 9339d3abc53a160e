// Tests of what Explore does when it stops, and of clicks on things in the view.

#include <gmock/gmock.h>

#include "game/rules/queries/items.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/words/grammar.h"
#include "tests/game/scenes/corridors.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The party is in the middle of a corridor, with its back to a monster.
DrawnLevel with_a_monster_behind(Activity activity) {
  DrawnLevel drawn = long_corridor();
  drawn.party = {5, 0};
  drawn.level.monsters.push_back({.cell = {2, 0},
                                  .type = "yeti",
                                  .activity = activity,
                                  .facing = Direction::west,
                                  .members = {{"yeti", 1}}});
  return drawn;
}

/// A lever on the north wall of that cell.
DrawnLevel corridor_with_lever(Cell cell) {
  DrawnLevel drawn = long_corridor();
  drawn.level.maze.set_edge({{11, 0}, Direction::east}, Gate{{{"sluice"}}, Direction::east});
  drawn.level.triggers.add({cell, Direction::north, {{TriggerVerb::toggle, "sluice"}}, {}, "lever"});
  return drawn;
}

bool is_lever_pulled(Player& player) { return player.state().here().progress.switches.contains({"sluice"}); }

void click_view(Player& player, float across, float down) {
  const platform::Rect view = player.app().canvas().bounds();
  player.click_at({view.width * across, view.height * down});
}

void poison(game::Hero& hero, int hit_points) {
  hero.max_hit_points = 100;
  hero.hit_points = hit_points;
  hero.statuses.active = {{{"poisoned"}, 50, 1, {game::SpecialRule::saps}}};
}

TEST(Explore, TurnsToAHunterAndOffersToFightIt) {
  Player player;
  player.start_on(with_a_monster_behind(Activity::chasing));
  player.tap("Z");
  EXPECT_EQ(player.state().facing, Direction::west);
  EXPECT_THAT(player.screen(),
              testing::AllOf(HasSubstr("Wait a turn"), HasSubstr("Hunted"), Not(HasSubstr("Keep going"))));
  const int turns = player.state().run_stats.turns;
  player.tap("Z");
  EXPECT_EQ(player.state().run_stats.turns, turns + 1);
  EXPECT_EQ(player.state().cell, (Cell{5, 0}));
  player.click("Fight the Yeti");
  EXPECT_TRUE(player.state().fight);
}

TEST(Explore, GoesOnPastAPatrolAtTheSecondPress) {
  Player player;
  DrawnLevel drawn = with_a_monster_behind(Activity::patrolling);
  drawn.party = {6, 0};
  player.start_on(drawn);
  player.tap("Z");
  ASSERT_THAT(player.screen(), HasSubstr("Keep going"));
  EXPECT_EQ(player.state().cell, drawn.party);
  player.tap("Z");
  EXPECT_TRUE(player.state().here().knowledge.has_explored({12, 0}));
}

TEST(Explore, GoesToWhatItHasNamedAndFacesIt) {
  Player player;
  player.start_on(corridor_with_lever({6, 0}));
  player.tap("Z");
  ASSERT_THAT(player.screen(), HasSubstr("Lever ahead."));
  player.tap("Z");
  EXPECT_EQ(player.state().cell, (Cell{6, 0}));
  EXPECT_EQ(player.state().facing, Direction::north);
  EXPECT_FALSE(is_lever_pulled(player));
}

TEST(Explore, StopsAtTheSignOfATrapOnceOneHasTaughtIt) {
  Player player;
  DrawnLevel drawn = long_corridor();
  for (const int x : {1, 3}) drawn.level.features.add({x, 0}, Trap{TrapType::bear});
  player.start_on(drawn);
  game::State state = player.state();
  // With no thief, nobody notices a trap in passing.
  state.party.heroes.resize(1);
  state.party.heroes[0].hit_points = state.party.heroes[0].max_hit_points = 100;
  player.resume(state);
  player.tap("Z");
  ASSERT_EQ(player.state().cell, (Cell{1, 0}));
  ASSERT_TRUE(player.context().knows_sign(TrapType::bear));
  player.tap("Z");
  EXPECT_EQ(player.state().cell, (Cell{2, 0}));
  player.click("Search for the trap");
  EXPECT_TRUE(player.state().here().knowledge.known_traps.contains({3, 0}));
}

TEST(Explore, StopsForPoisonOnlyWhenTheHeroIsBadlyHurt) {
  for (const int hit_points : {100, 30}) {
    Player player;
    player.start_on(long_corridor());
    game::State state = player.state();
    poison(state.party.heroes[0], hit_points);
    player.resume(state);
    player.tap("Z");
    ASSERT_LT(player.state().party.heroes[0].hit_points, hit_points);
    EXPECT_EQ(player.screen().find("losing hit points") != std::string::npos, hit_points == 30);
  }
}

TEST(Explore, WalksPastAnInscriptionThatHasBeenRead) {
  Player player;
  DrawnLevel drawn = long_corridor();
  drawn.level.features.add({1, 0}, Inscription{.text = "\"Mind the step.\""});
  player.start_on(drawn);
  player.tap("W");
  EXPECT_THAT(player.screen(), HasSubstr("carved, \"Mind the step.\"\n"));
  player.tap("S");
  player.tap("Z");
  EXPECT_GT(player.state().cell.x, 1);
}

TEST(Pointing, AClickOnAMonsterAttacksIt) {
  Player player;
  player.start_on(corridor_with("yeti"));
  click_view(player, 0.3F, 0.41F);
  EXPECT_EQ(player.state().cell, (Cell{0, 0}));
  click_view(player, 0.5F, 0.41F);
  EXPECT_TRUE(player.state().fight);
}

TEST(Pointing, TravelToAMonsterOnTheMapAttacksIt) {
  Player player;
  player.start_on(corridor_with("yeti"));
  player.tap("M");
  player.tap("Right", 2);
  player.tap("Return");
  EXPECT_TRUE(player.state().fight);
}

TEST(Pointing, AClickOnALeverWalksThereAndPullsIt) {
  Player player;
  player.start_on(corridor_with_lever({2, 0}));
  click_view(player, 0.44F, 0.41F);
  EXPECT_EQ(player.state().cell, (Cell{2, 0}));
  EXPECT_TRUE(is_lever_pulled(player));
}

TEST(Pointing, ALeversPromptShowsWhicheverWayThePartyFacesButAHiddenOnesDoesNot) {
  Player player;
  DrawnLevel drawn = corridor_with_lever({0, 0});
  drawn.level.triggers.add({{1, 0}, Direction::north, {{TriggerVerb::toggle, "sluice"}}});
  player.start_on(drawn);
  player.click("Pull the lever");
  EXPECT_TRUE(is_lever_pulled(player));
  player.tap("Right");
  player.tap("W");
  player.tap("Return");
  EXPECT_TRUE(is_lever_pulled(player));
}

TEST(Pointing, TheShopListsUpgradesFirstAndAClickAsksBeforeBuying) {
  Player player;
  player.start_on(long_corridor());
  game::State state = player.state();
  state.depth = game::town_depth;
  player.resume(state);
  player.click("Shop");
  EXPECT_LT(player.screen().find("↑"), player.screen().find("Dagger"));
  player.click("Dagger");
  EXPECT_EQ(player.state().party.gold, state.party.gold);
  EXPECT_THAT(player.screen(), HasSubstr("Damage 1–4"));
  player.click("Buy for 10 gold");
  EXPECT_EQ(player.state().party.gold, state.party.gold - 10);
}

TEST(Advice, ARestIsNotFollowedByItsOwnRefusal) {
  Player player;
  player.start_on(long_corridor());
  game::State state = player.state();
  state.depth = game::town_depth;
  state.party.heroes[0].hit_points = 1;
  player.resume(state);
  for (const char* text : {"Inn", "Rest for the night"}) player.click(text);
  EXPECT_THAT(player.screen(), Not(HasSubstr("No need.")));
  player.wait(6);
  EXPECT_THAT(player.screen(), HasSubstr("No need."));
}

TEST(Advice, NamesTheCureInTheBagAndTheWayToTown) {
  Player player;
  player.start_on(long_corridor());
  EXPECT_THAT(player.screen(), Not(HasSubstr("Return to town")));
  game::State state = player.state();
  poison(state.party.heroes[0], 100);
  state.party.bag = {game::plain_item(player.context().content().items[game::ItemId{"antidote"}])};
  state.party.gold = 500;
  player.resume(state);
  EXPECT_THAT(explain_refusal(player.context(), game::Refusal::nobody_to_heal),
              HasSubstr("Antidote in the bag would cure Brand"));
  EXPECT_THAT(player.screen(), HasSubstr("Return to town"));
  EXPECT_EQ(with_article(player.context().phrases, "Leather Cap"), "a Leather Cap");
  EXPECT_EQ(with_article(player.context().phrases, "Studded Leather"), "Studded Leather");
}

TEST(Advice, AThiefsEscapeIsNoVictory) {
  Player player;
  player.start_on(long_corridor());
  game::State state = player.state();
  state.here().level.monsters.push_back(
      {.cell = {1, 0}, .type = "leprechaun", .activity = Activity::fleeing, .loot = {{.type = "dagger"}}});
  player.resume(state);
  react_to(player.context(), game::FightEnded{game::FightResult::won}, state.party.heroes);
  EXPECT_EQ(player.context().hud().banner.value().title, "Robbed");
}

TEST(Advice, TheTipOnStairsWaitsUntilThereIsAWayToThem) {
  for (const bool is_barred : {true, false}) {
    Player player;
    DrawnLevel drawn{"---------", "|@ . . >|", "---------"};
    if (is_barred) drawn.level.maze.set_edge({{2, 0}, Direction::east}, Gate{{{"bars"}}, Direction::east});
    player.start_on(drawn);
    player.context().settings.hints = true;
    player.tap("W");
    EXPECT_EQ(player.context().hud().hint == TutorialHint::stairs, !is_barred);
  }
}

}  // namespace
}  // namespace delvewick::scenes
