#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/designer/adventure/known_names.h"
#include "game/designer/widgets/fields.h"

// The controls that the forms of conditions and actions share.
namespace delvewick::designer {

inline constexpr std::string_view new_flag_text = "A new flag...";

std::vector<ListOption> list_options_of(std::span<const KnownName> names);

/// One of these names. One that is not among them is shown in red. Returns whether `id` has changed.
bool known_name_field(const char* name, std::string& id, std::span<const KnownName> names);

/// One of `flags`, or a new flag. Returns whether `id` has changed.
bool flag_field(std::string& id, std::span<const KnownName> flags, const KnownNames& known, NameScope scope);

/// Call it each frame, with `opens` true to begin. It asks for a name, and gives it once it is accepted.
std::optional<std::string> ask_for_new_flag(bool opens, const KnownNames& known, NameScope scope);

struct TextQuestion {
  const char* name;
  std::string_view prompt;
  std::string_view first_text;
  /// Why that text will not do, or nothing.
  std::function<std::optional<std::string>(const std::string& text)> fault_of;
  float width = 0;
};

/// A small window with one field, whose text counts only once it is accepted, since half a name could be
/// another flag's. It is used like `ask_for_new_flag`.
std::optional<std::string> ask_for_text(bool opens, const TextQuestion& question);

/// A square button at the end of a row.
bool remove_button(std::string_view help);

}  // namespace delvewick::designer
