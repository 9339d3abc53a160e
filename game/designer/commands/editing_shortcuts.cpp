#include <algorithm>

#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/shortcuts.h"

namespace delvewick::designer {
namespace {

void erase_selection(Workspace& workspace) {
  if (workspace.state<AreaTools>().selection) {
    clear_selection(workspace);
  } else if (const std::optional<Spot> spot = workspace.toolbox.selected) {
    if (auto level = painted(workspace.workbench.level(), Eraser{}, std::array{*spot}))
      workspace.workbench.edit(*std::move(level), "erase");
  }
}

void take_next_shape(Workspace& workspace) {
  StrokeShape& shape = workspace.toolbox.held().shape;
  shape = static_cast<StrokeShape>((index_of(shape) + 1) % count_of<StrokeShape>);
}

constexpr auto all_editing_shortcuts = std::to_array<Shortcut>({
    {"/", "find a brush", [](Workspace& workspace) { workspace.state<AreaTools>().wants_search = true; }},
    {"C", "free, line, box or fill", take_next_shape},
    {"Ctrl+A", "select all", select_whole_level},
    {"Ctrl+X", "cut", cut_selection},
    {"Ctrl+C", "copy", copy_selection},
    {"Ctrl+V", "paste", [](Workspace& workspace) { begin_paste(workspace); }},
    {"R", "turn right", [](Workspace& workspace) { turn_selection(workspace, 1); }},
    {"Shift+R", "turn left", [](Workspace& workspace) { turn_selection(workspace, 3); }},
    {"H", "mirror east-west", [](Workspace& workspace) { mirror_selection(workspace, true); }},
    {"Shift+H", "mirror north-south", [](Workspace& workspace) { mirror_selection(workspace, false); }},
    {"Delete", "erase the selection", erase_selection},
});

}  // namespace

std::span<const Shortcut> editing_shortcuts() { return all_editing_shortcuts; }

bool use_editing_key(Workspace& workspace, std::string_view key, bool is_repeat) {
  if (workspace.tab != Tab::edit || workspace.workbench.page() != Page::floors) return false;
  // With no area to paste, it still pastes a seed.
  if (key == "Ctrl+V" && !workspace.state<AreaTools>().clipboard) return false;
  const auto* const brush = std::ranges::find(brush_keys, key, &BrushKey::key);
  const auto* const shortcut = std::ranges::find(all_editing_shortcuts, key, &Shortcut::key);
  if (brush != brush_keys.end() && !is_repeat) take_brush(workspace, brush->brush);
  if (shortcut != all_editing_shortcuts.end() && !is_repeat) shortcut->callback(workspace);
  return brush != brush_keys.end() || shortcut != all_editing_shortcuts.end();
}

}  // namespace delvewick::designer
