#include <imgui.h>
#include <imgui_stdlib.h>

#include "engine/core/files.h"
#include "game/designer/commands.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

void show_file_menu(Desk& desk) {
  if (ImGui::Button("File")) ImGui::OpenPopup("file");
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
  if (!ImGui::BeginPopup("file")) return;
  if (ImGui::MenuItem("New level", "Ctrl+N")) start_new_level(desk);
  if (ImGui::MenuItem("Open or import...", "Ctrl+O")) browse(desk, desk.bench.places().own_levels);
  ImGui::Separator();
  if (ImGui::MenuItem("Save", "Ctrl+S")) save(desk);
  if (ImGui::MenuItem("Save as...", "Ctrl+Shift+S")) ask_where_to_save(desk, Subject::level);
  if (ImGui::MenuItem("Save the preset as...", "Ctrl+P")) ask_where_to_save(desk, Subject::preset);
  if (ImGui::MenuItem("Export JSON, text or PNG...", "Ctrl+E")) ask_where_to_save(desk, Subject::exported);
  ImGui::EndPopup();
}

/// A field between two arrows. Returns -1 or 1 if one of those was pressed.
int stepper(const char* name, std::string_view keys, float width, const std::function<void()>& field) {
  ImGui::PushID(name);
  ImGui::SameLine(0, em(0.9F));
  label(name, palette::muted);
  ImGui::SameLine();
  int step = ImGui::ArrowButton("less", ImGuiDir_Left) ? -1 : 0;
  tip(keys);
  ImGui::SameLine(0, 1);
  ImGui::SetNextItemWidth(width);
  field();
  ImGui::SameLine(0, 1);
  if (ImGui::ArrowButton("more", ImGuiDir_Right)) step = 1;
  tip(keys);
  ImGui::PopID();
  return step;
}

void show_preset_list(Desk& desk) {
  const Recipe& recipe = desk.bench.recipe();
  std::string shown = recipe.preset.empty() ? "by depth" : utf8_of(path_from_utf8(recipe.preset).filename());
  if (recipe.tuned) shown = "tuned " + desk.bench.untuned().name;
  ImGui::SameLine(0, em(0.9F));
  label("Preset", palette::muted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(8.5F));
  if (!ImGui::BeginCombo("##preset", shown.c_str(), ImGuiComboFlags_HeightLarge)) return;
  std::optional<std::string> chosen;
  if (ImGui::Selectable("by depth", recipe.preset.empty())) chosen = "";
  for (const auto* presets : {&desk.bench.materials().shipped.presets, &desk.bench.materials().own_presets}) {
    if (!presets->empty()) ImGui::Separator();
    for (const generator::Preset& preset : *presets) {
      if (ImGui::Selectable(preset.name.c_str(), preset.name == recipe.preset)) chosen = preset.name;
    }
  }
  ImGui::EndCombo();
  if (chosen) ask_for_preset(desk, *chosen);
}

void show_recipe(Desk& desk) {
  const int seed_step = stepper("Seed", "PageUp, PageDown", em(5.5F), [&] {
    std::string seed = desk.bench.recipe().seed;
    if (ImGui::InputText("##seed", &seed, ImGuiInputTextFlags_AutoSelectAll)) ask_for_seed(desk, seed);
  });
  if (seed_step != 0) step_seed(desk, seed_step);
  const int depth_step = stepper("Depth", "Shift+N, N", em(2.6F), [&] {
    int depth = desk.bench.recipe().depth;
    if (ImGui::InputInt("##depth", &depth, 0)) ask_for_depth(desk, depth);
  });
  if (depth_step != 0) ask_for_depth(desk, desk.bench.recipe().depth + depth_step);
  show_preset_list(desk);
}

}  // namespace

void show_toolbar(Desk& desk) {
  show_file_menu(desk);
  show_recipe(desk);

  const Document& document = desk.bench.document();
  ImGui::SameLine(0, em(0.9F));
  if (button("Undo", fmt::format("Undo {} (Ctrl+Z)", document.undo_name()), !document.undo_name().empty()))
    undo(desk);
  ImGui::SameLine(0, 2);
  if (button("Redo", fmt::format("Redo {} (Ctrl+Y)", document.redo_name()), !document.redo_name().empty()))
    redo(desk);

  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(27.6F));
  ImGui::Checkbox("Field of view", &desk.rules.field_of_view);
  tip("Show only what has been seen, here and in a trial (V).");
  ImGui::SameLine();
  ImGui::Checkbox("Encounters", &desk.rules.encounters);
  tip("Without them, a trial has no monsters at all.");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(13));
  if (bright_button("Play from here", em(7.4F))) desk.request = Request::play;
  tip("With a party fit for the depth (F5). Your own game is not touched.");
  ImGui::SameLine();
  if (button("?", "The keys (F1)")) desk.dialog = HelpDialog{};
  ImGui::SameLine();
  if (button("Close", "Back to the game. Your work stays on the bench.")) desk.request = Request::close;
}

}  // namespace delvewick::designer
