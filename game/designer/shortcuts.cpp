#include "game/designer/shortcuts.h"

#include <imgui.h>

#include "engine/platform/input.h"
#include "game/designer/commands.h"
#include "game/designer/editing/brushes.h"
#include "game/designer/panels/field_text.h"
#include "game/designer/save_commands.h"

namespace delvewick::designer {
namespace {

void toggle_centre(Desk& desk, Centre centre) { desk.centre = desk.centre == centre ? Centre::map : centre; }

void paste_seed(Desk& desk) { ask_for_seed(desk, from_field_text(ImGui::GetClipboardText())); }

void find_seeds(Desk& desk) {
  choose_tab(desk, Tab::search);
  desk.search.wants_focus = true;
}

/// Shows the first seed that the search has found after the one on the bench.
void next_hit(Desk& desk) {
  if (!desk.search.survey || desk.search.survey->results().samples.empty()) return;
  const std::vector<Sample>& hits = desk.search.survey->results().samples;
  const auto now = std::ranges::find(hits, desk.bench.recipe().seed, &Sample::seed);
  ask_for_hit(desk, (now == hits.end() || now + 1 == hits.end() ? hits.front() : now[1]).seed);
}

void erase_selected(Desk& desk) {
  if (desk.tab != Tab::edit || !desk.toolbox.selected) return;
  if (auto level = painted(desk.bench.level(), Eraser{}, std::array{*desk.toolbox.selected}))
    desk.bench.edit(*std::move(level), "erase");
}

constexpr auto all_shortcuts = std::to_array<Shortcut>({
    {"PageDown", "next seed", [](Desk& desk) { step_seed(desk, 1); }, true},
    {"PageUp", "previous seed", [](Desk& desk) { step_seed(desk, -1); }, true},
    {"Ctrl+V", "paste a seed", paste_seed},
    {"N", "next depth", [](Desk& desk) { ask_for_depth(desk, desk.bench.recipe().depth + 1); }},
    {"Shift+N", "previous depth", [](Desk& desk) { ask_for_depth(desk, desk.bench.recipe().depth - 1); }},
    {".", "next phase", [](Desk& desk) { step_phase(desk, 1); }},
    {",", "previous phase", [](Desk& desk) { step_phase(desk, -1); }},
    {"V", "field of view", [](Desk& desk) { desk.rules.field_of_view = !desk.rules.field_of_view; }},
    {"G", "sheet of seeds", [](Desk& desk) { toggle_centre(desk, Centre::sheet); }},
    {"M", "swap map and view", [](Desk& desk) { toggle_centre(desk, Centre::view); }},
    {"Home", "fit the map", [](Desk& desk) { desk.map.camera.reset(); }},
    {"1", "Explain", [](Desk& desk) { choose_tab(desk, Tab::explain); }},
    {"2", "Tune", [](Desk& desk) { choose_tab(desk, Tab::tune); }},
    {"3", "Search", [](Desk& desk) { choose_tab(desk, Tab::search); }},
    {"4", "Edit", [](Desk& desk) { choose_tab(desk, Tab::edit); }},
    {"Ctrl+F", "type a search", find_seeds},
    {"Ctrl+G", "next seed found", next_hit, true},
    {"Ctrl+Z", "undo", undo, true},
    {"Ctrl+Y", "redo", redo, true},
    {"Ctrl+Shift+Z", "redo", redo, true},
    {"Delete", "erase the selection", erase_selected},
    {"Ctrl+R", "repair", repair},
    {"Ctrl+N", "new level", start_new_level},
    {"Ctrl+O", "open or import", [](Desk& desk) { browse(desk, desk.bench.places().own_levels); }},
    {"Ctrl+S", "save", [](Desk& desk) { save(desk); }},
    {"Ctrl+Shift+S", "save as", [](Desk& desk) { ask_where_to_save(desk, Subject::level); }},
    {"Ctrl+P", "save the preset", [](Desk& desk) { ask_where_to_save(desk, Subject::preset); }},
    {"Ctrl+E", "export", [](Desk& desk) { ask_where_to_save(desk, Subject::exported); }},
    {"F5", "play from here", [](Desk& desk) { desk.request = Request::play; }},
    {"F1", "this list", [](Desk& desk) { desk.dialog = HelpDialog{}; }},
});

}  // namespace

std::span<const Shortcut> shortcuts() { return all_shortcuts; }

std::string key_label(std::string_view key) {
  const auto button = key.starts_with("Ctrl+") ? std::nullopt : platform::button_named(key);
  return button ? platform::label_of(*button) : std::string{key};
}

}  // namespace delvewick::designer
