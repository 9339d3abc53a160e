#include <gmock/gmock.h>

#include "game/campaign/campaign_file.h"
#include "game/scenes/menus/new_game.h"
#include "game/scenes/runs/lifecycle.h"
#include "tests/game/scenes/tour.h"

namespace delvewick::scenes {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* ferry_story = R"({
  "format": "delvewick-story", "version": 1, "flags": ["crossed"],
  "speakers": [
    {"id": "ferryman", "name": "The ferryman", "picture": "portraits/trader"},
    {"id": "mab", "name": "Old Mab", "picture": "portraits/innkeeper", "keeps": "inn",
     "greetings": [{"if": "crossed", "text": "You smell of the river."}, {"text": "Wipe your feet."}]}],
  "pools": [{"id": "all", "deal": 2}],
  "events": [
    {"id": "ferry", "on": "start", "title": "The ferry", "speaker": "ferryman", "pages": [
      {"text": "Fog lies on the water."},
      {"text": "A boat comes out of it. 100%s <b>wet</b>."},
      {"text": "Who wants to cross?", "choices": [
        {"text": "Pay him", "cost": {"gold": 7}, "then": "across"},
        {"text": "Buy the boat", "cost": {"gold": 9000}, "then": "across"},
        {"text": "Pull rank", "if": "class.lord or class.ninja", "then": "across"},
        {"text": "Swim", "chance": 40, "then": "across", "else": "across"},
        {"text": "Give the word", "answers": ["eel"], "then": "across"}]},
      {"id": "across", "text": "You reach the far bank.",
       "do": [{"set": "crossed"}, {"journal": "river"}, {"journal": "word"}, {"quest": "oar", "step": "ask"}]}]},
    {"id": "mab_talks", "on": "talk", "keeper": "mab", "speaker": "mab", "text": "That oar is mine.",
     "do": [{"finish": "oar"}, {"service": "bunks"}]},
    {"id": "heron", "on": "arrive", "depth": 2, "pool": "all", "text": "A heron."},
    {"id": "otter", "on": "arrive", "depth": 2, "pool": "all", "text": "An otter."}],
  "quests": [{"id": "oar", "name": "The lost oar", "steps": [{"id": "ask", "text": "Ask at the inn."}],
              "finished": "Mab has her oar.", "closed": "Nobody claimed it.", "closes_if": "goal"}],
  "journal": [{"id": "river", "text": "You crossed the river."},
              {"id": "word", "kind": "clue", "text": "The word is a fish."}],
  "aims": [{"if": "crossed", "text": "Find where the river goes."}, {"text": "Cross the river."}],
  "remarks": [{"id": "damp", "on": "arrive", "depth": 1, "speaker": "mab", "text": "Mind the damp."}],
  "services": [{"id": "bunks", "name": "Bunks", "description": "Beds cost half.", "place": "inn",
                "discounts": {"inn": 50}}],
  "endings": [{"id": "dry", "name": "Home and Dry", "text": "You hang up your boots.", "if": "crossed"},
              {"id": "wet", "name": "All at Sea", "text": "You never get dry.", "if": "not crossed"}],
  "recap": [{"if": "crossed", "text": "You took the ferry."}]})";

class Ferry : public testing::Test {
 protected:
  Ferry() {
    player.context().settings.hints = false;
    player.read_events();
    player.folder().write("campaigns/ferry/campaign.json", R"({"format": "delvewick-campaign", "version": 2,
        "name": "The Ferry", "depths": [{"theme": "caves"}, {}]})");
    player.folder().write("campaigns/ferry/story/ferry.json", ferry_story);
    Warnings warnings;
    plan = or_throw(game::load_campaign_file(player.context().world,
                                             player.folder().path() / "campaigns/ferry", warnings));
    begin();
  }

  void begin() {
    begin_game(player.context(), {.seed = "1", .plan = plan}, StartPlace::in_town);
    player.settle();
  }
  void cross() {
    for (const char* key : {"Escape", "1", "Return"}) player.tap(key);
    ASSERT_EQ(player.phase(), game::Phase::town);
  }
  void resume(game::State state) {
    enter_game(player.context(),
               or_throw(game::Campaign::resume(player.context().world, std::move(state), plan)),
               Origin::new_run);
    player.settle();
  }

  Tour tour{{1024, 600}, 130};
  Player& player = tour.player;
  std::shared_ptr<const game::DungeonPlan> plan;
};

TEST_F(Ferry, AChoiceShowsItsCostItsOddsOrWhatItNeeds) {
  tour.look("event", "Fog lies on the water.");
  player.tap("Return");
  EXPECT_THAT(player.screen(), AllOf(HasSubstr("The ferryman"), HasSubstr("100%s <b>wet</b>.")));
  player.tap("Return");
  for (const char* terms : {"Costs 7 gold", "Needs 9000 gold", "Needs a Lord or a Ninja", "40% chance"})
    tour.look("event_choices", terms);
  player.tap("3");
  player.click("Buy the boat");
  EXPECT_THAT(player.screen(), HasSubstr("Who wants to cross?"));

  const int gold = player.state().party.gold;
  player.click("Pay him");
  EXPECT_EQ(player.state().party.gold, gold - 7);
  tour.look("event_outcome", "New quest: The lost oar");
}

TEST_F(Ferry, SkippingStopsAtAChoiceAndThenOpensTheMenu) {
  player.tap("Escape");
  EXPECT_THAT(player.screen(), HasSubstr("Who wants to cross?"));
  player.tap("Escape");
  EXPECT_THAT(player.screen(), HasSubstr("Save and quit"));
}

TEST_F(Ferry, APressMeantForThePageBeforeMakesNoChoice) {
  player.tap("Return");
  for (int press = 0; press < 2; ++press) {
    player.hold("Return");
    player.release("Return");
  }
  player.settle();
  EXPECT_THAT(player.screen(), HasSubstr("Who wants to cross?"));
}

TEST_F(Ferry, AnAnswerIsTypedAndAWrongOneLeavesThePageOpen) {
  player.tap("Escape");
  for (const auto& [typed, shown] : {std::pair{"pike", "No luck."}, {" E el", "You reach the far bank."}}) {
    player.tap("5");
    player.type(typed);
    player.tap("Return");
    EXPECT_THAT(player.screen(), HasSubstr(shown));
  }
}

TEST_F(Ferry, AnAnswerCanBeGivenByMouseAlone) {
  for (const char* text : {"Skip", "Give the word", "E", "e", "l", "Done"}) player.click(text);
  EXPECT_THAT(player.screen(), HasSubstr("You reach the far bank."));
}

TEST_F(Ferry, AnAnswerCanBeGivenByGamepadAlone) {
  player.plug_in_pad();
  player.tap("Pad B");
  player.tap("Pad Down", 4);
  player.tap("Pad A");
  player.tap("Pad Right", 4);
  player.tap("Pad A", 2);
  player.tap("Pad Right", 7);
  player.tap("Pad A");
  player.tap("Pad Start");
  EXPECT_THAT(player.screen(), HasSubstr("You reach the far bank."));
  player.tap("Pad Y");
  EXPECT_THAT(player.screen(), HasSubstr("Ask at the inn."));
  player.unplug_pad();
}

TEST_F(Ferry, ContinueOpensOnTheSamePage) {
  player.tap("Escape");
  player.restart();
  player.tap("Return");
  EXPECT_THAT(player.screen(), HasSubstr("Who wants to cross?"));
}

TEST_F(Ferry, TheJournalHasTheAimTheQuestsTheCluesAndTheStory) {
  cross();
  player.tap("N");
  for (const char* text : {"Ask at the inn.", "The word is a fish.", "You crossed the river."}) {
    tour.look(text, text);
    EXPECT_THAT(player.screen(), HasSubstr("Find where the river goes."));
    player.tap("Tab");
  }
}

TEST_F(Ferry, AKeeperReactsTellsHerNewsOnceAndOffersWhatAQuestOpened) {
  cross();
  player.tap("Right", 3);
  tour.look("square", "You smell of the river.");
  player.tap("Return");
  tour.look("news", "That oar is mine.");
  player.tap("Return");
  tour.look("inn", "Rest for the night");
  player.tap("Escape");
  tour.look("service", "Bunks: Beds cost half.");
  player.tap("Return");
  EXPECT_THAT(player.screen(), HasSubstr("Rest for the night"));
}

TEST_F(Ferry, ARemarkAndTheReminderOnContinueShowOnceAndFade) {
  cross();
  player.tap("Return");
  tour.look("remark", "Old Mab\nMind the damp.");
  EXPECT_THAT(player.screen(), Not(HasSubstr("Old Mab: ")));
  player.restart();
  player.tap("Return");
  tour.look("reminder", "What to do next");
  player.wait(12);
  EXPECT_THAT(player.screen(), Not(HasSubstr("What to do next")));
}

TEST_F(Ferry, TheMapNamesAMarkOnACellThatThePartyHasNotSeen) {
  cross();
  player.tap("Return");
  game::State state = player.state();
  const Cell far = goal_of(state.here().level).value();
  state.here().knowledge.explored[far] = false;
  state.story.places = {{1, far, "treasure"}};
  const Cell way = far - state.cell;
  resume(std::move(state));
  tour.look("minimap", "Map");
  player.tap("M");
  player.tap(way.x < 0 ? "Left" : "Right", std::abs(way.x));
  player.tap(way.y < 0 ? "Up" : "Down", std::abs(way.y));
  tour.look("marks", "Treasure");
}

TEST_F(Ferry, TheEndTellsTheStoryAndCountsWhatAllRunsHaveSeen) {
  const auto end_with = [&](const char* ending) {
    game::State state = player.state();
    state.story.ending = ending;
    state.ending = game::Ending::won;
    resume(std::move(state));
  };
  cross();
  end_with("dry");
  tour.look("epilogue", "You hang up your boots.");
  player.tap("Return");
  tour.look("results", "You took the ferry.");
  EXPECT_THAT(player.screen(), HasSubstr("Endings\n1 of 2 to go"));

  player.restart();
  begin();
  cross();
  end_with("wet");
  player.tap("Escape");
  EXPECT_THAT(player.screen(), HasSubstr("Endings\nAll 2 found"));
}

}  // namespace
}  // namespace delvewick::scenes
