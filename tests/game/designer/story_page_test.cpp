#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/checking/adventure_check.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/story/figures.h"
#include "game/designer/story/starters.h"
#include "game/designer/story_panels/story_brush.h"
#include "game/designer/story_panels/story_editor.h"
#include "game/rules/queries/story_facts.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// Two floors of one room each, from 9,10 to 14,13. The upper has a closet east of 14,11.
class StoryPage : public testing::Test {
 protected:
  StoryPage() {
    Level level = blank_level();
    level.theme = "caves";
    level.maze.set_floor({15, 11});
    driver.tap("F3");
    workbench().open(new_adventure("Tale", {level}), {}, "new");
    add_blank_floor(driver.workspace());
  }

  Workbench& workbench() { return driver.workbench(); }
  const Adventure& adventure() { return *workbench().adventure(); }
  StoryEditor& editor() { return driver.workspace().state<StoryEditor>(); }

  void start(std::string_view id, std::string_view answers = "{}") {
    const Starter& starter = story_starter(id);
    JsonTree all = usual_answers(starter);
    const JsonTree given = or_throw(JsonTree::parse(answers));
    for (const std::string& field : given.fields()) all = all.with(field, given[field]);
    ASSERT_EQ(fault_in_answers(starter, all), "");
    StartedStory started =
        start_story(adventure(), starter, all, workbench().assets().content, known_names(driver.workspace()));
    workbench().edit(std::move(started.adventure), "start");
    place_events(driver.workspace(), std::move(started.unplaced));
  }

  void click_on_floor(std::size_t floor, Point place) {
    workbench().show_floor(floor);
    driver.wait(0.06);
    driver.click(place);
  }

  std::vector<std::string> faults() {
    const Verdict& verdict = driver.workspace().state<AdventureCheck>().await(workbench());
    std::vector<std::string> words;
    std::ranges::transform(verdict.faults, std::back_inserter(words), &Finding::words);
    std::ranges::transform(verdict.warnings, std::back_inserter(words), &Finding::words);
    return words;
  }

  EventPreview preview(const std::vector<PreviewStep>& steps) {
    return EventPreviewer{workbench().assets().content}.play(steps, 1, driver.context().phrases);
  }

  WorkbenchDriver driver;
};

std::string use_wall(game::Campaign& game, int depth, EdgeId wall) {
  game.run(game::Warp{depth, wall.cell});
  game.run(game::Face{wall.side});
  game.run(game::Use{});
  return game.phase() == game::Phase::event ? game::event_view(game).text : "nothing";
}

void choose_in_turn(game::Campaign& game, std::initializer_list<game::Choose> choices) {
  for (const game::Choose& choice : choices) ASSERT_TRUE(game.run(choice).has_value());
}

TEST_F(StoryPage, StartersPassTheCheckOnceTheyArePlacedAndPlayOnDrawnFloors) {
  start("quest_giver", R"({"name": "Mara <3", "figure": "monsters/kobold_idle"})");
  click_on_floor(0, {11.5F, 10.1F});
  click_on_floor(1, {12.5F, 13.9F});
  start("password", R"({"word": "Swordfish"})");
  click_on_floor(0, {15.05F, 11.5F});
  click_on_floor(1, {9.1F, 12.5F});
  start("person", R"({"name": "Hero"})");
  click_on_floor(0, {11.5F, 12.5F});
  start("note");
  click_on_floor(0, {9.1F, 13.5F});
  start("thing", R"({"step": "mara_3.return"})");
  click_on_floor(0, {15.5F, 11.1F});
  start("choice_of_endings");
  workbench().show_floor(1);
  stroke(workbench(), MonsterGroup{.type = "barrow_king", .boss = true}, {{{14, 13}}});
  start("boss_words", R"({"boss": "barrow_king"})");
  EXPECT_THAT(events_never_started(adventure()), IsEmpty());
  ASSERT_THAT(faults(), IsEmpty());

  Trial trial{workbench().assets(), workbench().params(), false};
  game::Campaign game = or_throw(trial.begin(adventure(), 1, EdgeId{{10, 10}, Direction::north}));
  const EdgeId mara{{11, 10}, Direction::north};
  EXPECT_THAT(use_wall(game, 1, mara), HasSubstr("I have lost an old hourglass"));
  choose_in_turn(game, {{0}, {}});
  EXPECT_THAT(use_wall(game, 1, mara), HasSubstr("Any sign"));
  choose_in_turn(game, {{}});
  EXPECT_EQ(game::journal_of(game).quests.at(0).depth, 2);

  const EdgeId gate{{14, 11}, Direction::east};
  EXPECT_THAT(use_wall(game, 1, gate), HasSubstr("password"));
  choose_in_turn(game, {{0, "herring"}, {}});
  game.run(game::Step{Direction::east});
  EXPECT_EQ(game.state().cell, gate.cell);
  EXPECT_THAT(use_wall(game, 2, {{9, 12}, Direction::west}), HasSubstr("Swordfish"));
  choose_in_turn(game, {{}});
  EXPECT_THAT(game::map_marks(game, 2), ElementsAre(Field(&game::MapMark::cell, Cell{12, 13})));
  EXPECT_THAT(use_wall(game, 2, {{12, 13}, Direction::south}), HasSubstr("You find"));
  choose_in_turn(game, {{}});
  EXPECT_EQ(look_of(game.state().here().level.triggers.at({12, 13}, Direction::south)), "");
  use_wall(game, 1, gate);
  choose_in_turn(game, {{0, "sword fish"}, {}});
  game.run(game::Step{Direction::east});
  EXPECT_EQ(game.state().cell, (Cell{15, 11}));

  EXPECT_THAT(use_wall(game, 1, mara), HasSubstr("You found"));
  choose_in_turn(game, {{0}, {}});
  EXPECT_EQ(game::journal_of(game).quests.at(0).status, game::QuestStatus::finished);
  EXPECT_THAT(use_wall(game, 1, mara), HasSubstr("Thank you again"));
}

TEST_F(StoryPage, ThePreviewFollowsEachKeystrokeAndUndoBringsBackARemovedEvent) {
  start("note");
  click_on_floor(0, {11.5F, 10.1F});
  go_to(driver.workspace(), {.page = Page::story, .section = "events", .id = "a_note"});
  driver.wait(0.06);
  driver.click_field({700, 100}, {0, 8});
  driver.tap("End");
  driver.type(" on a nail");
  ASSERT_TRUE(editor().preview && editor().preview->view);
  EXPECT_EQ(editor().preview->view->title, "A note on a nail");
  EXPECT_EQ(find_own_look(adventure(), "a_note")->value["name"].text_or(), "A note on a nail");
  driver.type(std::string(30, '!'));
  EXPECT_THAT(editor().reading.fault, HasSubstr("past the limit of 40"));
  EXPECT_EQ(editor().reading.place, editor().selected);

  driver.tap("Escape");
  workbench().edit(without_story_entry(adventure(), editor().selected), "remove");
  driver.wait(0.06);
  EXPECT_TRUE(adventure().floors[0].design->level.triggers.empty());
  EXPECT_FALSE(find_own_look(adventure(), "a_note"));
  driver.tap("Ctrl+Z");
  driver.wait(0.06);
  EXPECT_EQ(editor().spots.size(), 1U);
}

TEST_F(StoryPage, ThePreviewPlaysDiceFightsAndAssumptionsByTheRules) {
  workbench().edit(with_document(adventure(), "story/old.json",
                                 or_throw(JsonTree::parse(or_throw(
                                     read_file(source_root() / "tests/formats/story_version_1.json"))))),
                   "story");
  using enum PreviewStep::Kind;
  const PreviewStep cage{open, "canary", 1};
  EXPECT_THAT(preview({{assume, "class.thief", 0}, cage}).terms.at(1), HasSubstr("50%"));
  EXPECT_THAT(preview({cage, {assume, "class.thief", 1}}).terms.at(1), HasSubstr("80%"));
  EXPECT_EQ(preview({cage, {assume, "race.dwarf", 0}}).view->text, "It looks at you.");
  EXPECT_THAT(preview({{assume, "class.lord", 0}, {assume, "best.strength", 9}, cage}).terms.at(2),
              HasSubstr("17"));
  EXPECT_EQ(preview({cage, {choose, "", 1, false}}).view->text, "It bites.");
  EXPECT_THAT(preview({cage, {choose, "", 1}}).log,
              Contains(Field(&scenes::Message::text, "The flag 'took_canary' is on.")));
  EXPECT_EQ(preview({cage, {choose, "dickie", 3}}).view->text, "Off you go.");
  EXPECT_EQ(preview({cage, {choose, "tweety", 3}}).page, 1);
  EXPECT_FALSE(preview({cage, {choose, "", 4}, {choose}}).view);
  EXPECT_EQ(preview({cage, {choose, "", 4}, {choose}, {fight, "", 0, false}}).view->text,
            "The cage is gone.");
  EXPECT_EQ(preview({{open, "door"}, {choose}}).ending->name, "Morning");

  // Every shape that the format has opens, and looking at it changes nothing.
  const Adventure before = adventure();
  workbench().show_page(Page::story);
  for (const StorySection& section : story_sections()) {
    for (const StoryEntry& entry : story_entries(before, section.key)) {
      for (const OutlineRow& row : story_outline(before, {}, entry.place)) {
        if (row.place.entry() != entry.place) continue;
        select_in_story(driver.workspace(), row.place);
        driver.wait(0.03);
        EXPECT_EQ(editor().selected, row.place);
      }
    }
  }
  EXPECT_EQ(adventure(), before);
}

}  // namespace
}  // namespace delvewick::designer
