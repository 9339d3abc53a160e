#include "engine/core/random.h"
#include "engine/level_file/level_file.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/bench_fixture.h"

namespace delvewick::designer {
namespace {

TEST_F(Bench, ADragIsOneStepAndTheProofFollowsIt) {
  bench.start_blank();
  const auto drag_wall_to = [&](int y) {
    const std::array path{Spot{{11, 10}, Direction::east}, Spot{{11, y}, Direction::east}};
    bench.draft(or_throw(painted(bench.settled_level(), Edge{Wall{}}, path)), "wall");
  };
  drag_wall_to(11);
  EXPECT_TRUE(bench.findings().proof.holds());
  drag_wall_to(13);
  EXPECT_FALSE(bench.findings().proof.holds());
  bench.commit();
  bench.undo();
  EXPECT_EQ(bench.level(), blank_level());
  EXPECT_FALSE(bench.has_unsaved_level());

  // A drag that comes to nothing does not cost the redo.
  drag_wall_to(10);
  bench.draft(blank_level(), "wall");
  bench.commit();
  bench.redo();
  EXPECT_EQ(bench.level().maze.built_edges().size(), 4U);
  or_throw(bench.save_level_as(home.path() / "walled.json"));
  bench.undo();
  EXPECT_TRUE(bench.has_unsaved_level());
}

TEST_F(Bench, EveryKindOfChangeCanBeUndoneAndRedone) {
  const auto other = home.write("other.json", level_json(players_level(8, 2)).page());
  Random random{3};
  std::vector<Work> states{bench.work()};
  add_a_chest(bench);
  const std::vector<std::function<void()>> deeds{
      [&] { stroke(bench, FeatureKind{Spinner{}}, {{random.pick(bench.level().maze.floor_cells())}}); },
      [&] { widen_the_preset(bench, random.between(28, 32)); },
      [&] { bench.generate({seed_after(bench.recipe().seed, 1), 2, "", bench.recipe().tuned}); },
      [&] { bench.generate({bench.recipe().seed, random.between(1, 6), "catacombs"}); },
      [&] { bench.start_blank(); },
      [&] { bench.open(or_throw(read_design(other))); }};
  for (int round = 0; round < 40; ++round) {
    if (states.back() != bench.work()) states.push_back(bench.work());
    random.pick(deeds)();
  }
  if (states.back() != bench.work()) states.push_back(bench.work());

  for (std::size_t index = states.size() - 1; index > 0; --index) {
    bench.undo();
    ASSERT_TRUE(bench.work() == states[index - 1]) << index;
    ASSERT_EQ(bench.mould().depth, bench.recipe().depth);
    ASSERT_EQ(bench.trace().snapshots.empty(), bench.source().kind != Source::Kind::generator);
  }
  while (!bench.history().redo_name().empty()) bench.redo();
  EXPECT_TRUE(bench.work() == states.back());
}

TEST_F(Bench, AReloadCanBeUndone) {
  home.write("levels/presets/mine.json", preset_text(R"("width": 30)"));
  bench.follow_files();
  bench.generate({"1", 1, "mine"});
  home.write("levels/presets/mine.json", preset_text(R"("width":  32)"));
  bench.follow_files();
  bench.undo();
  EXPECT_EQ(bench.level().maze.width(), 30);

  const auto file = home.path() / "mine.json";
  or_throw(bench.save_level_as(file));
  or_throw(save_level(file, blank_level()));
  bench.follow_files();
  bench.undo();
  EXPECT_EQ(bench.level().maze.width(), 30);
  EXPECT_TRUE(bench.has_unsaved_level());
}

TEST_F(Bench, UndoStopsAtTheFirstFileThatWasOpened) {
  bench.open(or_throw(read_design(home.write("first.json", level_json(blank_level()).page()))));
  EXPECT_EQ(bench.history().undo_name(), "");
}

}  // namespace
}  // namespace delvewick::designer
