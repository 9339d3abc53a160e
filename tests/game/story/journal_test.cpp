#include "game/rules/queries/journal.h"
#include "game/rules/queries/prices.h"
#include "game/rules/story/start.h"
#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr std::string_view smith_story = R"(
  "speakers": [{"id": "odo", "name": "Odo", "keeps": "inn",
                "greetings": [{"if": "finished.smith", "text": "Well done."}, {"text": "Pear?"}]}],
  "quests": [{"id": "smith", "name": "The smith", "steps": [{"id": "find", "text": "Find her.", "mark": "found"}],
              "finished": "She is home.", "closed": "Too late.", "closes_if": "deepest>=3"}],
  "services": [{"id": "forge", "name": "Forge", "description": "Cheap.", "place": "shop",
                "discounts": {"reforge": 50, "inn": 100, "shop": 100}, "wares": [{"item": "long_sword", "enchantment": 2}]}],
  "aims": [{"if": "quest.smith", "text": "Look for her."}, {"text": "Go down."}],
  "recap": [{"if": "finished.smith", "text": "You saved her."}, {"if": "closed.smith", "text": "You left her."}],
  "events": [
    {"id": "asks", "quest": "smith", "do": [{"quest": "smith", "step": "find"}]},
    {"id": "found", "quest": "smith", "on": "site", "depth": 2, "look": "lever", "if": "step.smith.find",
     "do": [{"finish": "smith"}, {"service": "forge"}]},
    {"id": "chat", "on": "talk", "keeper": "odo", "repeat": true, "text": "Cold out."},
    {"id": "news", "on": "talk", "keeper": "odo", "if": "service.forge", "text": "A forge!"}])";

TEST(StoryQuests, TheJournalSaysWhereToGoAndTheMapMarksTheSite) {
  ToldScenario scene{smith_story};
  EXPECT_EQ(scene.start("asks").first<JournalChanged>().change, JournalChange::quest_taken);
  EXPECT_EQ(journal_of(scene).aim, "Look for her.");
  EXPECT_EQ(journal_of(scene).quests.at(0).depth, 2);
  scene.descend();
  scene.put_trigger(R"([{"event": "found"}])");
  EXPECT_THAT(map_marks(scene, 2), ElementsAre(Field(&MapMark::label, "The smith")));
  scene.use_trigger();
  EXPECT_THAT(map_marks(scene, 2), IsEmpty());
  EXPECT_EQ(journal_of(scene).quests.at(0).text, "She is home.");
  EXPECT_THAT(recap_of(scene), ElementsAre("You saved her."));
}

TEST(StoryQuests, OneClosesWhenItsTimeIsPastAndItsSiteGoes) {
  ToldScenario scene{smith_story};
  scene.start("asks");
  scene.descend();
  scene.put_trigger(R"([{"event": "found"}])");
  EXPECT_EQ(scene.descend().first<JournalChanged>().text, "Too late.");
  scene.ascend();
  EXPECT_EQ(scene.level().triggers.begin()->look, "");
}

TEST(StoryQuests, AGameThatJoinsBelowASiteNeverHearsOfItsQuest) {
  ToldScenario scene{smith_story};
  scene.descend();
  join_story(scene.world, scene.state);
  scene.start("asks");
  EXPECT_THAT(journal_of(scene).quests, IsEmpty());
}

TEST(StoryTown, AServiceLowersPricesButNeverBelowWhatSellingPays) {
  ToldScenario scene{smith_story};
  scene.ascend();
  const int reforging = reforging_price(scene);
  scene.state.story.services.insert("forge");
  EXPECT_EQ(reforging_price(scene), reforging / 2);
  EXPECT_EQ(inn_price(scene), 0);
  EXPECT_EQ(wares(scene).front().item.details.enchantment, 2);
  for (const Ware& ware : wares(scene)) EXPECT_GE(ware.price, selling_price(scene, ware.item));
}

TEST(StoryTown, AKeeperGreetsByWhatHasHappenedAndTellsNewsFirst) {
  ToldScenario scene{smith_story};
  scene.ascend();
  EXPECT_EQ(keeper_of(scene, story::TownPlace::inn)->greeting, "Pear?");
  EXPECT_EQ(scene.run(TalkTo{"sallow"}).refusal(), Refusal::nothing_to_say);
  scene.run(TalkTo{"odo"});
  scene.run(SkipEvent{});
  EXPECT_FALSE(keeper_of(scene, story::TownPlace::inn)->has_news);
  scene.state.story.services.insert("forge");
  EXPECT_TRUE(keeper_of(scene, story::TownPlace::inn)->has_news);
  EXPECT_EQ(scene.run(TalkTo{"odo"}).first<PageShown>().text, "A forge!");
}

TEST(StoryEndings, TheExitsChoicePicksOneAndCarryingTheGoalOutStillWins) {
  ToldScenario scene{R"("flags": ["kind"],
    "endings": [{"id": "dawn", "name": "Dawn", "text": "Light.", "lines": [{"if": "kind", "text": "Thanks."}, {"if": "not kind", "text": "Hm."}]},
                {"id": "dusk", "name": "Dusk", "text": "Dark.", "if": "not kind"}],
    "events": [{"id": "door", "on": "exit", "text": "Now?", "choices": [
      {"text": "Now", "then": {"do": [{"set": "kind"}, {"ending": "dawn"}]}}, {"text": "Later"}]}])"};
  scene.state.party.has_goal = true;
  EXPECT_FALSE(scene.ascend().has<GameEnded>());
  ToldScenario other = scene;
  EXPECT_EQ(scene.run(Choose{0}).first<GameEnded>().ending, Ending::won);
  EXPECT_THAT(story_ending(scene)->paragraphs, ElementsAre("Light.", "Thanks."));
  other.run(Choose{1});
  EXPECT_EQ(story_ending(other)->id, "dusk");
}

TEST(StoryRemarks, ComeOnceAndHeroesKeepQuietForAWhile) {
  ToldScenario scene{R"("remarks": [
    {"id": "absent", "hero": "wick", "on": "arrive", "text": "Not here."},
    {"id": "first", "hero": "pip", "on": "arrive", "text": "Damp."},
    {"id": "second", "hero": "brand", "on": "arrive", "text": "Very."},
    {"id": "wall", "on": "arrive", "depth": 3, "text": "A number."}])"};
  EXPECT_THAT(scene.descend().all<Remarked>(), ElementsAre(Field(&Remarked::speaker, "Pip")));
  EXPECT_THAT(scene.descend().all<Remarked>(), ElementsAre(Field(&Remarked::text, "A number.")));
  scene.state.run_stats.turns += 150;
  EXPECT_THAT(scene.descend().all<Remarked>(), ElementsAre(Field(&Remarked::text, "Very.")));
}

TEST(StoryBosses, SpeakWhenThePartyComesNearAndAreRememberedOnceBeaten) {
  ToldScenario scene{R"("events": [{"id": "order", "on": "boss", "boss": "barrow_king", "text": "Order!"},
                                   {"id": "other", "on": "boss", "boss": "iron_wyrm", "text": "Hiss."},
                                   {"id": "after", "on": "boss_beaten", "if": "beaten.barrow_king", "text": "Adjourned."}])",
                     {"-------", "|@ . .|", "-------"}};
  scene.toughen_party();
  scene.place_group({1, 0}, "barrow_king", Activity::sleeping).boss = true;
  EXPECT_EQ(scene.run(Face{Direction::east}).first<PageShown>().text, "Order!");
  EXPECT_FALSE(scene.run(Choose{}).has<PageShown>());
  scene.level().monsters[0].members = {{"bat", 1}};
  scene.step(Direction::east);
  scene.fight_it_out();
  EXPECT_EQ(scene.run(LeaveChest{}).first<PageShown>().text, "Adjourned.");
}

}  // namespace
}  // namespace delvewick::game
