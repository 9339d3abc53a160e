#include "game/designer/commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/panels/fields.h"
#include "game/designer/panels/inspector.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

void show_shelf(const Frame& frame, std::size_t number) {
  constexpr std::size_t columns = 8;
  Toolbox& toolbox = frame.desk.toolbox;
  const Shelf& shelf = toolbox.shelves[number];
  label(shelf.title, palette::muted);
  for (std::size_t index = 0; index < shelf.swatches.size(); ++index) {
    const Swatch& swatch = shelf.swatches[index];
    if (index % columns > 0) ImGui::SameLine();
    const ImVec2 corner = ImGui::GetCursorPos();
    const float side = em(1.9F);
    show_icon(frame.pictures, swatch, side);
    ImGui::SetCursorPos(corner);
    if (ImGui::InvisibleButton(swatch.name.c_str(), {side, side})) {
      toolbox.shelf = number;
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
}

void show_level_settings(Desk& desk) {
  Workbench& bench = desk.bench;
  std::vector<std::string> themes;
  for (const game::Theme& theme : bench.materials().content.themes) themes.push_back(theme.id.name);
  if (std::string theme = bench.level().theme; choose("Theme", theme, themes)) {
    Level changed = bench.level();
    changed.theme = theme;
    bench.edit(std::move(changed), "theme");
  }
  if (int depth = bench.level().depth; number_field("Depth", depth, 1, greatest_depth))
    bench.draft(at_depth(bench.level(), depth), "depth");
  int width = bench.level().maze.width();
  int height = bench.level().maze.height();
  bool wraps = bench.level().maze.wraps();
  bool reshaped = number_field("Width", width, 1, largest_maze_side);
  reshaped |= number_field("Height", height, 1, largest_maze_side);
  reshaped |= ImGui::Checkbox("Wraps round", &wraps);
  if (!reshaped) return;
  // From the settled level, or on the way to 30 a width of 3 would crop it for good.
  const Result<Level> changed = resized(bench.settled_level(), width, height, wraps);
  desk.status = {};
  if (!changed) complain(desk, "The size is unchanged. " + changed.error().message);
  bench.draft(changed.value_or(bench.settled_level()), "size");
}

}  // namespace

void show_edit(const Frame& frame) {
  Desk& desk = frame.desk;
  Toolbox& toolbox = desk.toolbox;
  for (std::size_t shelf = 0; shelf < toolbox.shelves.size(); ++shelf) show_shelf(frame, shelf);
  ImGui::Separator();

  ImGui::BeginChild("settings");
  ImGui::PushItemWidth(-em(6.5F));
  Swatch& held = toolbox.held();
  if (is<Mover>(held.brush) && toolbox.selected) {
    show_inspector(desk, *toolbox.selected);
  } else {
    heading(held.name);
    paragraph(held.help, palette::muted);
    show_brush_settings(held.brush, desk.bench.materials());
  }
  ImGui::Spacing();
  if (ImGui::CollapsingHeader("The whole level")) show_level_settings(desk);
  ImGui::PopItemWidth();
  ImGui::EndChild();
}

}  // namespace delvewick::designer
