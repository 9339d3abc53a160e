#pragma once

#include <string>

#include "engine/core/result.h"
#include "game/designer/story/tree_path.h"

// Changes to the shape of an event. The way from page to page stays as it was, but for what is asked.
namespace delvewick::designer {

struct EventEdit {
  JsonTree event;
  /// The page or the choice to show next.
  TreePath shown;
  /// What else it led to, or empty.
  std::string note;
};

/// The words of a new page, since one with none would pass unseen.
inline constexpr std::string_view unwritten_page = "(A new page)";
inline constexpr std::size_t most_choices_on_page = 6;

/// A new page comes first in the slot, and what was there follows it.
EventEdit add_page(const JsonTree& event, const TreePath& slot);
/// A new page is tried before the slot's other branches, for the designer to give it a condition.
EventEdit add_branch(const JsonTree& event, const TreePath& slot);
/// What followed the page follows its first choice.
Result<EventEdit> add_choice(const JsonTree& event, const TreePath& page);

/// Makes a slot, or one of its branches, lead to that page or, with none, to the end. A page that was written
/// there is kept among the event's own.
EventEdit lead_to(const JsonTree& event, const TreePath& branch, const TreePath* page);

// These take a page or a choice.
Result<EventEdit> copy_part(const JsonTree& event, const TreePath& part);
Result<EventEdit> move_part(const JsonTree& event, const TreePath& part, bool is_down);
Result<EventEdit> remove_part(const JsonTree& event, const TreePath& part);

}  // namespace delvewick::designer
