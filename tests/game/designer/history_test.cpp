#include "engine/core/random.h"
#include "engine/level_file/level_file.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

TEST_F(WorkbenchTest, ADragIsOneStepAndTheProofFollowsIt) {
  workbench.start_blank();
  const auto drag_wall_to = [&](int y) {
    const std::array path{Spot{{11, 10}, Direction::east}, Spot{{11, y}, Direction::east}};
    workbench.draft(or_throw(painted(workbench.committed_level(), Edge{Wall{}}, path)), "wall");
  };
  drag_wall_to(11);
  EXPECT_TRUE(workbench.analysis().proof.holds());
  drag_wall_to(13);
  EXPECT_FALSE(workbench.analysis().proof.holds());
  workbench.commit();
  workbench.undo();
  EXPECT_EQ(workbench.level(), blank_level());
  EXPECT_FALSE(workbench.has_unsaved_level());

  // A drag that changes nothing must not clear the redo history.
  drag_wall_to(10);
  workbench.draft(blank_level(), "wall");
  workbench.commit();
  workbench.redo();
  EXPECT_EQ(workbench.level().maze.built_edges().size(), 4U);
  or_throw(workbench.save_level_as(home.path() / "walled.json"));
  workbench.undo();
  EXPECT_TRUE(workbench.has_unsaved_level());
}

TEST_F(WorkbenchTest, EveryKindOfChangeCanBeUndoneAndRedone) {
  const auto other = home.write("other.json", level_json(players_level(8, 2)).pretty_text());
  Random random{3};
  std::vector<Work> states{workbench.work()};
  add_a_chest(workbench);
  const std::vector<std::function<void()>> deeds{
      [&] {
        stroke(workbench, FeatureKind{Spinner{}}, {{random.pick(workbench.level().maze.floor_cells())}});
      },
      [&] { widen_the_preset(workbench, random.between(28, 32)); },
      [&] { workbench.generate({seed_after(workbench.params().seed, 1), 2, "", workbench.params().tuned}); },
      [&] { workbench.generate({workbench.params().seed, random.between(1, 6), "catacombs"}); },
      [&] { workbench.start_blank(); },
      [&] { workbench.open(or_throw(read_design(other))); }};
  for (int round = 0; round < 40; ++round) {
    if (states.back() != workbench.work()) states.push_back(workbench.work());
    random.pick(deeds)();
  }
  if (states.back() != workbench.work()) states.push_back(workbench.work());

  for (std::size_t index = states.size() - 1; index > 0; --index) {
    workbench.undo();
    ASSERT_TRUE(workbench.work() == states[index - 1]) << index;
    ASSERT_EQ(workbench.inputs().depth, workbench.params().depth);
    ASSERT_EQ(workbench.trace().snapshots.empty(), workbench.source().kind != LevelSource::Kind::generator);
  }
  while (!workbench.history().redo_name().empty()) workbench.redo();
  EXPECT_TRUE(workbench.work() == states.back());
}

TEST_F(WorkbenchTest, AReloadCanBeUndone) {
  home.write("levels/presets/mine.json", preset_text(R"("width": 30)"));
  workbench.follow_files();
  workbench.generate({"1", 1, "mine"});
  home.write("levels/presets/mine.json", preset_text(R"("width":  32)"));
  workbench.follow_files();
  workbench.undo();
  EXPECT_EQ(workbench.level().maze.width(), 30);

  const auto file = home.path() / "mine.json";
  or_throw(workbench.save_level_as(file));
  or_throw(save_level(file, blank_level()));
  workbench.follow_files();
  workbench.undo();
  EXPECT_EQ(workbench.level().maze.width(), 30);
  EXPECT_TRUE(workbench.has_unsaved_level());
}

TEST_F(WorkbenchTest, UndoStopsAtTheFirstFileThatWasOpened) {
  workbench.open(or_throw(read_design(home.write("first.json", level_json(blank_level()).pretty_text()))));
  EXPECT_EQ(workbench.history().undo_name(), "");
}

}  // namespace
}  // namespace delvewick::designer
