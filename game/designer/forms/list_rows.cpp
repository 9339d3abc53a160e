#include <imgui.h>

#include <optional>

#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/form.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

enum class EntryCommand : std::uint8_t { none, up, down, remove };

constexpr const char* entry_fold = "entry";

float width_of_entry_buttons(std::size_t count) {
  return (ImGui::GetFrameHeight() + 2) * (count > 1 ? 3 : 1);
}

EntryCommand show_entry_buttons(std::size_t index, std::size_t count, const ListForm& form) {
  EntryCommand command = EntryCommand::none;
  const auto arrow = [&](const char* name, ImGuiDir way, bool is_enabled, EntryCommand meaning) {
    ImGui::BeginDisabled(!is_enabled);
    if (ImGui::ArrowButton(name, way)) command = meaning;
    ImGui::EndDisabled();
    tip(name);
    ImGui::SameLine(0, 2);
  };
  if (count > 1) {
    arrow("Move up", ImGuiDir_Up, index > 0, EntryCommand::up);
    arrow("Move down", ImGuiDir_Down, index + 1 < count, EntryCommand::down);
  }
  ImGui::BeginDisabled(count <= form.fewest);
  if (ImGui::Button("×##remove", {ImGui::GetFrameHeight(), 0})) command = EntryCommand::remove;
  ImGui::EndDisabled();
  tip(count <= form.fewest ? "The list cannot be shorter" : "Remove");
  return command;
}

/// The body, with a line down its left that shows how far it reaches.
bool show_entry_body(JsonTree& entry, const ListForm& form) {
  const ImVec2 top = ImGui::GetCursorScreenPos();
  ImGui::Indent(em(0.6F));
  const bool changed = form.body(entry);
  ImGui::Unindent(em(0.6F));
  const float bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
  ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 2, bottom}, packed(palette::bronze));
  return changed;
}

// A table has the body's controls fill a column that leaves room for the buttons.
EntryCommand show_list_entry(std::vector<JsonTree>& entries, std::size_t index, const ListForm& form,
                             bool& changed) {
  if (!ImGui::BeginTable("row", 2, ImGuiTableFlags_NoPadOuterX)) return EntryCommand::none;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width_of_entry_buttons(entries.size()));
  ImGui::TableNextColumn();
  bool is_open = false;
  if (form.title) {
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_Button));
    is_open = ImGui::TreeNodeEx(entry_fold, ImGuiTreeNodeFlags_CollapsingHeader, "%s",
                                form.title(entries[index]).c_str());
    ImGui::PopStyleColor();
  } else {
    changed |= show_entry_body(entries[index], form);
  }
  ImGui::TableNextColumn();
  const EntryCommand command = show_entry_buttons(index, entries.size(), form);
  ImGui::EndTable();
  if (is_open) changed |= show_entry_body(entries[index], form);
  return command;
}

/// Whether the entry is unfolded, which ImGui keeps by its place in the list.
int& fold_of_entry(std::size_t index) {
  ImGui::PushID(static_cast<int>(index));
  ImGui::PushID("row");
  const ImGuiID id = ImGui::GetID(entry_fold);
  ImGui::PopID();
  ImGui::PopID();
  return *ImGui::GetStateStorage()->GetIntRef(id);
}

void swap_list_entries(std::vector<JsonTree>& entries, std::size_t upper) {
  std::swap(entries[upper], entries[upper + 1]);
  const int was_open = fold_of_entry(upper);
  const int other = std::exchange(fold_of_entry(upper + 1), was_open);
  fold_of_entry(upper) = other;
}

std::optional<std::size_t> show_additions(const ListForm& form) {
  if (form.additions.empty()) return std::nullopt;
  if (form.additions.size() == 1) {
    const bool pressed = literal_button("##add", form.additions.front().text);
    tip(form.additions.front().note);
    return pressed ? std::optional<std::size_t>{0} : std::nullopt;
  }
  std::vector<ListOption> rows;
  rows.reserve(form.additions.size());
  for (const NewEntry& addition : form.additions) rows.push_back({addition.text, addition.note});
  const std::string text{form.add_text};
  ImGui::SetNextItemWidth(ImGui::CalcTextSize(text.c_str()).x + em(2.6F));
  return pick("##add", text, rows);
}

}  // namespace

bool list_rows(std::vector<JsonTree>& entries, const ListForm& form) {
  bool changed = false;
  EntryCommand command = EntryCommand::none;
  std::size_t subject = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (const EntryCommand asked = show_list_entry(entries, index, form, changed);
        asked != EntryCommand::none) {
      command = asked;
      subject = index;
    }
    ImGui::PopID();
  }
  if (const std::optional<std::size_t> added = show_additions(form)) {
    fold_of_entry(entries.size()) = 1;
    entries.push_back(form.additions[*added].value);
    return true;
  }
  if (command == EntryCommand::none) return changed;
  if (command == EntryCommand::remove) {
    for (; subject + 1 < entries.size(); ++subject) swap_list_entries(entries, subject);
    entries.pop_back();
  } else {
    swap_list_entries(entries, command == EntryCommand::up ? subject - 1 : subject);
  }
  return true;
}

bool list_rows(JsonTree& object, const FormField& field, const ListForm& form) {
  const FieldScope scope{field.key};
  if (!field.label.empty()) {
    heading(field.label);
    tip(field.help);
  }
  std::vector<JsonTree> entries = object[field.key].items();
  if (!list_rows(entries, form)) return false;
  object = object.with(field.key, entries.empty() && !field.is_required ? JsonTree{} : JsonTree::of(entries));
  return true;
}

}  // namespace delvewick::designer
