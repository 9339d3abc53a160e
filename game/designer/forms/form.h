#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/json_tree.h"
#include "engine/core/names.h"

// Rows of a form over a JSON object: a label on the left, and a control that fills the rest of the width.
// Each returns whether it changed `object`. A value that equals its fallback is left out of the object.
//   bool changed = text_row(event, {"title", "Title"});
//   changed |= number_row(event, {"weight", "How often", "Against the others."}, {1, 100, 10});
namespace delvewick::designer {

struct FormField {
  /// The field's name in the file, in lower case.
  std::string_view key;
  /// With none, the control takes the whole width.
  std::string_view label;
  /// The tooltip.
  std::string_view help;
  /// The format needs it, so it is written even when empty, and a list of names offers no "none".
  bool is_required = false;
};

inline FormField required(FormField field) {
  field.is_required = true;
  return field;
}

/// One of the names that a field may hold.
struct NameOption {
  std::string id;
  /// If empty, the id is shown, with spaces for its underscores.
  std::string text;
  std::string note;
};
using NameOptions = std::vector<NameOption>;

NameOptions options_of(std::span<const std::string_view> ids);
NameOptions options_of(std::span<const std::string> ids);
template <NamedEnum Enum>
NameOptions options_of() {
  constexpr auto all = names_of(Enum{});
  return options_of(std::span<const std::string_view>{all});
}

struct NumberLimits {
  int least = 0;
  int most = 100;
  int fallback = 0;
};

/// Shows the label, and leaves the cursor and the item width set for a control of your own.
void row_label(std::string_view text, std::string_view help = {});

bool text_row(JsonTree& object, const FormField& field, std::string_view hint = {});
/// Several lines, wrapped to the width of the form.
bool long_text_row(JsonTree& object, const FormField& field, std::string_view hint = {});
bool number_row(JsonTree& object, const FormField& field, NumberLimits limits);
/// A number that may be missing, with a tick box for whether it is there. It starts at the fallback.
bool optional_number_row(JsonTree& object, const FormField& field, NumberLimits limits);
/// "2d6+1" or "7", with its range beside it. What is not dice is not stored.
bool dice_row(JsonTree& object, const FormField& field);
bool tick_row(JsonTree& object, const FormField& field, bool fallback = false);
bool color_row(JsonTree& object, const FormField& field, Color fallback);

/// One of the options, from a list that filters as you type. `none` is the text for a missing field.
bool name_row(JsonTree& object, const FormField& field, const NameOptions& options,
              std::string_view none = "None");
/// A list of the options, as buttons that remove them and a list that adds one.
bool names_row(JsonTree& object, const FormField& field, const NameOptions& options, bool may_repeat = false);
/// The control of `name_row` alone, for a value that is no field of an object.
bool name_control(const char* name, std::string& id, const NameOptions& options, std::string_view none = {});

/// Edits an entry of a list, or an object within another, and returns whether it changed it.
using FormBody = std::function<bool(JsonTree&)>;

/// What "Add" puts in a list.
struct NewEntry {
  std::string text;
  JsonTree value;
  std::string note;
};

struct ListForm {
  /// With one, "Add" is a button with its text. With more it is a list to pick from.
  std::vector<NewEntry> additions;
  FormBody body;
  /// An entry's heading, under which it folds away. With none, entries are always open.
  std::function<std::string(const JsonTree&)> title;
  /// No entry can be removed from a list of this length.
  std::size_t fewest = 0;
  /// The text of the list to pick from.
  std::string_view add_text = "Add...";
};

/// A list of forms, with buttons that add, remove and reorder them. The label is its heading.
bool list_rows(JsonTree& object, const FormField& field, const ListForm& form);
/// The same for a list that is no field of an object.
bool list_rows(std::vector<JsonTree>& entries, const ListForm& form);

/// The rows of the object in that field. If they leave it empty it is removed.
bool object_rows(JsonTree& object, std::string_view key, const FormBody& body);

/// Rows that stay folded away until the heading is clicked.
bool folded_rows(std::string_view title, const std::function<bool()>& rows, bool starts_open = false);
inline bool more_rows(const std::function<bool()>& rows) { return folded_rows("More", rows); }

}  // namespace delvewick::designer
