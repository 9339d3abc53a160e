#include "game/designer/story/story_outline.h"

#include "game/designer/adventure/known_names.h"
#include "game/designer/story/event_edits.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story/starters.h"
#include "game/designer/story/story_reading.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

JsonTree story_json(std::string_view text) { return or_throw(JsonTree::parse(text)); }

Adventure adventure_telling(const JsonTree& event) {
  Adventure adventure;
  add_story_entry(adventure, "events", event);
  return adventure;
}

StoryReading reading_of(const Adventure& adventure) {
  return read_adventure_story(adventure, players_world().content, players_world().content);
}

/// The pages as the game's reader joins them, from the first: "a(x:b|y:)" for two choices, and "*" for a page
/// that came before.
std::string flow_from(const story::StoryEvent& event, std::span<const story::Branch> branches,
                      const std::set<int>& seen) {
  std::string flow;
  for (const story::Branch& branch : branches) {
    const story::Page& page = event.pages[branch.page];
    flow += (flow.empty() ? "" : "/") + (page.lines.empty() ? "" : page.lines.back().text);
    std::set<int> with_page = seen;
    if (!with_page.insert(branch.page).second) return flow + "*";
    for (const story::Choice& choice : page.choices)
      flow += fmt::format("({}:{})", choice.text, flow_from(event, choice.then, with_page));
    if (!page.then.empty()) flow += " " + flow_from(event, page.then, with_page);
  }
  return flow;
}

std::string flow_of(const Result<EventEdit>& edit) {
  if (!edit) return edit.error().message;
  const StoryReading reading = reading_of(adventure_telling(edit->event));
  if (reading.story == nullptr) return reading.fault;
  return flow_from(reading.story->events.front(), std::array{story::Branch{}}, {});
}

TreePath listed(std::size_t index) { return TreePath{} / "pages" / index; }

TEST(StoryOutline, NumbersThePagesOfTheStandardStoryAsTheReaderDoes) {
  Adventure adventure;
  for (const PackFile& file : players_world().content.files.files_in("story", ".json"))
    adventure.documents[file.name] = story_json(or_throw(file.read_text()));
  const StoryReading reading = reading_of(adventure);
  ASSERT_NE(reading.story, nullptr) << reading.fault;
  const std::vector<StoryEntry> events = story_entries(adventure, "events");
  ASSERT_EQ(events.size(), players_world().content.story->events.size());
  for (const StoryEntry& entry : events) {
    const story::StoryEvent& event = *story::find_id(reading.story->events, entry.value["id"].name_or());
    std::vector<std::string> written;
    std::ranges::transform(pages_of(entry.value), std::back_inserter(written), [&](const TreePath& page) {
      return start_of_words(value_at(entry.value, page)["text"]);
    });
    std::vector<std::string> read;
    std::ranges::transform(event.pages, std::back_inserter(read), [](const story::Page& page) {
      return page.lines.empty() ? "" : start_of_words(page.lines.back().text);
    });
    EXPECT_EQ(written, read) << event.id;
  }
}

TEST(StoryOutline, NestsPagesAsTheyBranchAndFiltersByTheirWords) {
  Adventure adventure =
      adventure_telling(story_json(R"({"id": "well", "title": "The well", "text": "Deep.", "choices": [
      {"text": "Climb", "chance": 50, "then": {"text": "A ledge."}, "else": {"text": "Splash."}}]})"));
  add_story_entry(adventure, "events", story_json(R"({"id": "dawn", "on": "start", "text": "Morning."})"));
  const auto lines = [&](const StoryPlace& selected, std::string_view filter) {
    std::vector<std::string> found;
    for (const OutlineRow& row : story_outline(adventure, {}, selected, filter)) {
      if (row.kind != OutlineKind::section)
        found.push_back(std::string(row.indent, ' ') + row.lead + row.text + (row.is_unplaced ? "!" : ""));
    }
    return found;
  };
  EXPECT_THAT(
      lines(find_story_entry(adventure, "events", "well")->place, ""),
      ElementsAre(" The well!", "  Climb", "   Success: A ledge.", "   Failure: Splash.", " Morning."));
  EXPECT_THAT(lines({}, "SPLA"), ElementsAre(" The well!", "   Failure: Splash."));
}

TEST(StoryOutline, BlamesThePartThatTheReaderRefuses) {
  const StoryReading reading = reading_of(adventure_telling(story_json(
      R"({"id": "a", "pages": [{"text": "x"}, {"text": "y", "choices": [{"text": "ok"}, {"text": ""}]}]})")));
  EXPECT_EQ(reading.place.within_entry(), listed(1) / "choices" / 1);
  EXPECT_EQ(reading.fault, "'text': expected some words");
}

TEST(Starters, ThoseOfSingleEntriesAreValidAndCanBeMadeTwiceAndCopied) {
  Adventure adventure;
  for (const StorySection& section : story_sections()) {
    const Starter& starter = story_starter(section.key);
    for (int time = 0; time < 2; ++time)
      adventure =
          start_story(adventure, starter, usual_answers(starter), players_world().content, {}).adventure;
    EXPECT_EQ(adventure.documents.at("story/main.json")[section.key].items().size(), 2U);
    if (!section.is_lines) copy_story_entry(adventure, story_entries(adventure, section.key).front().place);
  }
  EXPECT_EQ(reading_of(adventure).fault, "");
}

TEST(EventEdits, GrowASinglePageAndKeepFieldsThatNobodyKnows) {
  const JsonTree event =
      story_json(R"({"id": "e", "note": "mine", "text": "a", "then": {"text": "b", "mood": 3}})");
  EXPECT_EQ(flow_of(add_page(event, TreePath{} / "then")), "a (A new page) b");
  EXPECT_EQ(flow_of(add_choice(event, {})), "a(Go on:b)");
  const TreePath first;
  const EventEdit looped = or_throw(add_choice(event, TreePath{} / "then"));
  const EventEdit linked = lead_to(looped.event, looped.shown / "then", &first);
  EXPECT_EQ(flow_of(linked), "a b(Go on:a*)");
  EXPECT_EQ(linked.event["note"].text_or(), "mine");
  EXPECT_EQ(value_at(linked.event, listed(0) / "then" / "mood").int_or(0), 3);
}

TEST(EventEdits, KeepTheWayThroughPagesThatRunOnOrAreNamedByNumber) {
  const JsonTree event = story_json(R"({"id": "e", "pages": [{"text": "a"}, {"text": "b"},
      {"text": "c", "choices": [{"text": "x", "then": "2"}, {"text": "y", "then": "last"}]}, {"id": "last", "text": "d"}]})");
  EXPECT_EQ(flow_of(EventEdit{event}), "a b c(x:b*)(y:d)");
  EXPECT_EQ(flow_of(add_page(event, listed(0) / "then")), "a (A new page) b c(x:b*)(y:d)");
  EXPECT_EQ(flow_of(remove_part(event, listed(0))), "b c(x:b*)(y:d)");
  EXPECT_EQ(flow_of(remove_part(event, listed(1))), "a c(x:c*)(y:d)");
  EXPECT_EQ(flow_of(remove_part(event, listed(3))), "a b c(x:b*)(y:)");
  EXPECT_EQ(flow_of(move_part(event, listed(0), true)), "b a c(x:a*)(y:d)");
  EXPECT_EQ(flow_of(move_part(event, listed(3), false)), "a b c(x:b*)(y:d)");
  EXPECT_EQ(flow_of(move_part(event, listed(2) / "choices" / 0, true)), "a b c(y:d)(x:b*)");
  EXPECT_EQ(flow_of(copy_part(event, listed(1))), "a b b c(x:b*)(y:d)");
  EXPECT_EQ(flow_of(add_choice(event, listed(1))), "a b(Go on:c(x:b*)(y:d))");
  EXPECT_EQ(flow_of(lead_to(event, listed(1) / "then", nullptr)), "a b");
  EXPECT_EQ(flow_of(add_branch(event, listed(3) / "then")), "a b c(x:b*)(y:d (A new page))");
}

TEST(EventEdits, KeepAPageThatLosesItsPlace) {
  const JsonTree event =
      story_json(R"({"id": "e", "text": "a", "choices": [{"text": "x", "then": {"id": "b", "text": "b"}}]})");
  const EventEdit ended = lead_to(event, TreePath{} / "choices" / 0 / "then", nullptr);
  EXPECT_EQ(flow_of(ended), "a(x:)");
  EXPECT_EQ(value_at(ended.event, listed(1) / "text").text_or(), "b");
  EXPECT_THAT(ended.note, HasSubstr("kept"));
  EXPECT_EQ(flow_of(copy_part(event, TreePath{} / "choices" / 0)), "a(x:b)(x:b)");
}

}  // namespace
}  // namespace delvewick::designer
