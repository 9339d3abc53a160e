#include "game/designer/commands/commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/panels/district_field.h"
#include "game/designer/panels/fields.h"
#include "game/designer/panels/inspector.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

void show_brush_group(const PanelContext& frame, std::size_t number) {
  constexpr std::size_t columns = 8;
  const Workbench& workbench = frame.workspace.workbench;
  Toolbox& toolbox = frame.workspace.toolbox;
  const BrushGroup& brush_group = toolbox.brush_groups[number];
  label(brush_group.title, palette::muted);
  // A mod's lever may have the name of another brush.
  ImGui::PushID(static_cast<int>(number));
  for (std::size_t index = 0; index < brush_group.swatches.size(); ++index) {
    const Swatch& swatch = brush_group.swatches[index];
    if (index % columns > 0) ImGui::SameLine();
    const ImVec2 corner = ImGui::GetCursorPos();
    const float side = em(1.9F);
    show_icon(frame.pictures, workbench.assets().content.looks, workbench.revisions().inputs, swatch, side);
    ImGui::SetCursorPos(corner);
    if (ImGui::InvisibleButton(swatch.name.c_str(), {side, side})) {
      toolbox.brush_group = number;
      toolbox.swatch = index;
    }
    tip(swatch.name);
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    if (&swatch == &toolbox.held()) {
      ink.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(palette::ember), 0, 0, em(0.2F));
    } else if (!ImGui::IsItemHovered()) {
      ink.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                        packed(palette::ink.with_alpha(55)));
    }
  }
  ImGui::PopID();
}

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
  if (int depth = workbench.level().depth; number_field("Depth", depth, 1, greatest_depth))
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
  for (std::size_t brush_group = 0; brush_group < toolbox.brush_groups.size(); ++brush_group)
    show_brush_group(frame, brush_group);
  ImGui::Separator();

  ImGui::BeginChild("settings");
  ImGui::PushItemWidth(-em(6.5F));
  Swatch& held = toolbox.held();
  if (is<Mover>(held.brush) && toolbox.selected) {
    show_inspector(workspace, *toolbox.selected);
  } else {
    heading(held.name);
    paragraph(held.help, palette::muted);
    show_brush_settings(held.brush, workspace.workbench.assets());
  }
  ImGui::Spacing();
  if (ImGui::CollapsingHeader("The whole level")) show_level_settings(workspace);
  ImGui::PopItemWidth();
  ImGui::EndChild();
}

}  // namespace delvewick::designer
