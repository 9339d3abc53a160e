#pragma once

#include <functional>
#include <string>

#include "engine/core/result.h"
#include "game/designer/editing/spot.h"

namespace delvewick::designer {

struct Workspace;

/// A tool for one click or one drag on the map, such as choosing where a pit lands. It takes the place of the
/// brush until it has been used or Esc is pressed, and stays in hand when another floor is shown.
struct MapTool {
  /// Shown over the map, such as "Click the cell where the pit lands."
  std::string prompt;
  /// Called when the button is let go, with where it went down and where it came up, both inside the shown
  /// level. It makes its own edit, and may arm another tool. A failure is reported, and the tool stays.
  std::function<Result<>(Workspace& workspace, Spot from, Spot to)> use;
  /// The pointer picks out doors and gates as well as cells.
  bool picks_edges = false;
  /// Called if it is given up. It may be empty.
  std::function<void(Workspace& workspace)> on_cancel;
};

/// Shows the map in the Edit tab, with this tool in hand.
void arm_tool(Workspace& workspace, MapTool tool);
/// Returns whether there was a tool to give up.
bool cancel_tool(Workspace& workspace);
/// Runs the tool that is in hand.
void use_tool(Workspace& workspace, Spot from, Spot to);

}  // namespace delvewick::designer
