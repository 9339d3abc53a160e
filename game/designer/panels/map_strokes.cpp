#include "game/designer/panels/map_strokes.h"

#include <imgui.h>

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/link_commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/commands/wire_command.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

bool has_thing_at(Level level, Spot spot) {
  level.puzzles.clear();
  return erase_thing(level, spot);
}

MapGesture gesture_at(Workspace& workspace, Spot spot) {
  const auto& tools = workspace.state<AreaTools>();
  const Brush& brush = workspace.toolbox.held().brush;
  if (tools.armed) return MapGesture::using_tool;
  if (tools.ghost) return MapGesture::dragging;
  if (is<BrushPicker>(brush) || ImGui::GetIO().KeyCtrl) return MapGesture::picking;
  if (!is<Mover, AreaSelector>(brush)) return MapGesture::painting;
  if (tools.selection && tools.selection->contains(spot.cell)) return MapGesture::dragging;
  const bool moves_thing = is<Mover>(brush) && has_thing_at(workspace.workbench.level(), spot);
  return moves_thing ? MapGesture::painting : MapGesture::selecting;
}

/// The palette closes, to make room for the thing's settings.
void select_thing(Workspace& workspace, Spot spot, bool is_edge) {
  auto& tools = workspace.state<AreaTools>();
  tools.selection.reset();
  if (is<Mover>(workspace.toolbox.held().brush)) tools.open_group = 0;
  spot.at_side = is_edge;
  if (workspace.workbench.level().maze.area().contains(spot.cell)) workspace.toolbox.selected = spot;
}

// Whenever the stroke grows it is repainted on the last committed level, so the proof updates during a drag.
void repaint_stroke(Workspace& workspace) {
  Toolbox& toolbox = workspace.toolbox;
  const Swatch& held = toolbox.held();
  const Level& committed = workspace.workbench.committed_level();
  const Cell cell = toolbox.stroke.back().cell;
  const Result<Level> level = painted(committed, brush_at(workspace, cell), toolbox.stroke,
                                      ImGui::GetIO().KeyShift ? StrokeShape::line : held.shape);
  toolbox.refusal = level ? "" : level.error().message;
  workspace.workbench.draft(level.value_or(committed), is<Mover>(held.brush) ? "move" : held.name);
  if (!level || !is_for_the_eye(held.brush) || !workspace.state<AreaTools>().view_follows) return;
  show_in_view(workspace, held.shape == StrokeShape::box
                              ? area_between(toolbox.stroke.front().cell, cell).centre()
                              : cell);
}

void finish_painting(Workspace& workspace, const std::vector<Spot>& stroke) {
  Toolbox& toolbox = workspace.toolbox;
  const Brush& brush = toolbox.held().brush;
  const bool began_on_edge = is_on_built_edge(workspace.workbench.committed_level(), stroke.front());
  workspace.workbench.commit();
  workspace.status = {};
  toolbox.selected.reset();
  const bool is_refused = !toolbox.refusal.empty();
  if (is_refused && is<Linker>(brush) && stroke.front().cell == stroke.back().cell &&
      begin_wire(workspace, stroke.front()))
    return;
  if (is_refused && is<Linker>(brush) && link_by_stroke(workspace, stroke.front().cell, stroke.back().cell))
    return;
  if (is_refused) report_error(workspace, toolbox.refusal);
  if (is<Mover>(brush)) select_thing(workspace, is_refused ? stroke.front() : stroke.back(), began_on_edge);
  // What these do is still to be said.
  const auto* feature = brush.find<FeatureKind>();
  const auto* trigger = brush.find<Trigger>();
  if (!is_refused && ((trigger != nullptr && trigger->actions.empty()) ||
                      (feature != nullptr && link_of(*feature) != nullptr)))
    select_thing(workspace, stroke.back(), false);
  if (is<VaultFrame>(brush))
    ask_where_to_save_vault(workspace, framed_area(workspace.workbench.level(), stroke));
}

void finish_stroke(Workspace& workspace) {
  const std::vector<Spot> stroke = std::exchange(workspace.toolbox.stroke, {});
  const auto& tools = workspace.state<AreaTools>();
  const bool is_pasting = tools.ghost && tools.ghost->is_paste;
  const bool clicks_thing =
      is<Mover>(workspace.toolbox.held().brush) && !is_pasting && stroke.front().cell == stroke.back().cell;
  switch (tools.gesture) {
    case MapGesture::painting:
      finish_painting(workspace, stroke);
      return;
    case MapGesture::picking:
      pick_brush(workspace, stroke.back());
      return;
    case MapGesture::using_tool:
      use_tool(workspace, stroke.front(), stroke.back());
      return;
    case MapGesture::dragging:
      if (tools.ghost) drop_ghost(workspace);
      break;
    case MapGesture::selecting:
      break;
  }
  if (clicks_thing)
    select_thing(workspace, stroke.back(), is_on_built_edge(workspace.workbench.level(), stroke.back()));
}

void extend_stroke(Workspace& workspace, Spot spot) {
  Toolbox& toolbox = workspace.toolbox;
  const MapGesture gesture = workspace.state<AreaTools>().gesture;
  toolbox.stroke.push_back(spot);
  if (gesture == MapGesture::painting) repaint_stroke(workspace);
  const bool has_left_cell = spot.cell != toolbox.stroke.front().cell;
  if (gesture == MapGesture::selecting && (has_left_cell || is<AreaSelector>(toolbox.held().brush)))
    select_area(workspace, framed_area(workspace.workbench.level(), toolbox.stroke));
}

}  // namespace

Area framed_area(const Level& level, const std::vector<Spot>& stroke) {
  const auto inside = [&](Cell cell) {
    return Cell{std::clamp(cell.x, 0, level.maze.width() - 1),
                std::clamp(cell.y, 0, level.maze.height() - 1)};
  };
  const Area area = area_between(inside(stroke.front().cell), inside(stroke.back().cell));
  const auto room =
      std::ranges::find_if(level.rooms, [&](const Area& each) { return each.contains(stroke.front().cell); });
  return area.size() == 1 && room != level.rooms.end() ? *room : area;
}

void follow_pointer(Workspace& workspace, Spot spot) {
  Toolbox& toolbox = workspace.toolbox;
  auto& tools = workspace.state<AreaTools>();
  const bool begins = ImGui::IsItemClicked(ImGuiMouseButton_Left);
  if (begins) {
    workspace.workbench.commit();
    toolbox.refusal.clear();
    tools.gesture = gesture_at(workspace, spot);
    if (tools.gesture == MapGesture::dragging && !tools.ghost) begin_dragging_selection(workspace, spot.cell);
  }
  const bool is_down = begins || !toolbox.stroke.empty();
  if (tools.ghost && (is_down || ImGui::IsItemHovered())) move_ghost(workspace, spot.cell);
  if (!is_down) return;
  if (begins || spot != toolbox.stroke.back()) extend_stroke(workspace, spot);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) finish_stroke(workspace);
}

}  // namespace delvewick::designer
