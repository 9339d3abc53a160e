#include <future>

#include "game/designer/checking/adventure_check.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/checking/way_player.h"
#include "game/designer/commands/check_commands.h"
#include "tests/game/designer/riddle_adventure.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> words_of_moves(const Way& way) {
  std::vector<std::string> words;
  std::ranges::transform(way.moves, std::back_inserter(words), &WayMove::words);
  return words;
}

/// A choice behind floor 2's gate shuts that gate for good, with the party on the wrong side of it.
Adventure adventure_with_a_dead_end() {
  const JsonTree wheel = or_throw(JsonTree::parse(R"({"format": "delvewick-story", "version": 1, "events": [
      {"id": "wheel", "title": "The wheel", "text": "It is rusty.",
       "choices": [{"text": "Turn it", "then": {"text": "Crack.", "do": [{"set": "jammed"}]}}]}]})"));
  return with_floor_changed(
      with_document(riddle_adventure(), "story/wheel.json", wheel), 1, [](Level& level) {
        level.maze.set_edge({{1, 0}, Direction::east}, gate_that_needs("sluice and not jammed"));
        level.triggers.add({{2, 0}, Direction::south, {{TriggerVerb::event, "wheel"}}, {}, "button"});
      });
}

TEST(BackgroundJob, ANewRequestStopsTheOldOneWithoutWaitingForIt) {
  BackgroundJob<int> job;
  std::promise<void> may_end;
  std::atomic<bool> was_stopped = false;
  job.start([&](const std::atomic<bool>& stop) {
    may_end.get_future().wait();
    was_stopped = stop.load();
    return 1;
  });
  job.start([](const std::atomic<bool>&) { return 2; });
  job.start([](const std::atomic<bool>&) { return 3; });
  EXPECT_EQ(job.collect(), std::nullopt);
  may_end.set_value();
  EXPECT_EQ(job.await(), 3);
  EXPECT_TRUE(was_stopped);
  EXPECT_FALSE(job.is_busy());
}

TEST(FaultWords, AnAuthorsOwnWordsAreLeftAlone) {
  story::Story story;
  story.quests.push_back({.id = "bell", .name = "The lost bell"});
  EXPECT_EQ(in_designers_words(R"(depth 2: the quest 'bell', the key 'bell', a vault's "depth 3")", story),
            R"(floor 2: the quest 'The lost bell', the key 'bell', a vault's "depth 3")");
}

TEST(Way, ItLeadsAsNearAsAPartyCanComeToAKeyBehindItsOwnDoor) {
  const Level level = DrawnLevel{"", "|< .+.Lk >|", ""}.level;
  const Way way = way_to(level, prove(level).faults.at(0));
  EXPECT_THAT(words_of_moves(way),
              ElementsAre("Start at 0,0", "Walk 2 steps to 2,0", HasSubstr("Stop at the locked")));
  EXPECT_THAT(way.poses, Contains(Field(&WayPose::door, EdgeId{{1, 0}, Direction::east})));
}

TEST_F(WorkbenchTest, GatesAndCellsThatOtherFloorsOpenAreNoFaults) {
  workbench.open(riddle_adventure(), {}, "new");
  AdventureCheck check;
  for (const Finding& fault : check.await(workbench).faults) ADD_FAILURE() << fault.words;
  for (const std::size_t floor : {0U, 1U}) {
    workbench.show_floor(floor);
    EXPECT_TRUE(workbench.analysis().proof.holds());
    check.follow(workbench);
    EXPECT_FALSE(check.is_busy());
  }
}

TEST_F(WorkbenchTest, ALoadersErrorLeadsToItsEntryAndAFloorsFaultToItsCell) {
  std::string story{riddle_story};
  story.replace(story.find(R"({"journal": "word"})"), 19, R"({"journal": "wort"})");
  workbench.open(with_document(riddle_adventure(), "story/main.json", or_throw(JsonTree::parse(story))), {},
                 "new");
  AdventureCheck check;
  const Finding unloadable = check.await(workbench).faults.at(0);
  EXPECT_THAT(unloadable.words,
              AllOf(HasSubstr("'The carving'"), HasSubstr("wort"), Not(HasSubstr(".json"))));
  EXPECT_EQ(unloadable.place, (AdventurePlace{Page::story, "events", "carving"}));

  workbench.edit(with_floor_changed(riddle_adventure(), 2,
                                    [](Level& level) {
                                      level.maze.set_edge({{1, 0}, Direction::east}, Door{Locked{{"gold"}}});
                                    }),
                 "lock");
  const Finding locked = check.await(workbench).faults.at(0);
  EXPECT_THAT(locked.words, AllOf(HasSubstr("Floor 3"), HasSubstr("'gold'")));
  EXPECT_EQ(locked.place.value().floor, 2U);
  EXPECT_THAT(locked.cells, Contains(Cell{1, 0}));
  EXPECT_TRUE(locked.can_be_repaired);
}

TEST_F(WorkbenchTest, APasswordThatItsClueNoLongerTellsGetsAWarning) {
  const auto untold = Contains(Field(&Finding::words, HasSubstr("tells the password")));
  workbench.open(riddle_adventure(), {}, "new");
  AdventureCheck check;
  EXPECT_THAT(check.await(workbench).warnings, Not(untold));
  std::string story{riddle_story};
  story.replace(story.find(R"(["Heron"])"), 9, R"(["Egret"])");
  workbench.edit(with_document(riddle_adventure(), "story/main.json", or_throw(JsonTree::parse(story))),
                 "answer");
  EXPECT_THAT(check.await(workbench).warnings, untold);
}

TEST_F(WorkbenchTest, LinesThatAnotherFaultCutsOffAreNotListed) {
  workbench.open(
      with_floor_changed(riddle_adventure(), 0,
                         [](Level& level) { level.maze.set_edge({{0, 0}, Direction::east}, Wall{}); }),
      {}, "new");
  AdventureCheck check;
  const std::vector<Finding> faults = check.await(workbench).faults;
  EXPECT_FALSE(faults.empty());
  EXPECT_THAT(faults, Not(Contains(Field(&Finding::words, HasSubstr("never shown")))));
}

TEST_F(WorkbenchTest, EditingOrUndoingDuringASlowGenerationKeepsTheOldLevel) {
  const Level before = workbench.level();
  LevelParams params{"slow", 2, "", workbench.untuned()};
  params.tuned->width = params.tuned->height = 140;
  workbench.draft(params);
  workbench.commit();
  ASSERT_TRUE(workbench.is_generating());
  add_a_chest(workbench);
  workbench.settle();
  EXPECT_EQ(workbench.level().maze, before.maze);
  EXPECT_TRUE(workbench.has_unsaved_level());
  EXPECT_EQ(workbench.params().depth, before.depth);

  workbench.undo();
  workbench.draft(params);
  workbench.undo();
  workbench.settle();
  EXPECT_TRUE(workbench.level() == before);
}

TEST(Checking, ClickingAFaultPlaysTheMovesThatLeadThereAcrossFloors) {
  WorkbenchDriver driver;
  driver.tap("F3");
  Workbench& workbench = driver.workbench();
  workbench.open(adventure_with_a_dead_end(), {}, "new");
  workbench.show_page(Page::story);
  const Finding fault = driver.workspace().state<AdventureCheck>().await(workbench).faults.at(0);
  EXPECT_THAT(words_of_moves(fault.way),
              testing::IsSupersetOf({"Pull the lever at 2,0", R"(Choose "Turn it")"}));

  driver.wait(0.1);
  driver.click_pixel({1200, 52});
  driver.click_pixel({1000, 116});
  const auto& player = driver.workspace().state<WayPlayer>();
  ASSERT_TRUE(player.is_playing());
  EXPECT_EQ(workbench.page(), Page::floors);
  driver.workspace().state<WayPlayer>().show_move(workbench, fault.way.moves.size() - 4);
  driver.workspace().state<WayPlayer>().play(workbench);
  while (player.is_playing()) driver.wait(0.03);
  EXPECT_EQ(player.move(), fault.way.moves.size() - 1);
  EXPECT_EQ(workbench.floor_index(), 1U);
  EXPECT_EQ(workbench.walker().progress().value_of({"sluice"}), 1);
  EXPECT_EQ(workbench.walker().cell(), (Cell{2, 0}));

  add_a_chest(workbench);
  driver.wait(0.3);
  EXPECT_FALSE(player.is_open());
}

}  // namespace
}  // namespace delvewick::designer
