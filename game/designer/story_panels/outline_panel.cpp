// The left of the Story page.
#include <algorithm>

#include "game/designer/story/starters.h"
#include "game/designer/story_panels/story_editor.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

Color color_of_row(const OutlineRow& row) {
  if (row.kind == OutlineKind::section) return palette::gold;
  if (row.kind == OutlineKind::choice) return palette::magic;
  return row.kind == OutlineKind::entry ? palette::parchment : rgb(0xcfc6b0);
}

void offer_starter(Workspace& workspace, const Starter* starter) {
  select_in_story(workspace, {});
  workspace.state<StoryEditor>().draft = {starter, starter == nullptr ? JsonTree{} : usual_answers(*starter),
                                          true};
}

void draw_fold_arrow(ImVec2 corner, bool is_open) {
  const float reach = em(0.25F);
  const ImVec2 middle{corner.x + em(0.4F), corner.y + em(0.55F)};
  const ImVec2 second =
      is_open ? ImVec2{middle.x + reach, middle.y - reach} : ImVec2{middle.x + reach, middle.y};
  ImGui::GetWindowDrawList()->AddTriangleFilled({middle.x - reach, middle.y - reach}, second,
                                                {is_open ? middle.x : middle.x - reach, middle.y + reach},
                                                packed(palette::gold));
}

/// With a mark at its right end, which the words stop short of.
void draw_outline_row(const OutlineRow& row, ImVec2 corner, float right, const char* mark, Color mark_color) {
  constexpr int deepest_indent = 10;
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const float end = right - ImGui::CalcTextSize(mark).x;
  ink.AddText({end, corner.y}, packed(mark_color), mark);
  float left = corner.x + em(0.7F) * static_cast<float>(std::min(row.indent, deepest_indent));
  for (int level = 2; level <= std::min(row.indent, deepest_indent); ++level) {
    const float line = corner.x + em(0.7F) * (static_cast<float>(level) - 0.6F);
    ink.AddRectFilled({line, corner.y - 3}, {line + 1, corner.y + ImGui::GetTextLineHeightWithSpacing() - 3},
                      packed(rgb(0x3d3648)));
  }
  if (row.kind == OutlineKind::section) left += em(1);
  const float last = end - em(0.3F);
  // Returns whether all of the words had room.
  const auto draw = [&](const std::string& words, Color color, float limit) {
    const ImVec4 clip{corner.x, corner.y - 2, limit, corner.y + em(1.3F)};
    ink.AddText(nullptr, 0, {left, corner.y}, packed(color), words.c_str(), nullptr, 0, &clip);
    const float wanted = left + ImGui::CalcTextSize(words.c_str()).x;
    left = wanted <= limit ? wanted : limit + em(0.3F);
    return wanted <= limit;
  };
  // A long condition leaves room for the words.
  bool fits = draw(row.lead, palette::ember, left + (last - left) * 0.5F);
  if (!fits) draw("...: ", palette::ember, last);
  fits &= draw((row.kind == OutlineKind::choice ? "• " : "") + row.text, color_of_row(row), last);
  if (!row.note.empty()) fits &= draw("  " + row.note, palette::faint, last);
  if (!fits && *mark == '\0') tip(row.lead + row.text + "  " + row.note);
}

void show_section_row(Workspace& workspace, const OutlineRow& row) {
  auto& editor = workspace.state<StoryEditor>();
  const std::string key{row.place.section()};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x - em(1.8F);
  if (ImGui::Selectable("##fold", false, 0, {width, 0}) && editor.folded.erase(key) == 0)
    editor.folded.insert(key);
  draw_fold_arrow(corner, !editor.folded.contains(key) || !editor.filter.empty());
  draw_outline_row(row, corner, corner.x + width, "", palette::muted);
  ImGui::SameLine();
  if (ImGui::SmallButton("+")) offer_starter(workspace, &story_starter(key == "speakers" ? "person" : key));
  tip(fmt::format("Add to {}", row.text));
}

void show_part_row(Workspace& workspace, const OutlineRow& row) {
  auto& editor = workspace.state<StoryEditor>();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float right = corner.x + ImGui::GetContentRegionAvail().x;
  if (ImGui::Selectable("##row", row.place == editor.selected)) select_in_story(workspace, row.place);
  if (row.place == editor.selected && std::exchange(editor.wants_scroll, false) && !ImGui::IsItemVisible())
    ImGui::SetScrollHereY();
  if (!ImGui::IsItemVisible()) return;
  const bool is_entry = row.kind == OutlineKind::entry;
  const bool is_refused = row.place == (is_entry ? editor.reading.place.entry() : editor.reading.place);
  if (is_refused) {
    tip(editor.reading.fault);
    draw_outline_row(row, corner, right, "error", palette::bad);
  } else if (row.is_unplaced) {
    tip("Nothing starts it yet. Place it on the map, or choose when it starts.");
    draw_outline_row(row, corner, right, "not placed", palette::ember);
  } else {
    const std::vector<std::string> faults =
        is_entry ? faults_of_entry(workspace, row.place) : std::vector<std::string>{};
    if (!faults.empty()) tip(faults.front());
    draw_outline_row(row, corner, right, faults.empty() ? "" : "fault", palette::bad);
  }
}

}  // namespace

void show_story_outline(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  auto& editor = workspace.state<StoryEditor>();
  if (bright_button("New...")) offer_starter(workspace, nullptr);
  tip("A person, a quest, a password, endings and more");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  editor.is_stale |= text_field("##filter", editor.filter, "Type to filter");
  ImGui::BeginChild("rows");
  if (editor.rows.empty()) label("Nothing matches.", palette::muted);
  bool is_folded = false;
  for (int number = 0; const OutlineRow& row : editor.rows) {
    ImGui::PushID(number++);
    if (row.kind == OutlineKind::section) {
      is_folded = editor.filter.empty() && editor.folded.contains(std::string{row.place.section()});
      ImGui::Spacing();
      show_section_row(workspace, row);
    } else if (!is_folded) {
      show_part_row(workspace, row);
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace delvewick::designer
