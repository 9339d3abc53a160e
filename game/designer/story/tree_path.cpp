#include "game/designer/story/tree_path.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace delvewick::designer {
namespace {

std::optional<std::size_t> list_place_of(std::string_view step) {
  std::size_t place = 0;
  const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), place);
  return error == std::errc{} && end == step.data() + step.size() ? std::optional{place} : std::nullopt;
}

std::ptrdiff_t offset_within(std::size_t count, std::size_t size) {
  return static_cast<std::ptrdiff_t>(std::min(count, size));
}

}  // namespace

bool TreePath::ends_in_list() const { return !empty() && list_place_of(last()).has_value(); }
std::size_t TreePath::index() const { return list_place_of(last()).value_or(0); }

TreePath TreePath::first(std::size_t count) const {
  return {{steps.begin(), steps.begin() + offset_within(count, size())}};
}

TreePath TreePath::after(std::size_t count) const {
  return {{steps.begin() + offset_within(count, size()), steps.end()}};
}

TreePath TreePath::operator/(std::string_view field) const {
  TreePath longer = *this;
  longer.steps.emplace_back(field);
  return longer;
}

TreePath TreePath::operator/(const TreePath& rest) const {
  TreePath longer = *this;
  longer.steps.insert(longer.steps.end(), rest.steps.begin(), rest.steps.end());
  return longer;
}

JsonTree value_at(const JsonTree& root, const TreePath& path) {
  JsonTree value = root;
  for (const std::string& step : path.steps) {
    const std::vector<JsonTree> items = value.items();
    const std::size_t place = list_place_of(step).value_or(items.size());
    value = place < items.size() ? items[place] : value[step];
  }
  return value;
}

JsonTree with_value_at(const JsonTree& root, const TreePath& path, const JsonTree& value) {
  if (path.empty()) return value;
  const JsonTree owner = value_at(root, path.parent());
  if (!path.ends_in_list()) return with_value_at(root, path.parent(), owner.with(path.last(), value));
  std::vector<JsonTree> items = owner.items();
  if (path.index() >= items.size()) return root;
  if (value.is_null()) {
    items.erase(items.begin() + offset_within(path.index(), items.size()));
  } else {
    items[path.index()] = value;
  }
  return with_value_at(root, path.parent(), items.empty() ? JsonTree{} : JsonTree::of(items));
}

JsonTree with_inserted(const JsonTree& root, const TreePath& path, const JsonTree& value) {
  std::vector<JsonTree> items = value_at(root, path.parent()).items();
  items.insert(items.begin() + offset_within(path.index(), items.size()), value);
  return with_value_at(root, path.parent(), JsonTree::of(items));
}

JsonTree with_swapped(const JsonTree& root, const TreePath& one, const TreePath& other) {
  return with_value_at(with_value_at(root, one, value_at(root, other)), other, value_at(root, one));
}

}  // namespace delvewick::designer
