#include "game/designer/widgets/fields.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/commands/field_text.h"
#include "game/designer/editing/words.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr std::size_t most_rows_in_list = 14;

bool is_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); }

/// Those that begin with the filter come first.
std::vector<std::size_t> matching(std::span<const ListOption> choices, const std::string& filter) {
  const std::string wanted = spaced(plain_name(filter));
  const auto place_in = [&](std::size_t index) {
    return spaced(plain_name(choices[index].text)).find(wanted);
  };
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (place_in(index) != std::string::npos) found.push_back(index);
  }
  std::ranges::stable_partition(found, [&](std::size_t index) { return place_in(index) == 0; });
  return found;
}

float widest(std::span<const ListOption> choices, std::string ListOption::* part) {
  float width = 0;
  for (const ListOption& choice : choices)
    width = std::max(width, ImGui::CalcTextSize((choice.*part).c_str()).x);
  return width;
}

std::optional<std::size_t> show_open_list(std::span<const ListOption> choices, const std::string& current) {
  FieldMemory& memory = *static_cast<FieldMemory*>(ImGui::GetIO().UserData);
  const int was_highlighted = memory.highlighted;
  const bool is_new = ImGui::IsWindowAppearing();
  if (is_new) {
    const auto place = std::ranges::find(choices, current, &ListOption::text);
    memory = {"", place == choices.end() ? 0 : static_cast<int>(place - choices.begin())};
  }
  const float note_column = widest(choices, &ListOption::text) + em(1);
  const float width = std::max(note_column + widest(choices, &ListOption::note) + em(1), em(11));
  if (is_new || (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)))
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(width);
  if (text_field("##filter", memory.filter, "Type to filter")) memory.highlighted = 0;

  const std::vector<std::size_t> shown = matching(choices, memory.filter);
  const int step = (is_pressed(ImGuiKey_DownArrow) ? 1 : 0) - (is_pressed(ImGuiKey_UpArrow) ? 1 : 0);
  memory.highlighted = std::max(0, std::min(memory.highlighted + step, static_cast<int>(shown.size()) - 1));
  std::optional<std::size_t> picked;
  if (!shown.empty() && is_pressed(ImGuiKey_Enter)) picked = shown[memory.highlighted];

  const auto rows = static_cast<float>(std::clamp<std::size_t>(choices.size(), 1, most_rows_in_list));
  ImGui::BeginChild("rows", {width, rows * ImGui::GetTextLineHeightWithSpacing()});
  if (shown.empty()) label("Nothing matches.", palette::muted);
  for (int row = 0; row < std::ssize(shown); ++row) {
    const ListOption& choice = choices[shown[row]];
    if (ImGui::Selectable(choice.text.c_str(), row == memory.highlighted)) picked = shown[row];
    if (row == memory.highlighted && (is_new || row != was_highlighted)) ImGui::SetScrollHereY();
    if (choice.note.empty()) continue;
    ImGui::SameLine(note_column);
    label(choice.note, palette::muted);
  }
  ImGui::EndChild();
  return picked;
}

/// Lets `show_field` edit the text in the form that ImGui can hold. Returns whether that changed it.
template <class ShowField>
bool edit_as_field_text(std::string& text, const ShowField& show_field) {
  const std::string before = to_field_text(text);
  std::string typed = before;
  show_field(typed);
  if (typed == before) return false;
  text = from_field_text(typed);
  return to_field_text(text) != before;
}

}  // namespace

bool text_field(const char* name, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
  return edit_as_field_text(text,
                            [&](std::string& typed) { ImGui::InputTextWithHint(name, hint, &typed, flags); });
}

bool lines_field(const char* name, std::string& text) {
  if (text.find('\n') == std::string::npos) return text_field(name, text);
  return edit_as_field_text(text, [&](std::string& typed) {
    ImGui::InputTextMultiline(name, &typed, {0, ImGui::GetTextLineHeightWithSpacing() * 4});
  });
}

bool number_field(const char* name, int& value, int least, int most, int step) {
  // Use a wider type than the value, so that a long number is detected as too large instead of wrapping.
  std::int64_t typed = value;
  const std::int64_t wide_step = step;
  if (!ImGui::InputScalar(name, ImGuiDataType_S64, &typed, step > 0 ? &wide_step : nullptr)) return false;
  const int fitting = static_cast<int>(std::clamp<std::int64_t>(typed, least, most));
  if (fitting != typed && is_typing())
    note_below(fmt::format("From {} to {}: {} is used.", least, most, fitting), palette::bad);
  return std::exchange(value, fitting) != fitting;
}

std::optional<std::size_t> pick(const char* name, const std::string& preview,
                                std::span<const ListOption> choices, ImGuiComboFlags flags) {
  const bool has_preview = (flags & ImGuiComboFlags_NoPreview) == 0;
  if (!ImGui::BeginCombo(name, has_preview ? preview.c_str() : nullptr,
                         flags | ImGuiComboFlags_HeightLargest))
    return std::nullopt;
  const std::optional<std::size_t> picked = show_open_list(choices, preview);
  if (picked) {
    leave_field();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<std::size_t> pick_by_button(const char* text,
                                          const std::function<std::vector<ListOption>()>& choices) {
  if (ImGui::Button(text)) ImGui::OpenPopup(text);
  if (!ImGui::BeginPopup(text)) return std::nullopt;
  const std::optional<std::size_t> picked = show_open_list(choices(), "");
  if (picked) {
    leave_field();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return picked;
}

bool choose(const char* name, std::string& value, std::span<const std::string> choices) {
  std::vector<ListOption> rows;
  rows.reserve(choices.size());
  for (const std::string& choice : choices) rows.push_back({spaced(choice)});
  const std::optional<std::size_t> picked = pick(name, spaced(value), rows);
  return picked && std::exchange(value, choices[*picked]) != choices[*picked];
}

ImGuiID active_control() { return ImGui::GetActiveID(); }

bool is_typing() { return active_control() != 0 && ImGui::GetInputTextState(active_control()) != nullptr; }

void leave_field() {
  if (is_typing()) ImGui::ClearActiveID();
}

bool is_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

bool is_modal_open() { return ImGui::GetTopMostPopupModal() != nullptr; }

void close_popup() {
  leave_field();
  ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.Size - 1, true);
}

}  // namespace delvewick::designer
