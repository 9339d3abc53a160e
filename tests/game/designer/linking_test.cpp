#include <gmock/gmock.h>

#include "game/designer/adventure/new_adventure.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/link_commands.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"

namespace delvewick::designer {
namespace {

TEST(Linking, StairsAreLedToACellOnAnotherFloorAndTheirEndsKeepTogether) {
  WorkbenchDriver driver;
  driver.tap("F3");
  Workspace& workspace = driver.workspace();
  Workbench& workbench = driver.workbench();
  workbench.open(new_adventure("T", {blank_level()}), {}, "new");
  add_blank_floor(workspace);
  workbench.show_floor(0);
  choose_tab(workspace, Tab::edit);
  constexpr Cell stairs{12, 10};
  constexpr Cell landing{11, 13};
  const auto end_of = [&](int depth, Cell cell) {
    const Feature* feature = linkable_at(*drawn_level_at(workbench, depth), cell);
    return feature != nullptr ? chosen_end_of(*feature, depth) : std::nullopt;
  };

  take_brush(workspace, "more down stairs");
  driver.wait(0.1);
  driver.click(middle_of(stairs));
  EXPECT_EQ(end_of(1, stairs), FloorLink{2});
  EXPECT_EQ(way_down(workbench.level()), way_down(blank_level()));

  take_brush(workspace, "link");
  driver.click(middle_of(stairs));
  ASSERT_EQ(workbench.floor_index(), 1);
  driver.click(middle_of(Cell{2, 2}));
  EXPECT_EQ(end_of(1, stairs), FloorLink{2});
  driver.click(middle_of(landing));
  EXPECT_EQ(end_of(1, stairs), (FloorLink{2, landing}));

  make_way_back(workspace, 1, stairs);
  EXPECT_EQ(end_of(2, landing), (FloorLink{1, stairs}));
  constexpr Cell moved{12, 13};
  take_brush(workspace, "select and move");
  driver.drag(middle_of(landing), middle_of(moved));
  EXPECT_EQ(end_of(1, stairs), (FloorLink{2, moved}));

  workbench.edit(or_throw(resized(workbench.level(), 24, 13, false)), "size");
  EXPECT_EQ(workbench.changes().at(0).words, "the landing at 12,13, of the down stairs at 12,10 on floor 1");
  workbench.undo();
  workbench.undo();
  EXPECT_EQ(end_of(1, stairs), (FloorLink{2, landing}));
}

TEST(Linking, ATeleporterHasALinkOnlyToAnotherFloorAndAWayBackOfItsColour) {
  Level upper = DrawnLevel{"", "|E . . >|", ""}.level;
  Level lower = at_depth(upper, 2);
  upper.features.add({1, 0}, Teleporter{TeleporterColor::blue, {2, 0}});
  aim_link(upper, {1, 0}, FloorLink{2, Cell{2, 0}});
  const Feature pad = *linkable_at(upper, {1, 0});
  EXPECT_THAT(error_of(add_way_back(lower, {3, 0}, pad, 1)),
              testing::HasSubstr("move the down stairs at 3,0"));
  or_throw(add_way_back(lower, {2, 0}, pad, 1));
  EXPECT_TRUE(has_way_back(lower, {2, 0}, pad, 1));
  EXPECT_EQ(lower.features.find<Teleporter>({2, 0})->color, TeleporterColor::blue);
  aim_link(upper, {1, 0}, FloorLink{1, Cell{3, 0}});
  EXPECT_TRUE(*upper.features.find<Teleporter>({1, 0}) == (Teleporter{TeleporterColor::blue, {3, 0}}));
}

}  // namespace
}  // namespace delvewick::designer
