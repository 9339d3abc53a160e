#include "game/designer/forms/form.h"

#include <imgui.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "engine/core/text.h"
#include "game/content/dice.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/wrapping_field.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

bool store_form_text(JsonTree& object, const FormField& field, const std::string& text) {
  object = text.empty() && !field.is_required ? object.without(field.key) : object.with(field.key, text);
  return true;
}

std::string text_of_option(const NameOption& option) {
  return option.text.empty() ? spaced(option.id) : option.text;
}

std::string text_of_id(const std::string& id, const NameOptions& options) {
  const auto found = std::ranges::find(options, id, &NameOption::id);
  return found == options.end() ? spaced(id) : text_of_option(*found);
}

std::vector<ListOption> rows_of_options(const NameOptions& options) {
  std::vector<ListOption> rows;
  rows.reserve(options.size());
  for (const NameOption& option : options) rows.push_back({text_of_option(option), option.note});
  return rows;
}

void narrow_next_control(float widest) {
  ImGui::SetNextItemWidth(std::min(ImGui::GetContentRegionAvail().x, widest));
}

/// Goes on with the line if that much more fits on it, and otherwise starts one at `left`.
void flow_after_item(float width, float left) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x >= width) return;
  ImGui::NewLine();
  ImGui::SetCursorPosX(left);
}

Color color_in(const std::string& text, Color fallback) {
  std::uint32_t digits = 0;
  const char* const end = text.data() + text.size();
  return text.size() == 7 && std::from_chars(&text[1], end, digits, 16).ptr == end ? rgb(digits) : fallback;
}

}  // namespace

NameOptions options_of(std::span<const std::string_view> ids) {
  NameOptions options;
  options.reserve(ids.size());
  for (const std::string_view id : ids) options.push_back({std::string{id}});
  return options;
}

NameOptions options_of(std::span<const std::string> ids) {
  return options_of(std::vector<std::string_view>{ids.begin(), ids.end()});
}

void row_label(std::string_view text, std::string_view help) {
  if (!text.empty()) {
    const float left = ImGui::GetCursorPosX();
    const float column = std::clamp(ImGui::GetContentRegionAvail().x * 0.3F, em(4.5F), em(9));
    ImGui::AlignTextToFramePadding();
    label(text, palette::muted);
    tip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), std::round(left + column)));
  }
  ImGui::SetNextItemWidth(-1);
}

bool text_row(JsonTree& object, const FormField& field, std::string_view hint) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  std::string text = object[field.key].text_or();
  const bool changed = text_field("##text", text, std::string{hint}.c_str());
  tip(field.help);
  return changed && store_form_text(object, field, text);
}

bool long_text_row(JsonTree& object, const FormField& field, std::string_view hint) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  std::string text = object[field.key].text_or();
  return wrapping_field("##text", text, hint) && store_form_text(object, field, text);
}

bool number_row(JsonTree& object, const FormField& field, NumberLimits limits) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  narrow_next_control(em(8));
  int value = object[field.key].int_or(limits.fallback);
  const bool changed = number_field("##number", value, limits.least, limits.most);
  tip(field.help);
  if (!changed) return false;
  const bool is_left_out = value == limits.fallback && !field.is_required;
  object = is_left_out ? object.without(field.key) : object.with(field.key, value);
  return true;
}

bool optional_number_row(JsonTree& object, const FormField& field, NumberLimits limits) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  bool is_given = !object[field.key].is_null();
  int value = object[field.key].int_or(limits.fallback);
  bool changed = ImGui::Checkbox("##given", &is_given);
  tip(field.help);
  if (is_given) {
    ImGui::SameLine();
    narrow_next_control(em(8));
    changed |= number_field("##number", value, limits.least, limits.most);
  }
  if (changed) object = is_given ? object.with(field.key, value) : object.without(field.key);
  return changed;
}

bool dice_row(JsonTree& object, const FormField& field) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  narrow_next_control(em(8));
  std::string text = object[field.key].text_or();
  const bool is_typed = text_field("##dice", text, "2d6+1");
  tip(field.help);
  const std::optional<game::Dice> dice = game::parse_dice(text);
  const bool is_cleared = trimmed(text).empty() && !field.is_required;
  if (!is_cleared) ImGui::SameLine();
  if (dice) {
    const bool varies = dice->least() != dice->most();
    label(varies ? fmt::format("{} to {}", std::max(0, dice->least()), dice->most()) : "", palette::muted);
  } else if (!is_cleared) {
    label("Such as 2d6+1, or 7", palette::bad);
  }
  if (!is_typed || (!dice && !is_cleared)) return false;
  const JsonTree before = object;
  store_form_text(object, field, dice ? text_of(*dice) : "");
  return object != before;
}

bool tick_row(JsonTree& object, const FormField& field, bool fallback) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  bool value = object[field.key].bool_or(fallback);
  const bool changed = ImGui::Checkbox("##tick", &value);
  tip(field.help);
  if (!changed) return false;
  object =
      value == fallback && !field.is_required ? object.without(field.key) : object.with(field.key, value);
  return true;
}

bool color_row(JsonTree& object, const FormField& field, Color fallback) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  const Color before = color_in(object[field.key].name_or(), fallback);
  ImVec4 parts = ImGui::ColorConvertU32ToFloat4(packed(before));
  if (!ImGui::ColorEdit3("##color", &parts.x, ImGuiColorEditFlags_NoInputs)) return false;
  const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
  const Color chosen{byte(parts.x), byte(parts.y), byte(parts.z)};
  if (chosen != before) object = object.with(field.key, chosen);
  return chosen != before;
}

bool name_control(const char* name, std::string& id, const NameOptions& options, std::string_view none) {
  std::vector<ListOption> rows = rows_of_options(options);
  if (!none.empty()) rows.insert(rows.begin(), {std::string{none}});
  const bool is_unknown = !id.empty() && std::ranges::count(options, id, &NameOption::id) == 0;
  ImGui::PushStyleColor(ImGuiCol_FrameBg, is_unknown ? packed(palette::bad.with_alpha(70))
                                                     : ImGui::GetColorU32(ImGuiCol_FrameBg));
  const auto picked = pick(name, id.empty() ? std::string{none} : text_of_id(id, options), rows);
  ImGui::PopStyleColor();
  if (!picked) return false;
  const std::size_t first = rows.size() - options.size();
  const std::string chosen = *picked < first ? "" : options[*picked - first].id;
  return std::exchange(id, chosen) != chosen;
}

bool name_row(JsonTree& object, const FormField& field, const NameOptions& options, std::string_view none) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  narrow_next_control(em(20));
  std::string id = object[field.key].name_or();
  const bool changed = name_control("##name", id, options, field.is_required ? "" : none);
  tip(field.help);
  return changed && store_form_text(object, field, id);
}

bool names_row(JsonTree& object, const FormField& field, const NameOptions& options, bool may_repeat) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  const float left = ImGui::GetCursorPosX();
  std::vector<JsonTree> names = object[field.key].items();
  std::optional<int> removed;
  for (int index = 0; index < std::ssize(names); ++index) {
    const std::string text = text_of_id(names[index].name_or(), options) + "  ×";
    if (index > 0) flow_after_item(ImGui::CalcTextSize(text.c_str()).x + em(1), left);
    ImGui::PushID(index);
    if (literal_button("##remove", text)) removed = index;
    ImGui::PopID();
    tip("Click to remove");
  }
  NameOptions left_over = options;
  std::erase_if(left_over, [&](const NameOption& option) {
    return !may_repeat &&
           std::ranges::any_of(names, [&](const JsonTree& name) { return name.name_or() == option.id; });
  });
  if (!names.empty()) flow_after_item(em(5.5F), left);
  ImGui::SetNextItemWidth(em(5.5F));
  const std::optional<std::size_t> added = pick("##add", "Add...", rows_of_options(left_over));
  tip(field.help);
  if (!added && !removed) return false;
  if (removed) names.erase(names.begin() + *removed);
  if (added) names.emplace_back(left_over[*added].id);
  object = object.with(field.key, names.empty() && !field.is_required ? JsonTree{} : JsonTree::of(names));
  return true;
}

bool object_rows(JsonTree& object, std::string_view key, const FormBody& body) {
  const FieldScope scope{key};
  JsonTree inner = object[key].is_object() ? object[key] : JsonTree::object();
  if (!body(inner)) return false;
  object = object.with(key, inner.fields().empty() ? JsonTree{} : inner);
  return true;
}

bool folded_rows(std::string_view title, const std::function<bool()>& rows, bool starts_open) {
  const FieldScope scope{title};
  ImGui::PushStyleColor(ImGuiCol_Text, packed(palette::gold));
  const bool is_open =
      ImGui::TreeNodeEx("fold",
                        ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth |
                            (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0),
                        "%s", std::string{title}.c_str());
  ImGui::PopStyleColor();
  return is_open && rows();
}

}  // namespace delvewick::designer
