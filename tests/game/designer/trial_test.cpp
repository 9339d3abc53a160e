#include "game/designer/model/trial.h"

#include <gmock/gmock.h>

#include "game/designer/adventure/known_names.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/condition_rows.h"
#include "game/designer/model/firing_log.h"
#include "game/scenes/play/commands.h"
#include "tests/game/designer/wiring_fixture.h"
#include "tests/game/designer/workbench_driver.h"

namespace delvewick::designer {
namespace {

std::vector<std::string> lines_of_log(const FiringLog& log) {
  std::vector<std::string> lines;
  for (const Firing& firing : log.entries()) {
    lines.push_back(fmt::format("{} {}; {}", firing.has_fired ? '+' : '-', firing.subject, firing.cause));
    for (const std::string& effect : firing.effects) lines.back() += "; " + effect;
  }
  return lines;
}

TEST_F(WorkbenchTest, ATrialOfAnAdventureThatFailsTheProofSaysWhatFiredAndWhy) {
  Adventure adventure = two_floors_with_levers();
  Level level = adventure.floors[1].design->level;
  level.triggers = Triggers{{{.cell = {2, 0},
                              .actions = {{TriggerVerb::say, "Late."}},
                              .condition = or_throw(Expression::parse("rung", "flag"))},
                             {.cell = {2, 0}, .actions = {{TriggerVerb::event, "bell"}}}}};
  level.monsters.push_back({.cell = {3, 0}, .type = "kobold"});
  adventure = with_document(with_level(adventure, 1, level), "story/main.json",
                            story_with(R"("flags": ["rung", "rope"],
      "events": [{"id": "bell", "title": "The bell", "if": "rope", "do": [{"set": "rung"}, {"gold": 5}]}])"));
  workbench.open(adventure, {}, "open");

  Trial trial{workbench.assets(), workbench.params(), false};
  game::Campaign game = or_throw(trial.begin(adventure, 2, EdgeId{{1, 0}, Direction::east}));
  EXPECT_THAT(game.state().here().level.monsters, testing::IsEmpty());
  for (const Direction way : {Direction::east, Direction::west}) ASSERT_TRUE(game.run(game::Step{way}));
  game.set_flag("rope", 1);
  ASSERT_TRUE(game.run(game::Step{Direction::east}));
  game.set_flag("lever", 1);
  EXPECT_TRUE(game.run(game::Step{Direction::east}));

  const std::string passed = "- The trigger at 2,0, 1 of 2; if rung (rung = 0)";
  const std::string fired = "+ The trigger at 2,0, 2 of 2; ; Start the event bell";
  EXPECT_THAT(lines_of_log(trial.log()),
              testing::ElementsAre(
                  passed, fired, "- The event 'The bell' (trigger) at 2,0 on floor 2; if rope (rope = 0)",
                  passed, fired, "+ The event 'The bell' (trigger) at 2,0 on floor 2; if rope (rope = 1)",
                  "+ A page of 'The bell'; ; rung: 0 to 1; Give gold: 5 coins"));
  EXPECT_EQ(or_throw(trial.begin(adventure, 2, std::nullopt)).phase(), game::Phase::town);
}

TEST(WorkbenchScene, ALeverIsWiredToAnotherFloorAndTriedThere) {
  WorkbenchDriver driver;
  driver.tap("F3");
  Workbench& workbench = driver.workbench();
  workbench.open(two_floors_with_levers(), {}, "open");
  choose_tab(driver.workspace(), Tab::edit);
  driver.wait(0.1);
  take_brush(driver.workspace(), "link");
  driver.click({1.5F, 0.5F});
  driver.tap("N");
  driver.click({2.98F, 0.5F});
  EXPECT_EQ(condition_of_gate(gate_on(*workbench.adventure(), 1)), "lever and floor_1_lever");
  driver.tap("Ctrl+Z");
  EXPECT_TRUE(*workbench.adventure() == two_floors_with_levers());
  driver.tap("Ctrl+Y");

  workbench.show_floor(0);
  workbench.walker().stand_at(lever_of_floor.cell);
  workbench.walker().face(Direction::north);
  workbench.walker().use();
  EXPECT_THAT(lines_of_log(workbench.walker().log()),
              testing::ElementsAre("+ The lever at 1,0; ; floor_1_lever: 0 to 1; The gate at 2,0 opens"));

  driver.workspace().rules.encounters = false;
  driver.tap("F5");
  ASSERT_TRUE(driver.context().session().is_trial);
  EXPECT_FALSE(driver.workspace().rules.shows_panel);
  driver.tap("F4");
  EXPECT_TRUE(driver.workspace().rules.shows_panel);
  const auto play = [&](const game::Command& command) { scenes::play(driver.context(), command); };
  play(game::Use{});
  play(game::Warp{2, lever_of_floor.cell});
  play(game::Face{Direction::north});
  play(game::Use{});
  for (int step = 0; step < 2; ++step) play(game::Step{Direction::east});
  driver.wait(1);
  driver.tap("F3");
  ASSERT_TRUE(driver.workspace().is_open);
  EXPECT_EQ(workbench.floor_index(), 1U);
  EXPECT_EQ(workbench.walker().cell(), (Cell{3, 0}));

  driver.workspace().request = Request::play_from_start;
  driver.wait(0.1);
  ASSERT_TRUE(driver.context().session().is_trial);
  EXPECT_EQ(driver.context().state().depth, game::town_depth);
}

TEST(WorkbenchScene, ATrialOfAnAdventureLeavesTheJournalItsKey) {
  WorkbenchDriver driver;
  driver.tap("F3");
  driver.workbench().open(two_floors_with_levers(), {}, "open");
  driver.tap("F5");
  driver.wait(0.2);
  driver.tap("N");
  EXPECT_EQ(driver.context().state().depth, 1);
  driver.tap("Escape");
  driver.wait(0.2);
  driver.tap("F7");
  EXPECT_EQ(driver.context().state().depth, 2);
}

}  // namespace
}  // namespace delvewick::designer
