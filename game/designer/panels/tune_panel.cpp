#include <algorithm>

#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/panels/district_field.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

using generator::IntRange;
using generator::Preset;
using generator::PresetSetting;

// Each group's title is paired with its first setting.
constexpr auto setting_groups = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"width", "The grid"},
    {"rooms", "Rooms"},
    {"extra_links", "Corridors"},
    {"mazes", "Walls"},
    {"archways", "Doors and locks"},
    {"central_stairs", "Features"},
    {"chests", "Rewards and dressing"},
});

ImGuiSliderFlags slider_flags(IntRange limits) {
  // Counts allow far higher values than are usually wanted, so most of the slider covers the low end.
  const bool is_count = limits.high == 40 || limits.high >= 200;
  return ImGuiSliderFlags_AlwaysClamp | (is_count ? ImGuiSliderFlags_Logarithmic : 0);
}

bool slide(int& value, int, IntRange limits) {
  return ImGui::SliderInt("##value", &value, limits.low, limits.high, "%d", slider_flags(limits));
}

/// Each end of the range pushes the other, starting from its last committed value, so typing 12 does not
/// leave it pushed to 1.
bool slide(IntRange& span, IntRange committed, IntRange limits) {
  std::array ends{span.low, span.high};
  if (!ImGui::SliderInt2("##value", ends.data(), limits.low, limits.high, "%d", slider_flags(limits)))
    return false;
  span = ends[0] != span.low ? IntRange{ends[0], std::max(ends[0], committed.high)}
                             : IntRange{std::min(committed.low, ends[1]), ends[1]};
  return true;
}

bool show_setting(const PresetSetting& setting, Preset& values, const Preset& committed,
                  const Preset& untuned) {
  return std::visit(
      [&](auto member) {
        ImGui::PushID(std::string{setting.name}.c_str());
        ImGui::AlignTextToFramePadding();
        label(spaced(setting.name), values.*member == untuned.*member ? palette::muted : palette::gold);
        const bool is_reset = ImGui::IsItemClicked();
        tip(fmt::format("{}: {}.\nClick the name to put it back; Ctrl+click a slider to type.", setting.name,
                        setting.meaning));
        ImGui::SameLine(em(7));
        ImGui::SetNextItemWidth(-1);
        const bool has_moved = slide(values.*member, committed.*member, setting.limits);
        if (is_typing() && ImGui::IsItemActive())
          note_below(fmt::format("From {} to {}.", setting.limits.low, setting.limits.high),
                     palette::parchment);
        ImGui::PopID();
        if (is_reset) values.*member = untuned.*member;
        return has_moved || is_reset;
      },
      setting.value);
}

void show_sliders(Workbench& workbench) {
  LevelParams params = workbench.params();
  Preset values = params.tuned.value_or(workbench.untuned());
  const Preset committed = workbench.history().committed().params.tuned.value_or(workbench.untuned());
  bool changed = false;
  for (const PresetSetting& setting : generator::settings()) {
    for (const auto& [first, title] : setting_groups) {
      if (first == setting.name) heading(title);
    }
    changed |= show_setting(setting, values, committed, workbench.untuned());
  }
  ImGui::SetNextItemWidth(-em(5));
  changed |= choose_district(values.district, workbench.assets().content.looks,
                             generator::theme_at(workbench.inputs().tables, params.depth));
  if (!changed) return;
  params.tuned = values == workbench.untuned() ? std::nullopt : std::optional{values};
  if (params != workbench.params()) workbench.draft(std::move(params));
}

void show_chosen_histogram(Workspace& workspace) {
  update_distribution(workspace);
  std::vector<std::string> metrics;
  for (const Metric& metric : metric_table()) metrics.emplace_back(metric.name);
  std::string name = metrics[workspace.distribution.chosen];
  ImGui::SetNextItemWidth(em(9));
  if (choose("##metric", name, metrics))
    workspace.distribution.chosen = std::ranges::find(metrics, name) - metrics.begin();

  const SweepResults& results = workspace.distribution.sweep->results();
  label_at_right(results.failed > 0 ? fmt::format("{} of {} seeds fail", results.failed, results.tried)
                                    : fmt::format("over {} seeds", results.tried),
                 results.failed > 0 ? palette::bad : palette::muted);
  tip(results.failure);

  const Metric& metric = metric_table()[workspace.distribution.chosen];
  const Histogram& histogram = workspace.distribution.histograms[workspace.distribution.chosen];
  show_histogram(histogram, {ImGui::GetContentRegionAvail().x, em(4)},
                 workspace.workbench.latest_analysis().metrics.*metric.value);
  const double unit = metric.in_tenths ? 10 : 1;
  label(fmt::format("from {:g} to {:g}, mean {:.1f}", histogram.least / unit, histogram.most / unit,
                    histogram.mean / unit),
        palette::muted);
  label_at_right("this level", palette::gold);
}

}  // namespace

void show_tune(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  show_chosen_histogram(workspace);
  ImGui::Separator();
  if (button("Save as a preset...", "Ctrl+P")) ask_where_to_save(workspace, Subject::preset);
  ImGui::SameLine();
  if (button(fmt::format("Back to {}", workbench.untuned().name).c_str(), "Ctrl+Z brings the sliders back.",
             workbench.params().tuned.has_value()))
    ask_for(workspace, {workbench.params().seed, workbench.params().depth, workbench.params().preset});
  if (workbench.has_unsaved_level()) {
    paragraph("A slider would replace the level that you have edited.", palette::ember);
    if (ImGui::Button("Save or discard it...")) ask_for(workspace, workbench.params());
  }
  ImGui::BeginChild("sliders");
  ImGui::BeginDisabled(workbench.has_unsaved_level());
  show_sliders(workbench);
  ImGui::EndDisabled();
  ImGui::EndChild();
}

}  // namespace delvewick::designer
