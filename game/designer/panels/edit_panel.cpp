#include "game/designer/commands.h"
#include "game/designer/editing/reshaping.h"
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
  const Level& level = bench.document().level();
  std::vector<std::string> themes;
  for (const game::Theme& theme : bench.materials().content.themes) themes.push_back(theme.id.name);
  if (std::string theme = level.theme; choose("Theme", theme, themes)) {
    Level changed = level;
    changed.theme = theme;
    bench.edit(std::move(changed), "theme");
  }
  // Only on Enter: on the way to 30, a width of 3 would crop the level.
  const auto entered = [](const char* name, int& value) {
    return ImGui::InputInt(name, &value, 1, 4, ImGuiInputTextFlags_EnterReturnsTrue);
  };
  if (int depth = level.depth; entered("Depth", depth)) bench.edit(at_depth(level, depth), "depth");
  int width = level.maze.width();
  int height = level.maze.height();
  bool wraps = level.maze.wraps();
  bool reshaped = entered("Width", width);
  reshaped |= entered("Height", height);
  reshaped |= ImGui::Checkbox("Wraps round", &wraps);
  if (!reshaped) return;
  if (Result<Level> changed = resized(level, width, height, wraps)) {
    bench.edit(*std::move(changed), "size");
  } else {
    complain(desk, changed.error().message);
  }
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
    show_inspector(desk.bench, *toolbox.selected);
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
