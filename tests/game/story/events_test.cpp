#include "game/rules/queries/surroundings.h"
#include "game/rules/story/start.h"
#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

std::vector<std::string> choice_texts(const ToldScenario& scene) {
  std::vector<std::string> texts;
  std::ranges::transform(scene.view().choices, std::back_inserter(texts), &ChoiceView::text);
  return texts;
}

constexpr std::string_view well_story = R"("flags": ["drank"], "events": [
  {"id": "well", "look": "lever", "look_after": "button", "pages": [
    {"text": "A well.", "do": [{"gold": 7}]},
    {"text": "It is deep.", "choices": [
      {"text": "Drink", "then": {"text": "Cold.", "do": [{"set": "drank"}], "then": {"text": "Very cold."}}}]}]}])";

TEST(StoryEvents, HoldThePartyUntilTheirLastPageAndThenRunNoMore) {
  ToldScenario scene{well_story};
  EXPECT_EQ(scene.start("well").first<PageShown>().text, "A well.");
  EXPECT_EQ(scene.run(Step{Direction::east}).refusal(), Refusal::event_waiting);
  EXPECT_EQ(scene.run(Choose{1}).refusal(), Refusal::no_such_choice);
  scene.run(Choose{});
  scene.run(Choose{0});
  EXPECT_EQ(scene.flag("drank"), 1);
  EXPECT_TRUE(scene.run(SkipEvent{}).has<EventClosed>());
  EXPECT_EQ(scene.run(Choose{}).refusal(), Refusal::no_event);
  EXPECT_EQ(use_here(scene), std::nullopt);
  EXPECT_EQ(scene.level().triggers.begin()->look, "button");
}

TEST(StoryEvents, OneShowsAsSoonAsAnUnseenTriggerSetsItsFlag) {
  ToldScenario scene{
      R"("flags": ["called"], "events": [{"id": "ghost", "look": "lever", "if": "called", "text": "Boo."}])"};
  const Cell wall = scene.state.cell;
  scene.put_trigger(R"([{"event": "ghost"}])", "");
  scene.level().triggers.add({wall + Cell{1, 0}, std::nullopt, actions_from(R"([{"set": "called"}])")});
  scene.run(Step{Direction::east});
  EXPECT_EQ(look_of(scene.level().triggers.at(wall, Direction::north)), "lever");
}

TEST(StoryEvents, OneThatIsLeftResumesOnItsPageAndPaysNothingAgain) {
  ToldScenario scene{well_story};
  const int gold = scene.state.party.gold;
  scene.start("well");
  scene.run(SkipEvent{});
  EXPECT_THAT(choice_texts(scene), ElementsAre("Drink", ""));
  scene.run(SkipEvent{});
  EXPECT_EQ(scene.phase(), Phase::exploring);
  EXPECT_EQ(scene.use_trigger().first<PageShown>().text, "It is deep.");
  EXPECT_EQ(scene.state.party.gold, gold + 7);
}

TEST(StoryEvents, SkippingNeverMakesAChoiceForThePlayer) {
  ToldScenario scene{
      R"("events": [{"id": "toll", "on": "arrive", "text": "Halt.", "choices": [{"text": "Run"}]}])"};
  scene.descend();
  EXPECT_EQ(scene.run(SkipEvent{}).refusal(), Refusal::must_choose);
  EXPECT_EQ(scene.run(Choose{1}).refusal(), Refusal::no_such_choice);
}

TEST(StoryEvents, AClosedChoiceSaysWhatItNeeds) {
  ToldScenario scene{R"("flags": ["told"], "events": [{"id": "runes", "text": "Runes.", "choices": [
    {"text": "{hero} reads", "if": "race.dwarf"},
    {"text": "Either", "if": "class.ninja or best.strength>17"},
    {"text": "Both", "if": "class.lord and item.torch>=90 and race.elf"},
    {"text": "Secret", "if": "told and class.lord"},
    {"text": "Ask", "if": "told", "needs": "Needs a hint"},
    {"text": "Pay", "cost": {"gold": 9000, "per_depth": 10}}]}])"};
  scene.start("runes");
  EXPECT_THAT(choice_texts(scene), ElementsAre("Hilda reads", "Either", "Both", "Ask", "Pay", ""));
  const auto needs = [&](int place) {
    const ChoiceView choice = scene.view().choices[place];
    std::string words = choice.needs_any ? "any" : "all";
    for (const Need& need : choice.needs) words += fmt::format(" {} {}", need.amount, need.subject);
    return words;
  };
  EXPECT_EQ(needs(1), "any 1 ninja 18 strength");
  EXPECT_EQ(needs(2), "all 1 lord 90 torch");
  EXPECT_EQ(scene.view().choices[3].needs_text, "Needs a hint");
  EXPECT_EQ(scene.view().choices[4].gold_cost, 9010);
  EXPECT_EQ(scene.run(Choose{1}).refusal(), Refusal::choice_closed);
  EXPECT_EQ(scene.run(Choose{3}).refusal(), Refusal::no_such_choice);
  EXPECT_EQ(scene.run(Choose{5}).refusal(), Refusal::cannot_afford);
}

TEST(StoryEvents, TheOddsThatAreShownAreThoseThatAreRolled) {
  ToldScenario scene{R"("events": [{"id": "lock", "text": "A lock.", "choices": [
    {"text": "Pick", "chance": 50, "bonus": [{"if": "class.thief", "add": 30}, {"if": "class.ninja", "add": 9}],
     "then": {"text": "{hero} opens it."}, "else": {"text": "No."}}]}])"};
  scene.start("lock");
  EXPECT_EQ(scene.view().choices[0].chance, 80);
  const State before = scene.state;
  int opened = 0;
  for (int seed = 0; seed < 400; ++seed) {
    scene.state = before;
    scene.reseed(seed);
    opened += scene.run(Choose{0}).first<PageShown>().text == "Pip opens it." ? 1 : 0;
  }
  EXPECT_NEAR(opened, 320, 40);
}

TEST(StoryEvents, AChoiceThatCostsOrGainsIsTakenOnceEvenInAnEventThatRepeats) {
  ToldScenario scene{
      R"("events": [{"id": "stall", "repeat": true, "pages": [{"id": "hub", "text": "Yes?", "choices": [
    {"text": "Trade", "cost": {"gold": 5, "item": "torch", "health": 10}, "then": "hub"},
    {"text": "Beg", "then": {"then": {"do": [{"gold": 9}], "then": "hub"}}},
    {"text": "Chat", "then": "hub"}]}]}])"};
  scene.toughen_party();
  scene.give("torch");
  const int gold = scene.state.party.gold;
  const int torches = scene.count_of("torch");
  scene.start("stall");
  const int payer = scene.view().choices[0].payer;
  for (const int choice : {0, 1, 2, 3}) scene.run(Choose{choice});
  scene.use_trigger();
  EXPECT_THAT(choice_texts(scene), ElementsAre("Chat", ""));
  EXPECT_EQ(scene.state.party.gold, gold - 5 + 9);
  EXPECT_EQ(scene.count_of("torch"), torches - 1);
  EXPECT_EQ(scene.hero(payer).hit_points, 900);
}

TEST(StoryEvents, AWrongAnswerLeavesTheRiddleOpenUnlessItBringsAFight) {
  ToldScenario scene{R"("events": [{"id": "door", "pages": [{"id": "ask", "text": "Name?", "choices": [
    {"text": "Say", "answers": ["Rodney"], "then": {"text": "Pass."}},
    {"text": "Shout", "answers": ["Rodney"], "else": {"do": [{"fight": "bat"}], "then": "ask"}}]}]}])"};
  scene.start("door");
  EXPECT_EQ(scene.run(Choose{0, " "}).refusal(), Refusal::bad_answer);
  EXPECT_EQ(scene.run(Choose{0, std::string(41, 'a')}).refusal(), Refusal::bad_answer);
  EXPECT_EQ(scene.run(Choose{0, "Yendor"}).first<ChoiceMade>().succeeded, false);
  scene.toughen_party();
  scene.run(Choose{1, "Yendor"});
  scene.fight_it_out();
  EXPECT_THAT(choice_texts(scene), ElementsAre("Say", ""));
  EXPECT_EQ(scene.run(Choose{0, " rod NEY"}).first<PageShown>().text, "Pass.");
}

TEST(StoryEvents, AnAnswerInThePlayersLanguageIsSentAsTheAuthors) {
  ToldScenario scene{
      R"("events": [{"id": "door", "text": "?", "choices": [{"text": "Say", "answers": ["Key"]}]}])"};
  story::Story german = *scene.world.content.story;
  german.events[0].pages[0].choices[0].translated_answers = "Dietrich, Schlüssel";
  scene.world.content.story = std::make_shared<const story::Story>(german);
  scene.start("door");
  EXPECT_EQ(answer_with(scene, scene.view().choices[0], "SCHLÜSSEL"), (Choose{0, "Key"}));
  EXPECT_EQ(answer_with(scene, scene.view().choices[0], "Tor"), (Choose{0, "Tor"}));
}

TEST(StoryEvents, AFightBeginsAsItsPageIsLeftAndItsResultPicksTheNext) {
  ToldScenario scene{
      R"("events": [{"id": "den", "text": "Bats.", "do": [{"fight": "bat", "count": 2}, {"fight": "kobold"}],
                                    "then": {"text": "Won."}, "lost": {"text": "Lost."}}])"};
  scene.start("den");
  EXPECT_EQ(scene.run(Choose{}).first<FightBegan>().ranks.size(), 2);
  ToldScenario winners = scene;
  winners.toughen_party();
  EXPECT_EQ(winners.fight_it_out().first<PageShown>().text, "Won.");

  scene.toughen_party();
  while (scene.state.fight) scene.run(FightRound{{largest_party, order::Run{}}});
  EXPECT_EQ(scene.view().text, "Lost.");
}

TEST(StoryEvents, ALevelFlagThatAnEventSetsOpensItsGateAndMaySetDoesNot) {
  ToldScenario scene{
      R"("events": [{"id": "sphinx", "text": "Well?", "choices": [{"text": "Please", "then": {"do": [{"set": "lever"}]}}]}])",
      {"-----", "|@\".|", "-----"}};
  scene.put_trigger(R"([{"event": "sphinx"}, {"may_set": "lever"}])");
  scene.use_trigger();
  scene.run(SkipEvent{});
  EXPECT_EQ(scene.run(Step{Direction::east}).refusal(), Refusal::gate_down);
  scene.use_trigger();
  EXPECT_TRUE(scene.run(Choose{0}).has<MechanismWorked>());
  EXPECT_EQ(scene.run(Step{Direction::east}).refusal(), std::nullopt);
}

TEST(StoryEvents, ACampaignFlagFromOneFloorOpensAGateOnAnother) {
  ToldScenario scene{R"("flags": ["lever"])", {"-------", "|> E\".|", "-------"}};
  scene.descend();
  scene.put_trigger(R"([{"set": "lever"}])");
  scene.use_trigger();
  scene.ascend();
  scene.step(Direction::east, 2);
  EXPECT_EQ(scene.state.cell, (Cell{2, 0}));
}

TEST(StoryEvents, ATriggerPaysAndChargesOnceButHurtsEachTime) {
  ToldScenario scene{R"("flags": [])"};
  scene.toughen_party();
  const int gold = scene.state.party.gold;
  const int torches = scene.count_of("torch");
  scene.put_trigger(R"([{"gold": -10}, {"give": "torch"}, {"hurt": 60}])");
  scene.use_trigger();
  scene.use_trigger();
  EXPECT_EQ(scene.state.party.gold, gold - 10);
  EXPECT_EQ(scene.count_of("torch"), torches + 1);
  EXPECT_EQ(scene.hero(0).hit_points, 1);
}

TEST(StoryEvents, OneThatWasRewrittenSinceTheSaveStartsAgain) {
  ToldScenario scene{well_story};
  scene.start("well");
  scene.state.story.open->page = "gone";
  drop_stale_event(scene.world.content, scene.state);
  EXPECT_EQ(scene.run(Face{Direction::east}).first<PageShown>().text, "A well.");
}

}  // namespace
}  // namespace delvewick::game
