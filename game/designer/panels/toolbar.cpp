#include <imgui.h>

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/seed.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/model/recent_files.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

struct FileMenu {
  /// Read as the menu opens.
  std::vector<std::filesystem::path> recent;
};

void show_recent_files(Workspace& workspace) {
  const std::vector<std::filesystem::path>& files = workspace.state<FileMenu>().recent;
  if (files.empty()) return;
  ImGui::Separator();
  label("Recent", palette::muted);
  for (int number = 0; const std::filesystem::path& file : files) {
    ImGui::PushID(++number);
    const float left = ImGui::GetCursorPosX();
    // A name may hold "##", so it is not the item's label.
    if (ImGui::Selectable("##file")) open_path(workspace, file);
    tip(utf8_of(file));
    ImGui::SameLine(left);
    label(utf8_of(file.filename()));
    ImGui::PopID();
  }
}

void show_file_menu(Workspace& workspace) {
  if (ImGui::Button("File")) {
    workspace.state<FileMenu>().recent = recent_files(workspace.workbench.paths().recent_list());
    ImGui::OpenPopup("file");
  }
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
  if (!ImGui::BeginPopup("file")) return;
  const bool has_adventure = workspace.workbench.adventure() != nullptr;
  if (ImGui::MenuItem("New adventure...", "Ctrl+Shift+N")) ask_for_new_adventure(workspace);
  if (ImGui::MenuItem("New level", "Ctrl+N")) start_new_level(workspace);
  if (ImGui::MenuItem("Open or import...", "Ctrl+O")) browse_own_files(workspace);
  if (ImGui::MenuItem("Recover unsaved work...")) offer_abandoned_work(workspace);
  ImGui::Separator();
  if (ImGui::MenuItem("Save", "Ctrl+S")) save(workspace);
  if (ImGui::MenuItem("Save as...", "Ctrl+Shift+S")) ask_where_to_save(workspace, Subject::level);
  if (ImGui::MenuItem("Pack as one file", "Ctrl+K", false, has_adventure)) pack_adventure(workspace);
  tip("Saves and checks the adventure, and makes a .delve file to send to a friend.");
  if (ImGui::MenuItem("Save the preset as...", "Ctrl+P")) ask_where_to_save(workspace, Subject::preset);
  if (ImGui::MenuItem(
          has_adventure ? "Export this floor as JSON, text or PNG..." : "Export JSON, text or PNG...",
          "Ctrl+E"))
    ask_where_to_save(workspace, Subject::exported);
  show_recent_files(workspace);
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
    if (!workspace.workbench.seed_would_replace_edits() && params != workspace.workbench.params())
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
    if (!workspace.workbench.seed_would_replace_edits()) workspace.workbench.draft(params);
  }
  if (!typed || ImGui::IsItemActive()) return;
  if (typed != workspace.workbench.params().depth) ask_for_depth(workspace, *typed);
  typed.reset();
}

void show_adventure_title(const Workbench& workbench, float width) {
  ImGui::SameLine(0, em(0.9F));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{width, ImGui::GetFrameHeight()};
  ImGui::Dummy(size);
  tip(workbench.home() ? utf8_of(*workbench.home()) : "It has no folder yet. Ctrl+S asks for a name.");
  const std::string text =
      (workbench.has_unsaved_level() ? "Unsaved: " : "") + title_of(*workbench.adventure());
  const ImVec4 clip{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x, corner.y + ImGui::GetStyle().FramePadding.y},
                                      packed(workbench.has_unsaved_level() ? palette::ember : palette::gold),
                                      text.c_str(), nullptr, 0, &clip);
}

// A floor has its own depth and preset, and only a generated one has a seed.
void show_params(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  const bool shows_map = workbench.page() == Page::floors;
  if (!shows_map || (workbench.floor_index() && workbench.is_editable())) {
    show_adventure_title(workbench, em(30));
    return;
  }
  const bool is_floor = workbench.floor_index().has_value();
  if (is_floor) show_adventure_title(workbench, em(18));
  const int seed_step = stepper("Seed", "PageUp, PageDown", em(5.5F), [&] { show_seed_field(workspace); });
  if (seed_step != 0) step_seed(workspace, seed_step);
  if (is_floor) return;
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
  // Undo must stay under the pointer when it goes to a floor that has other fields before it.
  const float after_fields = ImGui::GetItemRectMax().x + em(0.9F);
  ImGui::SameLine(workspace.workbench.adventure() == nullptr ? after_fields : std::max(after_fields, em(37)));
  if (button("Undo", fmt::format("Undo {} (Ctrl+Z)", history.undo_name()), !history.undo_name().empty()))
    undo(workspace);
  ImGui::SameLine(0, 2);
  if (button("Redo", fmt::format("Redo {} (Ctrl+Y)", history.redo_name()), !history.redo_name().empty()))
    redo(workspace);

  const float start_width = workspace.workbench.adventure() != nullptr ? em(2.9F) : 0;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(27.6F) - start_width);
  ImGui::Checkbox("Field of view", &workspace.rules.field_of_view);
  tip(fmt::format("Show only what has been seen, here and in a trial ({}).", key_label("V")));
  ImGui::SameLine();
  ImGui::Checkbox("Encounters", &workspace.rules.encounters);
  tip("Without them, a trial has no monsters at all.");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(13) - start_width);
  if (bright_button("Play from here", em(7.4F))) workspace.request = Request::play;
  tip("With a party fit for the depth (F5). Your own game is not touched.");
  if (start_width > 0) {
    ImGui::SameLine(0, 2);
    if (bright_button("Start", start_width - 2)) workspace.request = Request::play_from_start;
    tip("Play the adventure from its start, as a player would (Shift+F5).");
  }
  ImGui::SameLine();
  if (button("?", "The keys (F1)")) workspace.dialog = HelpDialog{};
  ImGui::SameLine();
  if (button("Close", "Back to the game. Your work stays on the bench.")) workspace.request = Request::close;
}

}  // namespace delvewick::designer
