#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/names.h"

// Controls that take the keyboard. A field's value follows each keystroke, so however the field is left,
// nothing that was typed is lost.
namespace delvewick::designer {

/// What the fields remember between frames. ImGui's `UserData` points to it.
struct FieldMemory {
  /// The filter typed into the open drop-down list.
  std::string filter;
  int highlighted = 0;
};

/// A text field with no length limit. Returns whether the text has changed.
bool text_field(const char* name, std::string& text, const char* hint = "", ImGuiInputTextFlags flags = 0);
/// A text field that shows every line of a text that has several.
bool lines_field(const char* name, std::string& text);

/// A number outside the limits becomes the nearest within them, and the field says so. Returns whether
/// `value` has changed.
bool number_field(const char* name, int& value, int least, int most, int step = 1);

struct ListOption {
  std::string text;
  std::string note;
};

/// A drop-down list. While it is open, typing filters it, and the arrows and Enter choose.
std::optional<std::size_t> pick(const char* name, const std::string& preview,
                                std::span<const ListOption> choices, ImGuiComboFlags flags = 0);

/// The same list under a button. `choices` is called only while it is open.
std::optional<std::size_t> pick_by_button(const char* text,
                                          const std::function<std::vector<ListOption>()>& choices);

/// A list of ids. Returns whether `value` has changed.
bool choose(const char* name, std::string& value, std::span<const std::string> choices);

template <NamedEnum Enum>
bool choose(const char* name, Enum& value) {
  constexpr auto all = names_of(Enum{});
  std::string text{name_of(value)};
  const bool changed = choose(name, text, std::vector<std::string>{all.begin(), all.end()});
  value = from_name<Enum>(text).value();
  return changed;
}

/// The control that is held or typed in; 0 if none is.
ImGuiID active_control();
bool is_typing();
/// Takes the keyboard away from the field. Call it before the field is laid out, or ImGui treats Esc as
/// discarding the typing.
void leave_field();

/// A menu, a list, a colour picker or a dialog.
bool is_popup_open();
bool is_modal_open();
void close_popup();

}  // namespace delvewick::designer
