#include "game/designer/forms/flag_field.h"

#include <algorithm>

#include "game/designer/adventure/flags.h"
#include "game/designer/editing/words.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

std::optional<std::size_t> pick_known_name(const char* name, const std::string& id,
                                           std::span<const KnownName> names,
                                           std::span<const ListOption> options, bool may_be_new) {
  const auto found = std::ranges::find(names, id, &KnownName::id);
  const bool is_missing = found == names.end() && !may_be_new;
  const std::string shown = found == names.end() ? spaced(id) : found->text;
  const std::optional<std::size_t> picked = pick(name, shown, options);
  if (is_missing) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        packed(palette::bad));
    tip(fmt::format("There is no '{}'. Pick another.", id));
  } else if (found != names.end()) {
    tip(found->note.empty() ? shown : shown + ": " + found->note);
  }
  return picked;
}

}  // namespace

std::vector<ListOption> list_options_of(std::span<const KnownName> names) {
  std::vector<ListOption> options;
  options.reserve(names.size() + 1);
  for (const KnownName& name : names) options.push_back({name.text, name.note});
  return options;
}

bool known_name_field(const char* name, std::string& id, std::span<const KnownName> names) {
  const auto picked = pick_known_name(name, id, names, list_options_of(names), false);
  return picked && std::exchange(id, names[*picked].id) != names[*picked].id;
}

bool flag_field(std::string& id, std::span<const KnownName> flags, const KnownNames& known, NameScope scope) {
  std::vector<ListOption> options = list_options_of(flags);
  options.insert(options.begin(), {std::string{new_flag_text}});
  const auto picked = pick_known_name("##flag", id, flags, options, true);
  std::optional<std::string> chosen = ask_for_new_flag(picked == 0U, known, scope);
  if (picked > 0U) chosen = flags[*picked - 1].id;
  return chosen && std::exchange(id, *chosen) != *chosen;
}

std::optional<std::string> ask_for_new_flag(bool opens, const KnownNames& known, NameScope scope) {
  const auto fault_of = [&](const std::string& text) -> std::optional<std::string> {
    const std::string name = flag_name_from(text);
    if (known.is_flag_taken(name)) return fmt::format("There already is a '{}'.", spaced(name));
    return flag_name_fault(name, scope != NameScope::level);
  };
  const auto typed = ask_for_text(
      opens, {"new flag", "A flag remembers that something has happened. Name it, such as: bell rung", "",
              fault_of, em(17)});
  return typed ? std::optional{flag_name_from(*typed)} : std::nullopt;
}

std::optional<std::string> ask_for_text(bool opens, const TextQuestion& question) {
  // No list is open at the same time, so its filter can hold the text.
  std::string& text = static_cast<FieldMemory*>(ImGui::GetIO().UserData)->filter;
  if (opens) {
    text = question.first_text;
    ImGui::OpenPopup(question.name);
  }
  if (!ImGui::BeginPopup(question.name)) return std::nullopt;
  label(wrapped(question.prompt, question.width), palette::muted);
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(question.width);
  text_field("##text", text);
  const std::optional<std::string> fault = question.fault_of(text);
  if (fault && !text.empty()) label(wrapped(*fault, question.width), palette::bad);
  const bool has_enter =
      !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
  const bool is_accepted = (button("OK", "Enter", !fault) || has_enter) && !fault;
  ImGui::SameLine();
  if (button("Cancel", "Esc") || is_accepted) {
    leave_field();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return is_accepted ? std::optional{text} : std::nullopt;
}

bool remove_button(std::string_view help) {
  const bool pressed = ImGui::Button("\u00d7", {ImGui::GetFrameHeight(), 0});
  tip(help);
  return pressed;
}

}  // namespace delvewick::designer
