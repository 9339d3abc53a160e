#include <imgui.h>

#include "engine/core/files.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/panels/dialog_parts.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

void show_findings(const PackDialog& dialog) {
  if (dialog.faults.empty() && dialog.warnings.empty()) return;
  ImGui::BeginChild("findings", {0, em(9)}, true);
  for (const std::string& fault : dialog.faults) paragraph(fault, palette::bad);
  for (const std::string& warning : dialog.warnings) paragraph(warning, palette::ember);
  ImGui::EndChild();
}

}  // namespace

Callback show(const PanelContext& frame, NewAdventureDialog& dialog) {
  Workspace& workspace = frame.workspace;
  name_field("Its title", dialog.title);
  label("Start with", palette::muted);
  const auto offer = [&](const std::string& text, AdventureStart start) {
    if (ImGui::RadioButton(text.c_str(), dialog.start == start)) dialog.start = start;
  };
  offer("A blank floor", AdventureStart::blank);
  offer("The level on show", AdventureStart::shown_level);
  if (dialog.map_floors > 0)
    offer(fmt::format("All {} floors of its map file", dialog.map_floors), AdventureStart::whole_map);
  const bool starts = is_accepted(frame, "Start");
  if (is_cancelled(frame)) return closing(workspace);
  return starts ? closing(workspace, [&workspace, dialog] { start_adventure(workspace, dialog); })
                : Callback{};
}

Callback show(const PanelContext& frame, AddFloorsDialog& dialog) {
  Workspace& workspace = frame.workspace;
  const auto* map = std::get_if<importers::Import>(&dialog.design.contents);
  const bool has_several = map != nullptr && map->floors.size() > 1;
  const auto adding = [&](bool takes_all) {
    return closing(workspace, [&workspace, takes_all, design = dialog.design] {
      add_floors_of(workspace, design, takes_all);
    });
  };
  const std::string name = utf8_of(dialog.design.file.filename());
  paragraph(has_several ? fmt::format("{} has {} floors. Add them to the bottom of the adventure?", name,
                                      map->floors.size())
                        : fmt::format("Add {} to the bottom of the adventure?", name));
  Callback answer;
  if (is_accepted(frame, has_several ? "Add them all" : "Add it", 6.5F)) answer = adding(has_several);
  if (has_several) {
    ImGui::SameLine();
    if (ImGui::Button("Only the first")) answer = adding(false);
  }
  ImGui::SameLine();
  if (button("Open it alone", "In place of the adventure."))
    answer = closing(workspace, [&workspace, design = dialog.design] { open_alone(workspace, design); });
  return is_cancelled(frame) ? closing(workspace) : answer;
}

Callback show(const PanelContext& frame, PackDialog& dialog) {
  Workspace& workspace = frame.workspace;
  collect_packing(workspace, dialog);
  if (!dialog.is_done) {
    paragraph("Checking that the adventure can be finished, and packing it...");
    if (!ImGui::Button("Cancel", {em(6), 0}) && frame.key != "Escape") return {};
    return closing(workspace, [&workspace] { cancel_packing(workspace); });
  }
  const bool is_packed = dialog.faults.empty();
  if (is_packed) {
    paragraph(fmt::format("The adventure passes the check, and is in this file of {} kB:",
                          (dialog.bytes + 999) / 1000));
    paragraph(utf8_of(dialog.file), palette::gold);
    paragraph("Whoever you send it to drops it on the game's window to play.", palette::muted);
  } else {
    paragraph("It is saved, but not packed. Mend this first:");
  }
  show_findings(dialog);
  const bool closes = is_accepted(frame, "Close") || frame.key == "Escape";
  if (is_packed) {
    ImGui::SameLine();
    if (ImGui::Button("Copy the path")) ImGui::SetClipboardText(utf8_of(dialog.file).c_str());
  }
  return closes ? closing(workspace) : Callback{};
}

}  // namespace delvewick::designer
