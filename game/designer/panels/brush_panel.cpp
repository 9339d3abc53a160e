#include "game/designer/panels/brush_panel.h"

#include <algorithm>

#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/generator_brush.h"
#include "game/designer/rolling/area_fills.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// Returns whether there is one.
bool choose_set_piece(GeneratorBrush& brush, const generator::Library& library, const Area& area) {
  constexpr std::string_view any = "any that fits";
  std::vector<std::string> choices = set_pieces_that_fit(library, area);
  if (std::ranges::count(choices, brush.set_piece) == 0) brush.set_piece.clear();
  if (choices.empty()) {
    paragraph("No set piece fits. Most need 5x4 cells or more.", palette::muted);
    return false;
  }
  choices.emplace(choices.begin(), any);
  if (std::string name = brush.set_piece.empty() ? choices.front() : brush.set_piece;
      choose("Which", name, choices))
    brush.set_piece = name == any ? "" : name;
  return true;
}

/// Returns whether the area can hold one.
bool choose_puzzle_kind(PuzzleKind& kind, const Area& area) {
  choose("Family", kind.family);
  if (kind.family == PuzzleFamily::clues) choose("Riddle", kind.riddle);
  choose("Grade", kind.grade);
  const Area usual = usual_puzzle_area(kind);
  const bool fits = std::min(area.width, area.height) >= smallest_puzzle_side &&
                    std::max(area.width, area.height) <= largest_puzzle_side;
  if (!fits || area.size() < usual.size()) {
    paragraph(fmt::format("This kind does best in {}x{} cells, and no room is over {}x{}.", usual.width,
                          usual.height, largest_puzzle_side, largest_puzzle_side),
              palette::muted);
  }
  return fits;
}

void show_area_fill(Workspace& workspace, const Area& area) {
  auto& brush = workspace.state<GeneratorBrush>();
  strip(brush.fill, ImGui::GetContentRegionAvail().x);
  bool can_fill = true;
  if (brush.fill == AreaFill::set_piece)
    can_fill = choose_set_piece(brush, workspace.workbench.inputs().library, area);
  if (brush.fill == AreaFill::puzzle) can_fill = choose_puzzle_kind(brush.puzzle, area);
  if (button("Generate here", "Fill the selected area. Press it again for another.", can_fill))
    fill_area(workspace, area);
  ImGui::SameLine();
  const bool is_pinned =
      std::ranges::any_of(pins_of(workspace), [&](const Area& pin) { return pin.overlaps(area); });
  if (button(is_pinned ? "Unpin" : "Pin", "A pinned area stays as it is when you roll the rest."))
    toggle_pin(workspace, area);
}

}  // namespace

void show_generator_brush(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  if (!workspace.workbench.is_editable()) return;
  heading("Generate");
  if (const std::optional<Area> area = workspace.state<AreaTools>().selection) {
    show_area_fill(workspace, *area);
  } else {
    paragraph("Select an area to fill it with a maze, a set piece or a puzzle, or to pin it.",
              palette::muted);
  }
  std::vector<Area>& pins = pins_of(workspace);
  if (button(pins.empty() ? "Roll the whole level" : "Roll the rest",
             "Generate all that is not pinned again. Ctrl+Z brings it back."))
    roll_the_rest(workspace);
  if (!pins.empty()) {
    ImGui::SameLine();
    if (button("Unpin all")) pins.clear();
  }
  if (workspace.state<GeneratorBrush>().job.is_busy()) label("Generating...", palette::muted);
}

}  // namespace delvewick::designer
