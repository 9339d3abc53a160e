#include "game/designer/forms/wrapping_field.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "game/designer/commands/field_text.h"
#include "game/designer/widgets/widgets.h"

// ImGui does not wrap a field. So it edits a copy of the text in which some spaces are line breaks. The two
// are of one length, so each edit to the copy is made at the same place in the text.
namespace delvewick::designer {
namespace {

struct WrappedText {
  std::string text;
  std::string shown;
  float width = 0;
};

std::string broken_into_lines(std::string text, float width) {
  std::size_t line = 0;
  for (std::size_t gap = text.find_first_of(" \n"); gap != std::string::npos;) {
    const std::size_t next = text.find_first_of(" \n", gap + 1);
    const char* const word_end = text.c_str() + std::min(next, text.size());
    if (text[gap] == '\n' || ImGui::CalcTextSize(text.c_str() + line, word_end).x > width) {
      text[gap] = '\n';
      line = gap + 1;
    }
    gap = next;
  }
  return text;
}

/// Pasted or restored text may bring the breaks of its old lines. Only an empty line is surely meant.
std::string without_lone_breaks(std::string_view added) {
  std::string text{added};
  for (std::size_t at = 0; at < added.size() && added.size() > 1; ++at) {
    const bool has_neighbour = (at > 0 && added[at - 1] == '\n') || added.substr(at + 1).starts_with('\n');
    if (added[at] == '\n' && !has_neighbour) text[at] = ' ';
  }
  return text;
}

int follow_wrapped_edit(ImGuiInputTextCallbackData* data) {
  auto& field = *static_cast<WrappedText*>(data->UserData);
  const std::string_view before = field.shown;
  const std::string_view after{data->Buf, static_cast<std::size_t>(data->BufTextLen)};
  // An edit ends at the cursor, which tells a new break from an old one beside it.
  const std::size_t longest_tail = std::min(before.size(), after.size() - data->CursorPos);
  std::size_t tail = 0;
  while (tail < longest_tail && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  std::size_t head = 0;
  while (head + tail < std::min(before.size(), after.size()) && before[head] == after[head]) ++head;
  field.text.replace(head, before.size() - head - tail,
                     without_lone_breaks(after.substr(head, after.size() - head - tail)));
  field.shown = broken_into_lines(field.text, field.width);
  std::ranges::copy(field.shown, data->Buf);
  data->BufDirty = true;
  return 0;
}

}  // namespace

bool wrapping_field(const char* name, std::string& text, std::string_view hint) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float width = ImGui::GetContentRegionAvail().x - 1;
  const std::string before = to_field_text(text);
  WrappedText field{.text = before, .width = width - padding.x * 2 - em(1)};
  field.shown = broken_into_lines(field.text, field.width);
  const auto lines = static_cast<float>(std::ranges::count(field.shown, '\n') + 1);
  const float height = std::clamp(lines, 2.0F, 14.0F) * ImGui::GetFontSize() + padding.y * 2 + 2;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  // The field is a window of its own, over this one. So its ground and its hint are drawn here.
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddRectFilled(corner, {corner.x + width, corner.y + height}, ImGui::GetColorU32(ImGuiCol_FrameBg));
  if (text.empty()) {
    ink.AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, packed(palette::faint),
                std::string{hint}.c_str(), nullptr, field.width);
  }
  std::string typed = field.shown;
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::InputTextMultiline(name, &typed, {width, height}, ImGuiInputTextFlags_CallbackEdit,
                            follow_wrapped_edit, &field);
  ImGui::PopStyleColor();
  if (field.text == before) return false;
  text = from_field_text(field.text);
  return true;
}

}  // namespace delvewick::designer
