#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/designer/story/tree_path.h"

// The shape of an event as its file has it. Paths lead from the event. A slot is a `then`, an `else` or a
// `lost`, and holds branches: pages written in place, or links, which are the ids of pages.
namespace delvewick::designer {

/// In the order of `StoryEvent::pages`. An event with no list of pages is its own first, with an empty path.
std::vector<TreePath> pages_of(const JsonTree& event);
/// Those of a page and of its choices, in the order in which the reader takes them, filled or not.
std::vector<TreePath> slots_of(const JsonTree& event, const TreePath& page);
std::vector<TreePath> branches_in(const JsonTree& event, const TreePath& slot);

/// The page that a branch is or links to.
std::optional<TreePath> page_of_branch(const JsonTree& event, const TreePath& branch);
/// The listed page that follows this one with nothing to say so.
std::optional<TreePath> page_run_on_to(const JsonTree& event, const TreePath& page);

inline bool is_listed_page(const TreePath& path) { return path.size() == 2 && path.steps.front() == "pages"; }
inline bool is_choice_path(const TreePath& path) { return path.parent().last() == "choices"; }
bool has_fight(const JsonTree& page);

/// How its words begin, or what it does if it has none.
std::string title_of_page(const JsonTree& page);

}  // namespace delvewick::designer
