#include "engine/core/files.h"
#include "engine/generator/pattern.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// Shows a title, a time and a paragraph as one clickable row.
void show_snapshot(Workbench& workbench, std::size_t index, const std::string& title,
                   const std::string& detail) {
  const PhaseSnapshot& snapshot = workbench.trace().snapshots[index];
  const bool is_shown = workbench.snapshot_index() == index;
  const ImVec2 top = ImGui::GetCursorPos();
  const std::string lines = wrapped(detail, ImGui::GetContentRegionAvail().x - em(1));
  const float detail_height = ImGui::CalcTextSize(lines.c_str()).y;
  ImGui::PushID(static_cast<int>(index));
  const bool clicked =
      ImGui::Selectable("", is_shown, 0, {0, ImGui::GetTextLineHeightWithSpacing() + detail_height});
  ImGui::PopID();
  ImGui::SetCursorPos(top);
  label(title, snapshot.rejection ? palette::ember : palette::parchment);
  label_at_right(fmt::format("{:.2f} ms", snapshot.milliseconds), palette::muted);
  ImGui::SetCursorPosX(top.x + em(1));
  label(lines, palette::muted);
  if (clicked) workbench.look_at(is_shown ? std::nullopt : std::optional{index});
}

void show_patterns(const Level& level) {
  if (!level.patterns.empty()) heading("Patterns");
  for (const std::string& id : level.patterns) {
    label(spaced(id), palette::parchment);
    paragraph(std::string{generator::explain_pattern(id)}, palette::muted);
  }
}

void show_phases(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  const Trace& trace = workbench.trace();
  if (ImGui::ArrowButton("earlier", ImGuiDir_Left)) step_phase(workspace, -1);
  tip("The phase before (comma)");
  ImGui::SameLine(0, 2);
  if (ImGui::ArrowButton("later", ImGuiDir_Right)) step_phase(workspace, 1);
  tip("The next phase (full stop). What it added is green on the map.");
  ImGui::SameLine();
  if (button("Finished level", {}, workbench.snapshot() != nullptr)) workbench.look_at(std::nullopt);
  label_at_right(fmt::format("{:.2f} ms in all", trace.milliseconds), palette::muted);
  ImGui::Separator();

  std::size_t rejections = 0;
  for (std::size_t index = 0; index < trace.snapshots.size(); ++index) {
    const PhaseSnapshot& snapshot = trace.snapshots[index];
    if (snapshot.rejection) {
      ++rejections;
      continue;
    }
    const char* nothing = snapshot.phase == generator::GeneratorPhase::validation
                              ? "the layout's rules and the proof hold"
                              : "nothing";
    show_snapshot(workbench, index,
                  fmt::format("{}  {}", index_of(snapshot.phase) + 1, name_of(snapshot.phase)),
                  snapshot.added.words.empty() ? nothing : snapshot.added.words);
  }
  show_patterns(workbench.level());
  heading(trace.rejected_tries == 0 ? "The first try passed"
                                    : fmt::format("Tries rejected: {}", trace.rejected_tries));
  for (std::size_t index = 0; index < rejections; ++index) {
    const PhaseSnapshot& snapshot = trace.snapshots[index];
    show_snapshot(
        workbench, index, fmt::format("Try {}, in {}", index + 1, name_of(snapshot.phase)),
        fmt::format("{} (see '{}')", snapshot.rejection->reason, spaced(snapshot.rejection->setting)));
  }
}

void show_list(std::string_view title, const std::vector<std::string>& lines, Color color) {
  if (!lines.empty()) heading(title);
  for (const std::string& line : lines) {
    ImGui::Bullet();
    paragraph(line, color);
  }
}

/// Returns whether the designer changed the import options.
bool choose_floor(const importers::Import& map, importers::ImportOptions& options) {
  if (map.floors.empty()) return false;
  std::vector<std::string> floors;
  floors.reserve(map.floors.size());
  for (const int floor : map.floors) floors.push_back(std::to_string(floor));
  std::string floor = options.floor ? std::to_string(*options.floor) : "nearest the ground";
  const bool changed = choose("Floor", floor, floors);
  if (changed) options.floor = std::stoi(floor);
  return choose("Floor rule", options.floor_rule) || changed;
}

void show_import(Workspace& workspace) {
  const LevelSource& source = workspace.workbench.source();
  const importers::Import& map = *source.import;
  paragraph(fmt::format("Imported from {}: {}x{} cells. It can be walked and played as it is.", map.format,
                        map.level.maze.width(), map.level.maze.height()));
  importers::ImportOptions options = source.options;
  const bool wants_another = choose_floor(map, options);
  if (workspace.workbench.latest_analysis().is_unproved()) {
    show_list("As it came, it cannot be finished", map.problems, palette::ember);
    if (bright_button("Repair it (Ctrl+R)")) repair(workspace);
  }
  show_list("The importer's notes", map.report, palette::muted);
  if (!wants_another) return;
  if (Result<DesignFile> design = read_design(source.file, options)) {
    open_design(workspace, *std::move(design));
  } else {
    report_error(workspace, design.error().message);
  }
}

void show_origin(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  if (workbench.source().kind == LevelSource::Kind::game) {
    paragraph(
        "This is the level as it stands in your game, with its doors and monsters where play has left them.");
  } else {
    paragraph(workbench.source().file.empty() ? "This level is not saved yet."
                                              : "This level is in " + utf8_of(workbench.source().file));
  }
  paragraph("A generated level shows its eight phases here.", palette::muted);
  const LevelParams& params = workbench.params();
  if (ImGui::Button(fmt::format("Generate seed {}, depth {}", params.seed, params.depth).c_str()))
    ask_for(workspace, params);
}

}  // namespace

void show_explain(Workspace& workspace) {
  if (!workspace.workbench.trace().snapshots.empty()) {
    show_phases(workspace);
  } else if (workspace.workbench.source().import) {
    show_import(workspace);
  } else {
    show_origin(workspace);
  }
  if (workspace.repaired_document == workspace.workbench.revisions().document)
    show_list("The repair", workspace.repairs, palette::good);
  show_list("Warnings from the files", workspace.workbench.assets().warnings, palette::ember);
}

}  // namespace delvewick::designer
