#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json_tree.h"

namespace delvewick::designer {

/// The way from a JSON value to one within it. Each step is a field's name, or a place in a list in digits.
struct TreePath {
  std::vector<std::string> steps;

  bool empty() const { return steps.empty(); }
  std::size_t size() const { return steps.size(); }
  /// Empty if there is no step.
  std::string_view last() const { return empty() ? std::string_view{} : steps.back(); }
  /// Whether the last step is into a list, and to which place.
  bool ends_in_list() const;
  std::size_t index() const;

  TreePath first(std::size_t count) const;
  TreePath after(std::size_t count) const;
  TreePath parent() const { return first(empty() ? 0 : size() - 1); }
  bool starts_with(const TreePath& start) const { return first(start.size()) == start; }

  TreePath operator/(std::string_view field) const;
  TreePath operator/(std::size_t index) const { return *this / std::to_string(index); }
  TreePath operator/(const TreePath& rest) const;
  auto operator<=>(const TreePath&) const = default;
};

/// Null if nothing is there.
JsonTree value_at(const JsonTree& root, const TreePath& path);
/// Null removes the field, or the list's item. A field that this leaves with an empty list goes too.
[[nodiscard]] JsonTree with_value_at(const JsonTree& root, const TreePath& path, const JsonTree& value);
/// Puts it into a list, so that `path` leads to it.
[[nodiscard]] JsonTree with_inserted(const JsonTree& root, const TreePath& path, const JsonTree& value);
/// Exchanges two values, of which neither holds the other.
[[nodiscard]] JsonTree with_swapped(const JsonTree& root, const TreePath& one, const TreePath& other);

}  // namespace delvewick::designer
