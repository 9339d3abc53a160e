#include <gmock/gmock.h>

#include "game/view/input/puzzle_motion.h"
#include "tests/game/view/view_fixture.h"
#include "tests/support/drawn_puzzle.h"

namespace delvewick::view {
namespace {

void work_first_part(ViewFixture& view) {
  const Puzzle& puzzle = view.level.puzzles[0];
  const PuzzleState at_part{puzzle.parts[0].cell, setting_of(puzzle, view.progress)};
  record_outcome(puzzle, play_puzzle(puzzle, at_part, {PuzzleAction::Kind::use}), view.progress);
}

const raycaster::Material* floor_ahead(ViewFixture& view, Cell offset) {
  return view.scene().grid.tiles[GridWindow::middle + offset].floor;
}

TEST(PuzzleView, IceMirrorsAndRoughGroundDoesNotUntilTheRoomIsSolved) {
  ViewFixture view{ice_room()};
  EXPECT_EQ(floor_ahead(view, {1, 0})->mirror, 0);
  EXPECT_GT(floor_ahead(view, {2, 0})->mirror, 0);
  mark_solved(view.level.puzzles[0], view.progress);
  EXPECT_EQ(floor_ahead(view, {2, 0})->mirror, 0);
}

TEST(PuzzleView, TheBeamFollowsAMirror) {
  ViewFixture view{mirror_room()};
  const auto sparks_in_the_south_row = [&] {
    return std::ranges::count_if(view.scene().glares, [](const raycaster::Glare& glare) {
      return raycaster::cell_at(glare.place) == GridWindow::middle + Cell{2, 1};
    });
  };
  EXPECT_EQ(sparks_in_the_south_row(), 0);
  work_first_part(view);
  EXPECT_GT(sparks_in_the_south_row(), 10);
}

TEST(PuzzleView, AStepOnWhichTheSentinelWouldCatchThePartyIsMarked) {
  ViewFixture view{sentinel_room()};
  view.party = pose_at({4, 2}, Direction::south);
  EXPECT_EQ(floor_ahead(view, {0, 1}), floor_ahead(view, {0, -1}));
  view.party = pose_at({6, 1}, Direction::south);
  EXPECT_NE(floor_ahead(view, {0, 1}), floor_ahead(view, {0, -1}));
}

TEST(PuzzleView, ARoomIsLitAndFreeOfPillarsInEveryKindOfArchitecture) {
  for (const std::string_view look : looks_of_every_kind) {
    ViewFixture view{sentinel_room()};
    view.use_look(look);
    view.party = pose_at({3, 0}, Direction::east);
    view.light_radius = 1;
    const double lit = brightness_of(view.frame());
    EXPECT_THAT(view.builder.site().pillars, testing::IsEmpty());
    view.level.puzzles.clear();
    EXPECT_GT(lit, 1.5 * brightness_of(view.frame()));
  }
}

TEST(PuzzleView, AGateMovesThroughTheMotion) {
  ViewFixture view{lever_room()};
  const Puzzle& puzzle = view.level.puzzles[0];
  work_first_part(view);
  const PuzzleMotion motion{puzzle.area, start_of(puzzle).setting, 0.5F};
  EXPECT_FLOAT_EQ(ShownPuzzle(puzzle, view.progress, &motion).share_open(puzzle.gates[0]), 0.5F);
  EXPECT_FLOAT_EQ(ShownPuzzle(puzzle, view.progress, nullptr).share_open(puzzle.gates[0]), 1);
}

}  // namespace

}  // namespace delvewick::view
