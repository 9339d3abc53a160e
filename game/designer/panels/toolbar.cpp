#include <imgui.h>

#include "engine/core/files.h"
#include "engine/core/seed.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/panels/fields.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

void show_file_menu(Workspace& workspace) {
  if (ImGui::Button("File")) ImGui::OpenPopup("file");
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
  if (!ImGui::BeginPopup("file")) return;
  if (ImGui::MenuItem("New adventure")) {
    after_saving(workspace, Subject::level, [&workspace] {
      workspace.workbench.open(new_adventure("A new adventure", {blank_level()}), {}, "new adventure");
    });
  }
  if (ImGui::MenuItem("New level", "Ctrl+N")) start_new_level(workspace);
  if (ImGui::MenuItem("Open or import...", "Ctrl+O"))
    browse(workspace, workspace.workbench.paths().own_levels);
  if (ImGui::MenuItem("Recover unsaved work...")) offer_abandoned_work(workspace);
  ImGui::Separator();
  if (ImGui::MenuItem("Save", "Ctrl+S")) save(workspace);
  if (ImGui::MenuItem("Save as...", "Ctrl+Shift+S")) ask_where_to_save(workspace, Subject::level);
  if (ImGui::MenuItem("Save the preset as...", "Ctrl+P")) ask_where_to_save(workspace, Subject::preset);
  if (ImGui::MenuItem("Export JSON, text or PNG...", "Ctrl+E"))
    ask_where_to_save(workspace, Subject::exported);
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

void show_preset_list(Workspace& workspace) {
  const LevelParams& params = workspace.workbench.params();
  std::string shown = params.preset.empty() ? "by depth" : utf8_of(path_from_utf8(params.preset).filename());
  if (params.tuned) shown = "tuned " + workspace.workbench.untuned().name;
  ImGui::SameLine(0, em(0.9F));
  label("Preset", palette::muted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(8.5F));
  std::vector<ListOption> choices{{"by depth"}};
  for (const generator::Preset& preset : workspace.workbench.assets().shipped.presets)
    choices.push_back({preset.name});
  for (const generator::Preset& preset : workspace.workbench.assets().own_presets)
    choices.push_back({preset.name, "yours"});
  if (const auto picked = pick("##preset", shown, choices))
    ask_for_preset(workspace, *picked == 0 ? "" : choices[*picked].text);
}

// These two fields regenerate the level on each keystroke. If that would discard edits, the question is
// delayed until the field loses focus.
void show_seed_field(Workspace& workspace) {
  LevelParams params = workspace.workbench.params();
  std::optional<std::string>& typed = workspace.typed.seed;
  if (std::string text = typed.value_or(params.seed);
      text_field("##seed", text, "", ImGuiInputTextFlags_AutoSelectAll)) {
    typed = text;
    params.seed = parse_seed(text).value_or(workspace.workbench.history().committed().params.seed);
    if (!workspace.workbench.has_unsaved_level() && params != workspace.workbench.params())
      workspace.workbench.draft(params);
  }
  tip(ImGui::CalcTextSize(params.seed.c_str()).x > ImGui::GetItemRectSize().x ? params.seed : "");
  if (!typed || ImGui::IsItemActive()) return;
  if (parse_seed(*typed) != workspace.workbench.params().seed) ask_for_seed(workspace, *typed);
  typed.reset();
}

void show_depth_field(Workspace& workspace) {
  LevelParams params = workspace.workbench.params();
  std::optional<int>& typed = workspace.typed.depth;
  if (int depth = typed.value_or(params.depth); number_field("##depth", depth, 1, greatest_depth, 0)) {
    typed = params.depth = depth;
    if (!workspace.workbench.has_unsaved_level()) workspace.workbench.draft(params);
  }
  if (!typed || ImGui::IsItemActive()) return;
  if (typed != workspace.workbench.params().depth) ask_for_depth(workspace, *typed);
  typed.reset();
}

void show_params(Workspace& workspace) {
  const int seed_step = stepper("Seed", "PageUp, PageDown", em(5.5F), [&] { show_seed_field(workspace); });
  if (seed_step != 0) step_seed(workspace, seed_step);
  const int depth_step = stepper("Depth", fmt::format("{}, {}", key_label("Shift+N"), key_label("N")),
                                 em(2.6F), [&] { show_depth_field(workspace); });
  if (depth_step != 0) ask_for_depth(workspace, workspace.workbench.params().depth + depth_step);
  show_preset_list(workspace);
}

}  // namespace

void show_toolbar(Workspace& workspace) {
  show_file_menu(workspace);
  show_params(workspace);

  const History& history = workspace.workbench.history();
  ImGui::SameLine(0, em(0.9F));
  if (button("Undo", fmt::format("Undo {} (Ctrl+Z)", history.undo_name()), !history.undo_name().empty()))
    undo(workspace);
  ImGui::SameLine(0, 2);
  if (button("Redo", fmt::format("Redo {} (Ctrl+Y)", history.redo_name()), !history.redo_name().empty()))
    redo(workspace);

  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(27.6F));
  ImGui::Checkbox("Field of view", &workspace.rules.field_of_view);
  tip(fmt::format("Show only what has been seen, here and in a trial ({}).", key_label("V")));
  ImGui::SameLine();
  ImGui::Checkbox("Encounters", &workspace.rules.encounters);
  tip("Without them, a trial has no monsters at all.");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(13));
  if (bright_button("Play from here", em(7.4F))) workspace.request = Request::play;
  tip("With a party fit for the depth (F5). Your own game is not touched.");
  ImGui::SameLine();
  if (button("?", "The keys (F1)")) workspace.dialog = HelpDialog{};
  ImGui::SameLine();
  if (button("Close", "Back to the game. Your work stays on the bench.")) workspace.request = Request::close;
}

}  // namespace delvewick::designer
