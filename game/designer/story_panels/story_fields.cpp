#include "game/designer/story_panels/story_fields.h"

#include <algorithm>

#include "engine/core/utf8.h"
#include "engine/story/field_reader.h"
#include "game/designer/commands/commands.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/story/event_edits.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

void show_letter_count(const JsonTree& text, std::size_t longest) {
  const std::size_t letters = code_points(text.text_or()).size();
  label_at_right(fmt::format("{}/{}", letters, longest), letters > longest ? palette::bad : palette::faint);
}

}  // namespace

NameOptions story_options(const KnownNames& known, story::IdSort sort) {
  NameOptions options;
  options.reserve(known.of(sort).size());
  for (const KnownName& name : known.of(sort)) options.push_back({name.id, name.text, name.note});
  return options;
}

bool limited_row(JsonTree& object, const FormField& field, std::size_t longest, std::string_view hint) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  ImGui::SetNextItemWidth(-em(3));
  std::string text = object[field.key].text_or();
  const bool changed = text_field("##text", text, std::string{hint}.c_str());
  tip(field.help);
  if (changed)
    object = text.empty() && !field.is_required ? object.without(field.key) : object.with(field.key, text);
  show_letter_count(object[field.key], longest);
  return changed;
}

bool words_row(JsonTree& object, const FormField& field, std::string_view hint) {
  label(field.label, palette::muted);
  tip(field.help);
  show_letter_count(object[field.key], story::longest_text);
  return long_text_row(object, {field.key, "", field.help, field.is_required}, hint);
}

bool lines_rows(JsonTree& object, const FormField& field, const KnownNames& known) {
  const JsonTree line =
      JsonTree::object().with("text", object[field.key].is_text() ? object[field.key] : "New words");
  JsonTree listed = object[field.key].is_text() ? object.with(field.key, JsonTree::of({line})) : object;
  const auto body = [&](JsonTree& entry) {
    const bool changed = condition_form("If", entry, "if", known);
    return words_row(entry, required({"text", "Words"})) || changed;
  };
  if (!list_rows(listed, field, {{{"Add words", JsonTree::object().with("text", "New words")}}, body}))
    return false;
  object = listed;
  return true;
}

bool span_row(JsonTree& object, const FormField& field, std::string_view other_key, NumberLimits limits) {
  const FieldScope scope{field.key};
  const JsonTree given = object[field.key].is_null() ? object[other_key] : object[field.key];
  const std::vector<JsonTree> ends = given.items().empty() ? std::vector{given} : given.items();
  int first = ends.front().int_or(limits.fallback);
  int last = ends.back().int_or(first);
  bool is_given = !given.is_null();
  row_label(field.label, field.help);
  bool changed = ImGui::Checkbox("##given", &is_given);
  tip(field.help);
  if (is_given) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3));
    changed |= number_field("to##first", first, limits.least, limits.most, 0);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3));
    changed |= number_field("##last", last, limits.least, limits.most, 0);
  }
  if (!changed) return false;
  const JsonTree span = last <= first ? JsonTree{first} : JsonTree::of({first, last});
  object = object.without(other_key).with(field.key, is_given ? span : JsonTree{});
  return true;
}

bool line_button(const char* name, const std::string& text) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const bool pressed = ImGui::Button(name, {-1, 0});
  const ImVec4 clip{corner.x, corner.y, ImGui::GetItemRectMax().x - padding.x, ImGui::GetItemRectMax().y};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y},
                                      ImGui::GetColorU32(ImGuiCol_Text), text.c_str(), nullptr, 0, &clip);
  return pressed;
}

bool has_any_field(const JsonTree& object, std::initializer_list<std::string_view> fields) {
  return std::ranges::any_of(fields, [&](std::string_view field) { return !object[field].is_null(); });
}

void apply_event_edit(Workspace& workspace, const Result<EventEdit>& edit, const char* name,
                      bool takes_focus) {
  if (!edit) {
    report_error(workspace, edit.error().message);
    return;
  }
  auto& editor = workspace.state<StoryEditor>();
  const StoryPlace entry = editor.selected.entry();
  workspace.workbench.edit(with_value_at(*workspace.workbench.adventure(), entry, edit->event), name);
  select_in_story(workspace, entry / edit->shown);
  editor.wants_focus = takes_focus;
  if (!edit->note.empty()) report_status(workspace, edit->note);
}

}  // namespace delvewick::designer
