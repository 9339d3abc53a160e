#include <imgui.h>

#include "engine/dungeon/spawn_rule.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/forms/form.h"
#include "game/designer/panels/floor_panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

bool floor_theme_row(JsonTree& entry, const std::string& theme, const game::Content& content) {
  NameOptions themes;
  for (const game::Theme& each : content.themes) themes.push_back({each.id.name});
  JsonTree chosen = entry.with("theme", theme);
  if (!name_row(chosen, required({"theme", "Theme", "Its look, its monsters and its usual layout."}), themes))
    return false;
  // A district belongs to one theme.
  entry = chosen["theme"].name_or() == theme ? chosen : chosen.without("district");
  return true;
}

bool floor_preset_row(JsonTree& entry, const LoadedAssets& assets) {
  NameOptions presets;
  for (const generator::Preset& preset : assets.shipped.presets) presets.push_back({preset.name});
  // A player has not got the designer's own presets, so one of those is written out in the entry.
  const std::string own_mark = "own ";
  for (const generator::Preset& preset : assets.own_presets)
    presets.push_back({own_mark + preset.name, preset.name, "yours"});
  const JsonTree old = entry["preset"];
  std::string id = old.is_object() ? own_mark + old["name"].text_or("preset") : old.text_or();
  row_label("Preset", "How it is laid out. Save your own under Tune.");
  if (!name_control("##preset", id, presets, "The theme's own")) return false;
  JsonTree chosen = id.empty() ? JsonTree{} : JsonTree{id};
  for (const generator::Preset& preset : assets.own_presets) {
    if (own_mark + preset.name == id) chosen = generator::preset_json(preset).set("name", preset.name);
  }
  entry = entry.with("preset", chosen);
  return true;
}

bool floor_entry_rows(JsonTree& entry, const std::string& theme, int depth, const LoadedAssets& assets) {
  NameOptions districts;
  for (const District& district : assets.content.looks.districts()) {
    if (district.theme == theme) districts.push_back({district.id, district.name});
  }
  NameOptions bosses;
  NameOptions stalkers;
  for (const game::MonsterKind& kind : assets.content.monsters) {
    const NameOption option{kind.id.name, kind.name, fmt::format("level {}", kind.level)};
    if (kind.is_boss()) bosses.push_back(option);
    if (kind.stalks && level_may_spawn(kind.level, depth)) stalkers.push_back(option);
  }
  bool changed = floor_theme_row(entry, theme, assets.content);
  changed |= floor_preset_row(entry, assets);
  changed |= name_row(entry, {"district", "District"}, districts, "By the seed");
  changed |= names_row(entry, {"bosses", "Boss", "The seed picks one of these."}, bosses);
  changed |= names_row(entry, {"stalkers", "Stalker", "The seed picks one of these."}, stalkers);
  changed |= tick_row(entry, {"waystone", "Waystone", "It links this floor to the town."});
  return changed;
}

void show_seed_theme(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  std::vector<std::string> themes;
  for (const game::Theme& theme : workbench.assets().content.themes) themes.push_back(theme.id.name);
  LevelParams params = workbench.params();
  params.theme = generator::theme_at(workbench.inputs().tables, params.depth);
  ImGui::SetNextItemWidth(em(7));
  if (choose("##theme", params.theme, themes)) ask_for(workspace, params);
  tip("The theme");
  ImGui::SameLine();
}

}  // namespace

void show_generated_floor(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  const std::optional<std::size_t> floor = workbench.floor_index();
  if (!floor) {
    heading("A seed, which is not part of the adventure");
    paragraph(
        "Choose the seed, depth and preset in the top bar, or under Tune and Search. To edit the level, "
        "first take it as a floor with the buttons above the map.",
        palette::muted);
    return;
  }
  heading("Different for each player");
  paragraph(
      "The game generates this floor from the player's seed. The map shows what the seed in the top bar "
      "gives. To draw on it, keep that layout.",
      palette::muted);
  ImGui::Spacing();
  const Adventure& adventure = *workbench.adventure();
  const std::string theme = entry_theme(adventure, *floor);
  JsonTree entry = adventure.floors[*floor].entry;
  if (!floor_entry_rows(entry, theme, workbench.params().depth, workbench.assets())) return;
  workbench.edit(with_entry(adventure, *floor, entry), "floor's settings");
}

void show_floor_takers(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  const std::size_t place = place_for_shown_level(workbench);
  const bool is_within = place < workbench.adventure()->floors.size();
  if (!workbench.floor_index()) show_seed_theme(workspace);
  ImGui::BeginDisabled(!can_take_shown_level(workbench));
  if (workbench.floor_index()) {
    if (ImGui::Button("Keep this layout")) replace_with_shown_level(workspace);
    tip("Every player gets this very level, and you can draw on it.");
  } else {
    if (bright_button(fmt::format("{} as floor {}", is_within ? "Insert" : "Add", place + 1).c_str()))
      insert_shown_level(workspace);
    tip("It becomes a floor that you can draw on.");
    ImGui::SameLine();
    if (is_within && button("Replace", fmt::format("In place of floor {}.", place + 1)))
      replace_with_shown_level(workspace);
  }
  ImGui::EndDisabled();
}

}  // namespace delvewick::designer
