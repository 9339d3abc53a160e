#include "game/designer/commands/map_tool.h"

#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/commands.h"

namespace delvewick::designer {

void arm_tool(Workspace& workspace, MapTool tool) {
  cancel_tool(workspace);
  workspace.workbench.show_page(Page::floors);
  choose_tab(workspace, Tab::edit);
  workspace.state<AreaTools>().armed = std::move(tool);
}

bool cancel_tool(Workspace& workspace) {
  const std::optional<MapTool> tool = std::exchange(workspace.state<AreaTools>().armed, std::nullopt);
  if (tool && tool->on_cancel) tool->on_cancel(workspace);
  return tool.has_value();
}

void use_tool(Workspace& workspace, Spot from, Spot to) {
  const Area cells = workspace.workbench.shown().maze.area();
  std::optional<MapTool>& armed = workspace.state<AreaTools>().armed;
  if (!armed || !cells.contains(from.cell) || !cells.contains(to.cell)) return;
  const MapTool tool = *std::exchange(armed, std::nullopt);
  workspace.status = {};
  const Result<> used = tool.use(workspace, from, to);
  if (used) return;
  report_error(workspace, used.error().message);
  armed = tool;
}

}  // namespace delvewick::designer
