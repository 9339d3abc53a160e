#include <imgui.h>

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/generator/phases/room_sizes.h"
#include "game/content/outline_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/panels/dialog_parts.h"
#include "game/designer/panels/key_list.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

Callback show(const PanelContext& frame, UnsavedQuestion& question) {
  Workspace& workspace = frame.workspace;
  const bool is_level = question.subject == Subject::level;
  const char* noun = workspace.workbench.adventure() != nullptr ? "adventure" : "level";
  paragraph(is_level
                ? fmt::format("The {} '{}' has changes that are not saved.", noun, workspace.workbench.name())
                : "The sliders have values that are not saved as a preset.");
  const bool saves = is_accepted(frame, "Save");
  ImGui::SameLine();
  const bool discards = ImGui::Button("Discard", {em(6), 0}) || frame.key == "Ctrl+D";
  tip("Ctrl+D. Until you quit, Ctrl+Z brings it back.");
  if (is_cancelled(frame)) return closing(workspace);
  if (discards) return closing(workspace, question.on_saved);
  if (!saves) return {};
  return closing(workspace, [&workspace, is_level, on_saved = question.on_saved] {
    is_level ? save(workspace, on_saved) : ask_where_to_save(workspace, Subject::preset, on_saved);
  });
}

void show_plan(const VaultPlan& plan) {
  // The font is proportional, so each letter is positioned separately to form a grid.
  const float pitch =
      std::min(em(0.7F), em(20) / static_cast<float>(std::max(plan.rows.size(), plan.rows.front().size())));
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  Point at = corner;
  for (const std::string& row : plan.rows) {
    at.x = corner.x;
    for (const char& letter : row) {
      const bool is_wall = letter == '-' || letter == '|';
      const float inset = std::round((pitch - ImGui::CalcTextSize(&letter, &letter + 1).x) / 2);
      ImGui::GetWindowDrawList()->AddText(
          {at.x + inset, at.y}, packed(is_wall ? palette::faint : palette::gold), &letter, &letter + 1);
      at.x += pitch;
    }
    at.y += pitch;
  }
  ImGui::Dummy({at.x - corner.x, at.y - corner.y + em(0.6F)});
}

void show_vault(VaultPlan& plan, const Workbench& workbench) {
  show_plan(plan);
  for (const game::Theme& theme : workbench.assets().content.themes) {
    bool is_listed = std::ranges::count(plan.themes, theme.id.name) > 0;
    if (ImGui::Checkbox(theme.id.name.c_str(), &is_listed) && std::erase(plan.themes, theme.id.name) == 0)
      plan.themes.push_back(theme.id.name);
    tip("Where it may appear; anywhere, if none is ticked.");
    ImGui::SameLine();
  }
  ImGui::SetNextItemWidth(em(6));
  number_field("From depth", plan.first_depth, 1, greatest_depth);
  for (const std::string& loss : plan.losses)
    paragraph(fmt::format("A vault cannot hold: {}.", loss), palette::ember);
  const Result<generator::Vault> vault = vault_of(plan);
  if (!vault) {
    paragraph(vault.error().message, palette::bad);
  } else if (!generator::suits_preset(*vault, workbench.inputs().preset)) {
    paragraph(fmt::format("{}x{} is none of this preset's room sizes, so it would not use the vault.",
                          vault->maze.width(), vault->maze.height()),
              palette::ember);
  }
  paragraph("Your own presets, and any that you are tuning, draw on your vaults. The shipped ones do not.",
            palette::muted);
}

Callback show(const PanelContext& frame, SaveDialog& dialog) {
  Workspace& workspace = frame.workspace;
  if (dialog.subject == Subject::vault) show_vault(dialog.plan, workspace.workbench);
  if (dialog.subject == Subject::exported) strip(dialog.format, ImGui::GetContentRegionAvail().x);
  if (name_field("A name, or a whole path", dialog.name)) dialog.error.clear();
  paragraph("in " + utf8_of(folder_for(workspace, dialog.subject)), palette::muted);
  if (!dialog.error.empty()) paragraph(dialog.error, palette::bad);
  const bool saves = is_accepted(frame, "Save");
  if (is_cancelled(frame)) return closing(workspace);
  return saves && try_saving(workspace, dialog) ? closing(workspace, dialog.on_saved) : Callback{};
}

std::optional<std::filesystem::path> show_folder(const OpenDialog& dialog, const WorkbenchPaths& paths) {
  std::optional<std::filesystem::path> chosen;
  if (ImGui::Button("My adventures")) chosen = paths.own_campaigns();
  ImGui::SameLine();
  if (ImGui::Button("My levels")) chosen = paths.own_levels;
  ImGui::SameLine();
  if (ImGui::Button("The game's adventures")) chosen = paths.shipped_campaigns();
  ImGui::SameLine();
  if (ImGui::Button("Its levels")) chosen = paths.shipped_levels();
  ImGui::SameLine();
  if (ImGui::Button("Up")) chosen = dialog.folder.parent_path();
  paragraph(utf8_of(dialog.folder), palette::muted);
  ImGui::BeginChild("files", {0, em(15)}, true);
  if (dialog.entries.empty()) label("There is nothing to open here.", palette::muted);
  for (const OpenDialog::Entry& entry : dialog.entries) {
    const bool has_more = entry.is_folder && !entry.is_adventure;
    if (ImGui::Selectable((utf8_of(entry.path.filename()) + (has_more ? "/" : "")).c_str()))
      chosen = entry.path;
    if (entry.is_adventure) label_at_right("adventure", palette::muted);
  }
  ImGui::EndChild();
  return chosen;
}

Callback show(const PanelContext& frame, OpenDialog& dialog) {
  Workspace& workspace = frame.workspace;
  paragraph(
      "An adventure, a level, a preset, or a map from Gridmonger, Grid Cartographer, Watabou's One Page "
      "Dungeon or "
      "donjon.");
  std::optional<std::filesystem::path> chosen = show_folder(dialog, workspace.workbench.paths());
  const bool is_going_up = chosen == dialog.folder.parent_path();
  name_field("A name, or the path of a file or a folder", dialog.typed);
  if (!dialog.error.empty()) paragraph(dialog.error, palette::bad);
  std::error_code unreadable;
  if (is_accepted(frame, "Open")) {
    chosen = dialog.folder / path_from_utf8(trimmed(dialog.typed));
    if (!std::filesystem::exists(*chosen, unreadable) && !chosen->has_extension()) *chosen += ".json";
  }
  if (is_cancelled(frame)) return closing(workspace);
  if (!chosen) return {};
  const WorkbenchPaths& paths = workspace.workbench.paths();
  const bool is_folder = *chosen == paths.own_levels || *chosen == paths.own_campaigns() ||
                         std::filesystem::is_directory(*chosen, unreadable);
  if (is_folder && (is_going_up || !std::filesystem::exists(*chosen / game::campaign_file_name, unreadable)))
    return [&workspace, folder = *chosen] { browse(workspace, folder); };
  Result<DesignFile> design = read_design(*chosen, import_options(workspace.workbench.assets().content));
  if (design) return [&workspace, read = *std::move(design)] { open_design(workspace, read); };
  dialog.error = design.error().message;
  return {};
}

Callback show(const PanelContext& frame, HelpDialog&) {
  show_key_list();
  paragraph(
      "The game's own keys walk, and close the workbench. In a trial, F6 shows the whole map, F7 goes down, "
      "and the key that opened the workbench returns to it.",
      palette::muted);
  return is_accepted(frame, "Close") || frame.key == "Escape" || frame.key == "F1" ? closing(frame.workspace)
                                                                                   : Callback{};
}

std::string describe_work(const Work& work) {
  const Level& level = work.design.level;
  std::string name =
      level.seed.empty() ? "a new level" : fmt::format("seed {}, depth {}", level.seed, level.depth);
  if (!work.source->file.empty()) name = utf8_of(work.source->file);
  if (work.adventure != nullptr) name = fmt::format("the adventure '{}'", title_of(*work.adventure));
  if (!work.params.tuned) return "Edits to " + name;
  const std::string sliders = "Sliders moved from the preset " + work.params.tuned->name;
  return work.has_unsaved_level() ? fmt::format("{}, and edits to {}", sliders, name) : sliders;
}

// Delete has no key, because this dialog can appear while the designer is typing.
Callback show(const PanelContext& frame, RecoveryDialog&) {
  Workspace& workspace = frame.workspace;
  const Result<Work>& work = workspace.recovery.offers.front().work;
  paragraph("The workbench was closed with work that was not saved:");
  paragraph(work ? describe_work(*work) : work.error().message, work ? palette::gold : palette::bad);
  const bool restores = work && is_accepted(frame, "Restore");
  if (work) ImGui::SameLine();
  const bool waits = ImGui::Button("Keep for later", {em(8), 0}) || frame.key == "Escape";
  tip("Esc. It is offered again at the next start, and under File.");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(8));
  if (ImGui::Button("Delete for good", {em(8), 0}))
    return closing(workspace, [&workspace] { delete_offered_work(workspace); });
  if (waits) return closing(workspace, [&workspace] { pass_over_offered_work(workspace); });
  return restores ? closing(workspace, [&workspace] { restore_offered_work(workspace); }) : Callback{};
}

Callback show(const PanelContext&, std::monostate) { return {}; }

std::string_view dialog_title(const WorkbenchDialog& dialog, bool has_adventure) {
  // In the order of Subject.
  const auto saving = names(has_adventure ? "Save the adventure" : "Save the level", "Save the preset",
                            "Save as a vault", "Export");
  if (const auto* save = std::get_if<SaveDialog>(&dialog))
    return saving[static_cast<std::size_t>(save->subject)];
  return names("", "Unsaved changes", "", "Open or import", "Keys", "Recover unsaved work", "New adventure",
               "Add to the adventure", "Pack as one file")[dialog.index()];
}

}  // namespace

void show_dialog(const PanelContext& frame) {
  WorkbenchDialog& dialog = frame.workspace.dialog;
  if (is<std::monostate>(dialog) && !frame.workspace.recovery.offers.empty()) dialog = RecoveryDialog{};
  if (is<std::monostate>(dialog)) {
    // Dropping a file removes a dialog without an answer. Close its popup too, or ImGui would keep blocking
    // the window.
    if (is_modal_open()) close_popup();
    return;
  }
  const std::string title{dialog_title(dialog, frame.workspace.workbench.adventure() != nullptr)};
  const bool is_new = !ImGui::IsPopupOpen(title.c_str());
  if (is_new) ImGui::OpenPopup(title.c_str());
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({em(is<HelpDialog>(dialog) ? 52 : 32), 0});
  if (!ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
    return;
  // The key that opened a dialog does not also answer it.
  const PanelContext inner{frame.workspace, frame.pictures, frame.pose, is_new ? "" : frame.key};
  const Callback callback = std::visit([&](auto& shown) { return show(inner, shown); }, dialog);
  if (callback) {
    ImGui::CloseCurrentPopup();
    callback();
  }
  ImGui::EndPopup();
}

}  // namespace delvewick::designer
