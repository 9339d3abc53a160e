#include <algorithm>

#include "game/designer/commands/commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/model/targets.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/widgets.h"

// The panels under the first-person view: what the last edit changed, and the layers, metrics or legend.
namespace delvewick::designer {
namespace {

constexpr int seeds_in_spread = 1000;
constexpr int most_histogram_bars = 24;

// In the order of Layer.
constexpr auto layer_meanings =
    names("each room's box and number", "green joins the rooms; orange adds a loop",
          "the shortest way to the goal", "dashes from each to what it opens",
          "violet dashes to where each leads", "secret doors, or else walls", "hidden traps",
          "redder where wanderers come", "each group, by its initial", "what the level's own lights reach");
static_assert(layer_meanings.size() == count_of<Layer>);

void show_metric_row(Workspace& workspace, std::size_t index, const std::optional<Target>& target) {
  const Metric& metric = metric_table()[index];
  const Metrics& metrics = workspace.workbench.latest_analysis().metrics;
  const Histogram& histogram = workspace.distribution.histograms[index];
  ImGui::TableNextColumn();
  if (ImGui::Selectable(spaced(metric.name).c_str(),
                        workspace.tab == Tab::tune && workspace.distribution.chosen == index,
                        ImGuiSelectableFlags_SpanAllColumns))
    workspace.distribution.chosen = index;
  const double unit = metric.in_tenths ? 10 : 1;
  tip(fmt::format("{}: {}.\nOver {} seeds: from {:g} to {:g}, mean {:.1f}.", metric.name, metric.meaning,
                  workspace.distribution.sweep->results().samples.size(), histogram.least / unit,
                  histogram.most / unit, histogram.mean / unit));
  ImGui::TableNextColumn();
  const Color verdict = target && target->is_met_by(metrics.*metric.value) ? palette::good : palette::ember;
  label(metric_text(metrics, metric) + (target && verdict == palette::ember ? " !" : ""),
        target ? verdict : palette::parchment);
  ImGui::TableNextColumn();
  label(target ? target_text(*target, metric) : "", palette::muted);
  ImGui::TableNextColumn();
  show_histogram(histogram, {ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()},
                 metrics.*metric.value);
}

}  // namespace

void update_distribution(Workspace& workspace) {
  MetricDistribution& distribution = workspace.distribution;
  if (std::exchange(distribution.inputs, workspace.workbench.revisions().inputs) !=
          workspace.workbench.revisions().inputs ||
      !distribution.sweep)
    distribution.sweep =
        std::make_unique<SeedSweep>(SweepRequest{workspace.workbench.inputs(), "1", seeds_in_spread});
  distribution.histograms.resize(metric_table().size());
  const SweepResults& results = distribution.sweep->results();
  const int tried = results.tried;
  distribution.sweep->collect();
  if (results.tried == tried) return;
  for (std::size_t index = 0; index < distribution.histograms.size(); ++index)
    distribution.histograms[index] =
        histogram_of(results.samples, metric_table()[index], most_histogram_bars);
}

void show_changes(std::span<const LevelChange> changes) {
  if (changes.empty()) return;
  const float width = ImGui::GetContentRegionAvail().x - em(1);
  const auto text_of = [&](const LevelChange& change) {
    return wrapped(fmt::format("{}: {}", name_of(change.kind), change.words), width);
  };
  const float most = std::max(ImGui::GetContentRegionAvail().y * 0.6F, em(4));
  float height = 0;
  for (const LevelChange& change : changes) {
    if (height < most)
      height += ImGui::CalcTextSize(text_of(change).c_str()).y + ImGui::GetStyle().ItemSpacing.y;
  }
  heading(height > most ? fmt::format("The last edit ({} in all; scroll for the rest)", changes.size())
                        : "The last edit");
  ImGui::BeginChild("changes", {0, std::min(height, most)});
  for (const LevelChange& change : changes)
    paragraph(text_of(change), change.kind == ChangeKind::moved ? palette::muted : palette::ember);
  ImGui::EndChild();
}

void show_layers(Workspace& workspace) {
  Layers& layers = workspace.map.layers;
  for (const Layer layer : every<Layer>()) {
    bool is_on = layers.has(layer);
    ImGui::Checkbox(std::string{name_of(layer)}.c_str(), &is_on);
    tip(layer_meanings[index_of(layer)]);
    is_on ? layers.add(layer) : layers.remove(layer);
  }
  if (ImGui::Button("Usual")) layers = usual_layers;
  ImGui::SameLine();
  if (ImGui::Button("None")) layers = {};
}

void show_metrics(Workspace& workspace) {
  update_distribution(workspace);
  if (!ImGui::BeginTable("metrics", 4, ImGuiTableFlags_SizingFixedFit)) return;
  for (const float width : {6.2F, 2.9F, 2.9F})
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, em(width));
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
  for (const std::string& title : {std::string{}, std::string{"here"}, std::string{"target"},
                                   counted(workspace.distribution.sweep->results().tried, "seed")}) {
    ImGui::TableNextColumn();
    label(title, palette::gold);
  }
  for (const bool with_target : {true, false}) {
    for (std::size_t index = 0; index < metric_table().size(); ++index) {
      const auto target =
          target_for(metric_table()[index], workspace.workbench.inputs(), workspace.workbench.level());
      if (target.has_value() == with_target) show_metric_row(workspace, index, target);
    }
  }
  ImGui::EndTable();
}

void show_legend(const PanelContext& frame) {
  if (!ImGui::BeginTable("legend", 2)) return;
  const Workbench& workbench = frame.workspace.workbench;
  frame.workspace.toolbox.refresh(workbench);
  for (const BrushGroup& brush_group : std::span{frame.workspace.toolbox.brush_groups}.subspan(1)) {
    for (const Swatch& swatch : brush_group.swatches) {
      ImGui::TableNextColumn();
      show_icon(frame.pictures, workbench.assets().content.looks, workbench.revisions().inputs, swatch,
                em(1.2F));
      ImGui::SameLine();
      label(swatch.name, palette::muted);
    }
  }
  ImGui::EndTable();
  label("Lines:", palette::muted);
  for (const auto& [name, color] : {std::pair{"room", map_colors::room_outline},
                                    {"tree", map_colors::tree},
                                    {"loop", map_colors::loop},
                                    {"route", map_colors::route},
                                    {"teleport", map_colors::teleport},
                                    {"fault", map_colors::fault}}) {
    ImGui::SameLine();
    label(name, color);
  }
  paragraph("A key or a switch has the colour of what it opens. The yellow arrow is you.", palette::muted);
}

}  // namespace delvewick::designer
