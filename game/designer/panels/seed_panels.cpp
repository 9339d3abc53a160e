#include <imgui.h>

#include <algorithm>

#include "game/designer/commands.h"
#include "game/designer/model/words.h"
#include "game/designer/panels/fields.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

// The two ways to look at many seeds: the search, and the sheet.
namespace delvewick::designer {
namespace {

/// Returns the seed that was clicked, if any.
std::optional<std::string> show_grid(const Frame& frame, std::string_view name, int edition,
                                     const Survey& survey, int columns) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float side = std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns) - gap);
  std::optional<std::string> clicked;
  int index = 0;
  for (const Sample& sample : survey.results().samples) {
    if (index % columns > 0) ImGui::SameLine();
    const bool is_current = sample.seed == frame.desk.bench.recipe().seed;
    if (thumbnail(frame.pictures, fmt::format("{} {}", name, index++), edition, sample, std::max(side, 1.0F),
                  is_current))
      clicked = sample.seed;
  }
  return clicked;
}

void show_metric_list(Search& search) {
  std::vector<Choice> metrics;
  for (const Metric& metric : metric_table())
    metrics.push_back({std::string{metric.name}, std::string{metric.meaning}});
  if (const auto picked = pick("##metrics", "", metrics, ImGuiComboFlags_NoPreview))
    search.query += fmt::format("{}{}>=1", search.query.empty() ? "" : " and ", metrics[*picked].text);
  tip("Add a metric");
}

void show_search_form(Desk& desk) {
  Search& search = desk.search;
  paragraph(fmt::format("Seeds whose depth {}, as {}, has:", desk.bench.mould().depth,
                        desk.bench.mould().preset.name),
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
  const bool is_running = search.survey && !search.survey->results().finished;
  if (is_running && ImGui::Button("Cancel", {-1, 0})) search.survey->cancel();
  if ((!is_running && bright_button("Search", -1)) || entered) start_search(desk);
  if (!search.error.empty()) paragraph(search.error, palette::bad);
}

void show_progress(const Survey& survey) {
  const SurveyResults& results = survey.results();
  const auto found = static_cast<int>(results.samples.size());
  std::string words = fmt::format("{} found in {}", found, counted(results.tried, "seed"));
  if (results.finished && results.tried < survey.order().seeds)
    words += found == survey.order().enough ? ": enough" : ": cancelled";
  ImGui::ProgressBar(static_cast<float>(results.tried) / static_cast<float>(survey.order().seeds), {-1, 0},
                     words.c_str());
  if (results.failed > 0)
    paragraph(fmt::format("{} gave no level: {}", results.failed, results.failure), palette::bad);
}

void follow_sheet(Desk& desk, int count) {
  Sheet& sheet = desk.sheet;
  const std::string& seed = desk.bench.recipe().seed;
  const bool is_on_sheet =
      sheet.shown && std::ranges::count(sheet.shown->results().samples, seed, &Sample::seed) > 0;
  if (std::exchange(sheet.last_seed, seed) != seed && !is_on_sheet) sheet.first_seed = seed;
  const Survey* newest = sheet.coming ? sheet.coming.get() : sheet.shown.get();
  if (newest == nullptr || sheet.mould != desk.bench.editions().mould ||
      newest->order().first_seed != sheet.first_seed || newest->order().seeds != count) {
    sheet.mould = desk.bench.editions().mould;
    sheet.coming =
        std::make_unique<Survey>(SurveyOrder{desk.bench.mould(), sheet.first_seed, count, {}, count, true});
  }
  if (!sheet.coming) return;
  sheet.coming->collect();
  if (!sheet.coming->results().finished) return;
  sheet.shown = std::move(sheet.coming);
  ++sheet.number;
}

void show_pin_key() {
  for (const auto& [name, color] : {std::pair{"arrival", inks::addition},
                                    {"goal", inks::fault},
                                    {"lock", inks::party},
                                    {"gate", inks::route}}) {
    ImGui::SameLine(0, em(0.8F));
    label(name, color);
  }
}

}  // namespace

void show_search(const Frame& frame) {
  Desk& desk = frame.desk;
  show_search_form(desk);
  if (!desk.search.survey) {
    paragraph(
        "Compare metrics and numbers with < <= = != >= >, and join them with and, or, not and brackets.",
        palette::muted);
    return;
  }
  show_progress(*desk.search.survey);
  ImGui::BeginChild("hits", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (const auto seed = show_grid(frame, "hit", desk.search.number, *desk.search.survey, 2))
    ask_for_hit(desk, *seed);
  ImGui::EndChild();
}

void show_sheet(const Frame& frame) {
  Desk& desk = frame.desk;
  Sheet& sheet = desk.sheet;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const int columns = std::max(1, static_cast<int>(room.x / em(6.8F)));
  const float row_height = room.x / static_cast<float>(columns) + em(1.2F);
  const int count =
      columns * std::max(1, static_cast<int>((room.y - ImGui::GetFrameHeightWithSpacing()) / row_height));
  follow_sheet(desk, count);

  if (ImGui::Button("Earlier")) sheet.first_seed = seed_after(sheet.first_seed, -count);
  ImGui::SameLine(0, 2);
  if (ImGui::Button("Later")) sheet.first_seed = seed_after(sheet.first_seed, count);

  show_pin_key();
  if (!sheet.shown) return;
  if (const auto seed = show_grid(frame, "sheet", sheet.number, *sheet.shown, columns)) {
    ask_for_seed(desk, *seed);
    desk.centre = Centre::map;
  }
  if (sheet.shown->results().failed > 0) paragraph(sheet.shown->results().failure, palette::bad);
}

}  // namespace delvewick::designer
