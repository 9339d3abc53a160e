#include "engine/level_file/action_json.h"
#include "engine/story/deal.h"
#include "engine/story/story_file.h"
#include "engine/story/story_text.h"
#include "tests/game/story/told_scenario.h"
#include "tests/support/results.h"

namespace delvewick::game {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string event_error(std::string_view fields) {
  return error_of(story_from(fmt::format(R"("flags": ["rang"], "events": [{{"id": "bell", {}}}])", fields)));
}

TEST(StoryReader, NamesTheFileTheEventAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("text": "a", "then": "ned")", R"(no page with the id "ned")"},
      {R"("text": "a", "do": [{"give": "torche"}])", R"(there is no item "torche"; the nearest is "torch")"},
      {R"("text": "a", "if": "race.dwarv")", R"(the nearest is "dwarf")"},
      {R"("on": "town", "text": "a", "do": [{"set": "rung"}])", R"(the nearest is "rang")"},
      {R"("text": "a", "do": [{"set": "gold"}])", "cannot be a flag's name"},
      {R"("text": "a", "do": [{"fight": "barrow_king"}])", "is a boss"},
      {R"("text": [{"if": "rang", "text": "a"}])", "the last text needs no 'if'"},
      {R"("text": "a", "picture": "../../secret")", "a path under art/"},
      {R"("text": ")" + std::string(401, 'a') + '"', "401 letters are past the limit of 400"},
      {R"("pages": [{"id": "a", "then": "b"}, {"id": "b", "text": "b", "then": "a"}])",
       "leads back to itself"},
      {R"("repeat": true, "text": "a", "do": [{"gold": 5}])", "only after a choice"},
      {R"("on": "town", "text": "a", "do": [{"fight": "kobold"}])", "no fights in town"},
      {R"("text": "a", "choices": [{"text": "b", "else": {}}])", "needs a 'chance' or 'answers'"},
      {R"("text": "a", "choices": [{"text": "b", "answers": ["?!"]}])", "letters or digits"}};
  for (const auto& [fields, words] : cases)
    EXPECT_THAT(event_error(fields), AllOf(HasSubstr("tale.json"), HasSubstr("bell"), HasSubstr(words)));
}

TEST(StoryReader, AnEventThatCannotBeLeftNeedsAChoiceThatIsAlwaysOpen) {
  const std::string toll = R"("text": "a", "choices": [{"text": "Pay", "cost": {"gold": 5}}])";
  EXPECT_THAT(event_error(R"("on": "arrive", )" + toll), HasSubstr("the party cannot leave this event"));
  EXPECT_EQ(event_error(toll), "");
}

TEST(StoryReader, RefusesEventsThatFollowThemselvesOrShareAnId) {
  EXPECT_THAT(event_error(R"("text": "a", "after": "bell")"), HasSubstr("comes after itself"));
  EXPECT_THAT(error_of(story_from(R"("events": [{"id": "a"}, {"id": "A"}])")),
              HasSubstr(R"(two events have the id "a")"));
}

TEST(StoryReader, ALaterPackReplacesAnEntryAndOnlySharedFilesReachOtherCampaigns) {
  const auto file = [](std::string_view sections) {
    return story::StoryFile{"file",
                            fmt::format(R"({{"format": "delvewick-story", "version": 1, {}}})", sections)};
  };
  Warnings warnings;
  const story::Stories first = or_throw(
      story::read_story({},
                        {file(R"("events": [{"id": "own", "text": "Old.", "do": [{"event": "altar"}]}])"),
                         file(R"("shared": true, "events": [{"id": "altar"}])")},
                        {}, warnings));
  const story::Stories second = or_throw(
      story::read_story(first, {file(R"("events": [{"id": "own", "text": "New."}])")}, {}, warnings));
  ASSERT_EQ(second.whole.events.size(), 2);
  EXPECT_EQ(second.whole.events[0].pages[0].lines[0].text, "New.");
  EXPECT_THAT(second.shared.events, ElementsAre(testing::Field(&story::StoryEvent::id, "altar")));
}

TEST(StoryActions, EachIsReadBackAsItWasWritten) {
  const std::vector<TriggerAction> actions = actions_from(R"([
    {"set": "a", "to": 3}, {"clear": "a"}, {"toggle": "a"}, {"add": "a", "by": -2}, {"say": "Hi."}, {"event": "e"},
    {"may_set": "a"}, {"hurt": 20, "who": "hero"}, {"heal": 1}, {"restore": 5}, {"status": "poisoned"}, {"cure": "all"},
    {"raise": "luck", "who": "all"}, {"enchant": "weapon"}, {"bless": "light", "turns": 1}, {"cast": "mend"},
    {"spring": "dart"}, {"gold": -5, "per_depth": -2}, {"experience": 0, "per_depth": 9}, {"give": "torch", "count": 2},
    {"take": "torch"}, {"loot": 2}, {"relics": 1}, {"fight": "bat", "count": 3}, {"wake": "room"}, {"dismiss": "room"},
    {"reveal": 8}, {"mark": "stairs"}, {"journal": "j"}, {"quest": "q", "step": "s"}, {"finish": "q"}, {"close": "q"},
    {"service": "s"}, {"ending": "e"}])");
  EXPECT_EQ(actions.size(), count_of<TriggerVerb>);
  EXPECT_EQ(actions_from(action_list(actions).compact_text()), actions);
}

TEST(StoryText, AnAnswerForgivesCaseSpacesAndPunctuationInAnyScript) {
  const std::vector<std::string> answers{"Open Sesame", "Straße", "Ключ"};
  for (const char* typed : {"opensesame", "  OPEN,  sesame! ", "STRASSE", "ключ"})
    EXPECT_TRUE(story::is_answer(answers, typed)) << typed;
  for (const char* typed : {"open", "", " ", "\xff"}) EXPECT_FALSE(story::is_answer(answers, typed)) << typed;
}

TEST(StoryText, OnlyTheHerosBlankHasAMeaning) {
  EXPECT_EQ(story::with_hero("{hero} reads {0} %s {gold} {{hero", "{hero}"),
            "{hero} reads {0} %s {gold} {{hero");
  EXPECT_EQ(story::with_hero("{hero} and {hero}", "Pip"), "Pip and Pip");
}

TEST(StoryDeal, GivesEachPoolItsCountAndKeepsStrandsTogetherAndInOrder) {
  const story::Story tale = or_throw(story_from(R"(
    "pools": [{"id": "odd", "deal": 1}],
    "quests": [{"id": "q", "name": "Q", "pool": "odd", "steps": []}],
    "events": [
      {"id": "returns", "on": "arrive", "after": "bird", "floors": [2, 3]},
      {"id": "bird", "on": "site", "pool": "odd", "depths": [1, 3], "look": "lever"},
      {"id": "asks", "on": "site", "quest": "q", "depths": [1, 4], "look": "lever"},
      {"id": "found", "on": "site", "quest": "q", "depths": [2, 6], "look": "lever"},
      {"id": "always", "on": "town"}])"));
  std::set<story::Deal> deals;
  for (int seed = 0; seed < 200; ++seed) deals.insert(story::deal_story(tale, std::to_string(seed), 10));
  EXPECT_GT(deals.size(), 10);
  for (const story::Deal& deal : deals) {
    const bool has_bird = deal[1] != story::not_dealt;
    EXPECT_EQ(deal[0] != story::not_dealt, has_bird);
    EXPECT_EQ(deal[2] == story::not_dealt, has_bird);
    EXPECT_TRUE(has_bird ? (story::Span{2, 3}.contains(deal[0] - deal[1])) : deal[3] > deal[2]);
    EXPECT_EQ(deal[4], story::any_depth);
  }
}

}  // namespace
}  // namespace delvewick::game
