#include "engine/dungeon/painted_districts.h"
#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/editing/furnishing.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/layers.h"
#include "game/designer/panels/edit_tab.h"
#include "game/designer/panels/inspector.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

void show_district_brush(Workspace& workspace, Brush& brush) {
  const Level& level = workspace.workbench.level();
  const Looks& looks = workspace.workbench.assets().content.looks;
  const District& own = district_of(looks, level);
  std::vector<ListOption> choices{{"the floor's own", own.name}};
  std::vector<std::string> ids{""};
  for (const bool is_of_theme : {true, false}) {
    for (const District& district : looks.districts()) {
      if ((district.theme == level.theme) != is_of_theme || &district == &own) continue;
      choices.push_back({spaced(district.id), fmt::format("{} ({})", district.name, spaced(district.theme))});
      ids.push_back(district.id);
    }
  }
  // With nothing painted, the floor's own would do nothing.
  if (brush.find<DistrictBrush>()->id.empty() && level.painted_districts.empty() && ids.size() > 1 &&
      !std::exchange(workspace.state<AreaTools>().has_offered_district, true))
    brush = DistrictBrush{ids[1]};
  const std::string& id = brush.find<DistrictBrush>()->id;
  if (const auto chosen = pick("District", id.empty() ? choices.front().text : spaced(id), choices))
    brush = DistrictBrush{ids[*chosen]};
  for (std::size_t number = 0; const std::string& painted : level.painted_districts) {
    if (number > 0) ImGui::SameLine();
    label(spaced(painted), map_colors::districts.at(number++));
  }
  paragraph(fmt::format("A floor can have {} besides its own, which still sets the shape of walls and roofs.",
                        most_painted_districts),
            palette::muted);
}

void show_shapes(Swatch& held) {
  ImGui::BeginGroup();
  strip(held.shape, ImGui::GetContentRegionAvail().x);
  ImGui::EndGroup();
  tip(fmt::format(
      "{} takes the next shape, and Shift draws a line with any. A line bends once. A fill stops at "
      "walls, doors and the borders of rooms. Walls go round a box or a fill.",
      key_label("C")));
}

void furnish_selection(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  const LoadedAssets& assets = workbench.assets();
  Level level = furnished(assets.shipped, assets.content.looks, workbench.level(),
                          *workspace.state<AreaTools>().selection);
  const auto added = static_cast<int>(level.props.size() - workbench.level().props.size());
  workbench.edit(std::move(level), "furnishing");
  report_status(workspace,
                added == 0 ? "It is lit and furnished already." : "Added " + counted(added, "prop") + ".");
}

}  // namespace

void show_held_brush(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  Swatch& held = workspace.toolbox.held();
  heading(held.name);
  if (!held.key.empty()) label_at_right(key_label(held.key), palette::muted);
  paragraph(held.help, palette::muted);
  if (takes_shapes(held.brush)) show_shapes(held);
  if (is_for_the_eye(held.brush)) {
    ImGui::Checkbox("The view follows the brush", &workspace.state<AreaTools>().view_follows);
    tip("The first-person view goes to where it can see what you paint.");
  }
  if (is<DistrictBrush>(held.brush)) {
    show_district_brush(workspace, held.brush);
  } else if (!is<Prop, GlowingProp>(held.brush)) {
    show_brush_settings(held.brush, workspace.workbench.assets());
  } else if (held.name != torch_brush_name) {
    show_prop_picker(frame, held.brush);
  }
  if (workspace.state<AreaTools>().clipboard && is<Mover, AreaSelector>(held.brush) &&
      button("Paste", "Put down the area that was copied or cut (Ctrl+V)"))
    begin_paste(workspace);
}

void show_selection(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  const auto& tools = workspace.state<AreaTools>();
  const Area area = *tools.selection;
  heading(fmt::format("{}x{} cells at {},{}", area.width, area.height, area.x, area.y));
  label_at_right("Drag it to move it", palette::muted);
  constexpr float gap = 2;
  const float width = std::floor((ImGui::GetContentRegionAvail().x - 3 * gap) / 4);
  int column = 0;
  const auto is_pressed = [&](const char* text, std::string_view help, std::string_view key) {
    if (column++ % 4 > 0) ImGui::SameLine(0, gap);
    const bool pressed = ImGui::Button(text, {width, 0});
    tip(fmt::format("{} ({})", help, key_label(key)));
    return pressed;
  };
  if (is_pressed("Cut", "Take it up, to paste on any floor with its wires", "Ctrl+X"))
    cut_selection(workspace);
  if (is_pressed("Copy", "A copy gets flags and keys of its own", "Ctrl+C")) copy_selection(workspace);
  if (is_pressed("Paste", "Put down the area that was copied or cut", "Ctrl+V") && !begin_paste(workspace))
    report_error(workspace, "Copy or cut an area first.");
  if (is_pressed("Erase", "Turn it all to rock", "Delete")) clear_selection(workspace);
  if (is_pressed("Turn left", "A quarter turn anticlockwise", "Shift+R")) turn_selection(workspace, 3);
  if (is_pressed("Turn right", "A quarter turn clockwise", "R")) turn_selection(workspace, 1);
  if (is_pressed("Mirror", "Swap east and west", "H")) mirror_selection(workspace, true);
  if (is_pressed("Flip", "Swap north and south", "Shift+H")) mirror_selection(workspace, false);
  if (!tools.selection) return;
  if (button("Light and furnish it",
             "Hangs the district's lights by the doors and along dark passages, and stands its lamps and "
             "props in the corners of rooms.",
             workspace.workbench.is_editable()))
    furnish_selection(workspace);
}

}  // namespace delvewick::designer
