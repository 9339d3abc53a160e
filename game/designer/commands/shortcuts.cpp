#include "game/designer/commands/shortcuts.h"

#include <imgui.h>

#include <algorithm>

#include "engine/platform/input.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/field_text.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/save_commands.h"

namespace delvewick::designer {
namespace {

void toggle_centre(Workspace& workspace, Centre centre) {
  workspace.centre = workspace.centre == centre ? Centre::map : centre;
}

void step_depth(Workspace& workspace, int steps) {
  workspace.workbench.floor_index() ? step_floor(workspace, steps)
                                    : ask_for_depth(workspace, workspace.workbench.params().depth + steps);
}

void step_page(Workspace& workspace, int steps) {
  constexpr int pages = static_cast<int>(count_of<Page>);
  workspace.workbench.show_page(
      static_cast<Page>((static_cast<int>(workspace.workbench.page()) + steps + pages) % pages));
}

void paste_seed(Workspace& workspace) { ask_for_seed(workspace, from_field_text(ImGui::GetClipboardText())); }

void find_seeds(Workspace& workspace) {
  choose_tab(workspace, Tab::search);
  workspace.search.wants_focus = true;
}

/// Shows the first seed that the search has found after the one on the workbench.
void next_hit(Workspace& workspace) {
  if (!workspace.search.sweep || workspace.search.sweep->results().samples.empty()) return;
  const std::vector<Sample>& hits = workspace.search.sweep->results().samples;
  const auto now = std::ranges::find(hits, workspace.workbench.params().seed, &Sample::seed);
  ask_for_hit(workspace, (now == hits.end() || now + 1 == hits.end() ? hits.front() : now[1]).seed);
}

constexpr auto all_shortcuts = std::to_array<Shortcut>({
    {"PageDown", "next seed", [](Workspace& workspace) { step_seed(workspace, 1); }, true},
    {"PageUp", "previous seed", [](Workspace& workspace) { step_seed(workspace, -1); }, true},
    {"Ctrl+V", "paste a seed", paste_seed},
    {"N", "next depth or floor", [](Workspace& workspace) { step_depth(workspace, 1); }},
    {"Shift+N", "previous depth or floor", [](Workspace& workspace) { step_depth(workspace, -1); }},
    {".", "next phase", [](Workspace& workspace) { step_phase(workspace, 1); }},
    {",", "previous phase", [](Workspace& workspace) { step_phase(workspace, -1); }},
    {"V", "field of view",
     [](Workspace& workspace) { workspace.rules.field_of_view = !workspace.rules.field_of_view; }},
    {"G", "sheet of seeds", [](Workspace& workspace) { toggle_centre(workspace, Centre::sheet); }},
    {"M", "swap map and view", [](Workspace& workspace) { toggle_centre(workspace, Centre::view); }},
    {"Home", "fit the map", [](Workspace& workspace) { workspace.map.camera.reset(); }},
    {"1", "Explain", [](Workspace& workspace) { choose_tab(workspace, Tab::explain); }},
    {"2", "Tune", [](Workspace& workspace) { choose_tab(workspace, Tab::tune); }},
    {"3", "Search", [](Workspace& workspace) { choose_tab(workspace, Tab::search); }},
    {"4", "Edit", [](Workspace& workspace) { choose_tab(workspace, Tab::edit); }},
    {"Ctrl+F", "type a search", find_seeds},
    {"Ctrl+G", "next seed found", next_hit, true},
    {"Ctrl+Z", "undo", undo, true},
    {"Ctrl+Y", "redo", redo, true},
    {"Ctrl+Shift+Z", "redo", redo, true},
    {"Ctrl+R", "repair", repair},
    {"Ctrl+N", "new level", start_new_level},
    {"Ctrl+Shift+N", "new adventure", ask_for_new_adventure},
    {"Ctrl+O", "open or import", browse_own_files},
    {"Ctrl+K", "pack as one file", pack_adventure},
    {"Ctrl+PageDown", "next page", [](Workspace& workspace) { step_page(workspace, 1); }},
    {"Ctrl+PageUp", "previous page", [](Workspace& workspace) { step_page(workspace, -1); }},
    {"Ctrl+S", "save", [](Workspace& workspace) { save(workspace); }},
    {"Ctrl+Shift+S", "save as", [](Workspace& workspace) { ask_where_to_save(workspace, Subject::level); }},
    {"Ctrl+P", "save the preset",
     [](Workspace& workspace) { ask_where_to_save(workspace, Subject::preset); }},
    {"Ctrl+E", "export", [](Workspace& workspace) { ask_where_to_save(workspace, Subject::exported); }},
    {"F5", "play from here", [](Workspace& workspace) { workspace.request = Request::play; }},
    {"Shift+F5", "play the adventure from its start",
     [](Workspace& workspace) { workspace.request = Request::play_from_start; }},
    {"F1", "this list", [](Workspace& workspace) { workspace.dialog = HelpDialog{}; }},
});

}  // namespace

std::span<const Shortcut> shortcuts() { return all_shortcuts; }

std::string key_label(std::string_view key) {
  const auto button = key.starts_with("Ctrl+") ? std::nullopt : platform::button_named(key);
  return button ? platform::label_of(*button) : std::string{key};
}

}  // namespace delvewick::designer
