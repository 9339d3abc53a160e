#include <imgui.h>

#include <algorithm>

#include "game/designer/commands/commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

// The two ways to look at many seeds: the search, and the sheet.
namespace delvewick::designer {
namespace {

/// Returns the seed that was clicked, if any.
std::optional<std::string> show_grid(const PanelContext& frame, std::string_view name, int revision,
                                     const SeedSweep& sweep, int columns) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float side = std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns) - gap);
  std::optional<std::string> clicked;
  int index = 0;
  for (const Sample& sample : sweep.results().samples) {
    if (index % columns > 0) ImGui::SameLine();
    const bool is_current = sample.seed == frame.workspace.workbench.params().seed;
    if (thumbnail(frame.pictures, frame.workspace.workbench.assets().content.looks,
                  fmt::format("{} {}", name, index++), revision, sample, std::max(side, 1.0F), is_current))
      clicked = sample.seed;
  }
  return clicked;
}

void show_metric_list(SeedSearch& search) {
  std::vector<ListOption> metrics;
  for (const Metric& metric : metric_table())
    metrics.push_back({std::string{metric.name}, std::string{metric.meaning}});
  if (const auto picked = pick("##metrics", "", metrics, ImGuiComboFlags_NoPreview))
    search.query += fmt::format("{}{}>=1", search.query.empty() ? "" : " and ", metrics[*picked].text);
  tip("Add a metric");
}

void show_search_form(Workspace& workspace) {
  SeedSearch& search = workspace.search;
  paragraph(fmt::format("Seeds whose depth {}, as {}, has:", workspace.workbench.inputs().depth,
                        workspace.workbench.inputs().preset.name),
            palette::muted);
  if (std::exchange(search.wants_focus, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
  text_field("##query", search.query, "loops>=3 and (gates or keys>1)", ImGuiInputTextFlags_AutoSelectAll);
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
  ImGui::SameLine(0, 2);
  show_metric_list(search);

  ImGui::AlignTextToFramePadding();
  label("Try", palette::muted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(4.5F));
  number_field("##seeds", search.seeds, 1, 1'000'000'000, 0);
  ImGui::SameLine();
  label("from", palette::muted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(4.5F));
  text_field("##first", search.first_seed);
  ImGui::SameLine();
  const bool is_running = search.sweep && !search.sweep->results().finished;
  if (is_running && ImGui::Button("Cancel", {-1, 0})) search.sweep->cancel();
  if ((!is_running && bright_button("Search", -1)) || entered) start_search(workspace);
  if (!search.error.empty()) paragraph(search.error, palette::bad);
}

void show_progress(const SeedSweep& sweep) {
  const SweepResults& results = sweep.results();
  const auto found = static_cast<int>(results.samples.size());
  std::string words = fmt::format("{} found in {}", found, counted(results.tried, "seed"));
  if (results.finished && results.tried < sweep.order().seeds)
    words += found == sweep.order().enough ? ": enough" : ": cancelled";
  ImGui::ProgressBar(static_cast<float>(results.tried) / static_cast<float>(sweep.order().seeds), {-1, 0},
                     words.c_str());
  if (results.failed > 0)
    paragraph(fmt::format("{} gave no level: {}", results.failed, results.failure), palette::bad);
}

void follow_sheet(Workspace& workspace, int count) {
  ThumbnailSheet& sheet = workspace.sheet;
  const std::string& seed = workspace.workbench.params().seed;
  const bool is_on_sheet =
      sheet.shown && std::ranges::count(sheet.shown->results().samples, seed, &Sample::seed) > 0;
  if (std::exchange(sheet.last_seed, seed) != seed && !is_on_sheet) sheet.first_seed = seed;
  const SeedSweep* newest = sheet.coming ? sheet.coming.get() : sheet.shown.get();
  if (newest == nullptr || sheet.inputs != workspace.workbench.revisions().inputs ||
      newest->order().first_seed != sheet.first_seed || newest->order().seeds != count) {
    sheet.inputs = workspace.workbench.revisions().inputs;
    sheet.coming = std::make_unique<SeedSweep>(
        SweepRequest{workspace.workbench.inputs(), sheet.first_seed, count, {}, count, true});
  }
  if (!sheet.coming) return;
  sheet.coming->collect();
  if (!sheet.coming->results().finished) return;
  sheet.shown = std::move(sheet.coming);
  ++sheet.number;
}

void show_pin_key() {
  for (const auto& [name, color] : {std::pair{"arrival", map_colors::addition},
                                    {"goal", map_colors::fault},
                                    {"lock", map_colors::party},
                                    {"gate", map_colors::route}}) {
    ImGui::SameLine(0, em(0.8F));
    label(name, color);
  }
}

}  // namespace

void show_search(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  show_search_form(workspace);
  if (!workspace.search.sweep) {
    paragraph(
        "Compare metrics and numbers with < <= = != >= >, and join them with and, or, not and brackets.",
        palette::muted);
    return;
  }
  show_progress(*workspace.search.sweep);
  ImGui::BeginChild("hits", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (const auto seed = show_grid(frame, "hit", workspace.search.number, *workspace.search.sweep, 2))
    ask_for_hit(workspace, *seed);
  ImGui::EndChild();
}

void show_sheet(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  ThumbnailSheet& sheet = workspace.sheet;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const int columns = std::max(1, static_cast<int>(room.x / em(6.8F)));
  const float row_height = room.x / static_cast<float>(columns) + em(1.2F);
  const int count =
      columns * std::max(1, static_cast<int>((room.y - ImGui::GetFrameHeightWithSpacing()) / row_height));
  follow_sheet(workspace, count);

  if (ImGui::Button("Earlier")) sheet.first_seed = seed_after(sheet.first_seed, -count);
  ImGui::SameLine(0, 2);
  if (ImGui::Button("Later")) sheet.first_seed = seed_after(sheet.first_seed, count);

  show_pin_key();
  if (!sheet.shown) return;
  if (const auto seed = show_grid(frame, "sheet", sheet.number, *sheet.shown, columns)) {
    ask_for_seed(workspace, *seed);
    workspace.centre = Centre::map;
  }
  if (sheet.shown->results().failed > 0) paragraph(sheet.shown->results().failure, palette::bad);
}

}  // namespace delvewick::designer
