#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/panels/brush_panel.h"
#include "game/designer/panels/district_field.h"
#include "game/designer/panels/edit_tab.h"
#include "game/designer/panels/inspector.h"
#include "game/designer/panels/panels.h"
#include "game/designer/story_panels/story_brush.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

void show_level_settings(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  std::vector<std::string> themes;
  for (const game::Theme& theme : workbench.assets().content.themes) themes.push_back(theme.id.name);
  if (std::string theme = workbench.level().theme; choose("Theme", theme, themes)) {
    Level changed = workbench.level();
    changed.theme = theme;
    workbench.edit(std::move(changed), "theme");
  }
  if (std::string district = workbench.level().district;
      choose_district(district, workbench.assets().content.looks, workbench.level().theme)) {
    Level changed = workbench.level();
    changed.district = district;
    workbench.edit(std::move(changed), "district");
  }
  if (int depth = workbench.level().depth;
      workbench.adventure() == nullptr && number_field("Depth", depth, 1, greatest_depth))
    workbench.draft(at_depth(workbench.level(), depth), "depth");
  int width = workbench.level().maze.width();
  int height = workbench.level().maze.height();
  bool wraps = workbench.level().maze.wraps();
  bool reshaped = number_field("Width", width, 1, largest_maze_side);
  reshaped |= number_field("Height", height, 1, largest_maze_side);
  reshaped |= ImGui::Checkbox("Wraps round", &wraps);
  if (!reshaped) return;
  // Resize the last committed level, or typing 30 would crop it to a width of 3 on the way.
  const Result<Level> changed = resized(workbench.committed_level(), width, height, wraps);
  workspace.status = {};
  if (!changed) report_error(workspace, "The size is unchanged. " + changed.error().message);
  workbench.draft(changed.value_or(workbench.committed_level()), "size");
}

}  // namespace

void show_edit(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  Toolbox& toolbox = workspace.toolbox;
  toolbox.refresh(workspace.workbench);
  refresh_area_tools(workspace);
  show_brush_palette(frame);
  show_story_brushes(frame);
  ImGui::Separator();

  ImGui::BeginChild("settings");
  ImGui::PushItemWidth(-em(6.5F));
  if (holds_story_brush(workspace)) {
    show_story_brush_settings(frame);
  } else if (workspace.state<AreaTools>().selection) {
    show_selection(frame);
  } else if (toolbox.selected) {
    show_inspector(workspace, *toolbox.selected);
  } else {
    show_held_brush(frame);
  }
  if (workspace.state<AreaTools>().selection || is<AreaSelector>(toolbox.held().brush))
    show_generator_brush(frame);
  ImGui::Spacing();
  // It starts open where nothing else needs the room.
  const bool is_idle = is<Mover>(toolbox.held().brush) && !toolbox.selected &&
                       !workspace.state<AreaTools>().selection && !holds_story_brush(workspace);
  if (is_idle ? ImGui::CollapsingHeader("The whole level##idle", ImGuiTreeNodeFlags_DefaultOpen)
              : ImGui::CollapsingHeader("The whole level"))
    show_level_settings(workspace);
  ImGui::PopItemWidth();
  ImGui::EndChild();
}

}  // namespace delvewick::designer
