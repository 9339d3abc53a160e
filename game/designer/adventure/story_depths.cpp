#include "game/designer/adventure/story_depths.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "engine/core/text.h"

namespace delvewick::designer {
namespace {

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '.';
}

class DepthRenumbering {
 public:
  DepthRenumbering(const std::vector<int>& moved, int floors) : moved_{moved}, floors_{floors} {}

  JsonTree entry(JsonTree entry) {
    for (const char* field : {"depth", "depths"}) {
      if (const JsonTree depths = entry[field]; !depths.is_null()) entry = entry.with(field, span(depths));
    }
    return conditions_in(entry);
  }

  /// Whether a floor that is gone has been named since the last call.
  bool take_loss() { return std::exchange(has_lost_, false); }

 private:
  bool is_floor(int depth) const { return depth >= 1 && depth <= std::ssize(moved_); }

  int depth(int old) {
    if (!is_floor(old)) return old;
    if (moved_[old - 1] != 0) return moved_[old - 1];
    has_lost_ = true;
    return std::min(old, floors_);
  }

  JsonTree span(const JsonTree& old) {
    const std::vector<JsonTree> ends = old.items();
    if (ends.size() != 2) return is_floor(old.int_or(0)) ? JsonTree{depth(old.int_or(0))} : old;
    const int first = ends[0].int_or(0);
    const int last = ends[1].int_or(0);
    std::vector<int> kept;
    for (int each = std::max(first, 1); each <= last && is_floor(each); ++each) {
      if (moved_[each - 1] != 0) kept.push_back(moved_[each - 1]);
    }
    if (kept.empty()) kept.push_back(depth(first));
    const auto [least, most] = std::ranges::minmax(kept);
    return JsonTree::of({first < 1 ? first : least, is_floor(last) ? most : std::max(last, most)});
  }

  std::string condition(std::string text) {
    for (std::size_t start = 0; start < text.size();) {
      std::size_t end = start;
      while (end < text.size() && is_name_letter(text[end])) ++end;
      const std::string name = plain_name(text.substr(start, end - start));
      start = end + 1;
      if (name != "depth" && name != "deepest") continue;
      const std::size_t digits = std::min(text.find_first_not_of(" <>=!", end), text.size());
      int old = 0;
      const char* first = text.data() + digits;
      const char* after = std::from_chars(first, text.data() + text.size(), old).ptr;
      if (is_floor(old))
        text.replace(digits, static_cast<std::size_t>(after - first), std::to_string(depth(old)));
    }
    return text;
  }

  JsonTree conditions_in(JsonTree node) {
    if (node.is_list()) {
      std::vector<JsonTree> items = node.items();
      for (JsonTree& item : items) item = conditions_in(item);
      return JsonTree::of(items);
    }
    for (const std::string& field : node.fields()) {
      const JsonTree old = node[field];
      const bool is_condition = old.is_text() && (field == "if" || field == "closes_if" || field == "clue");
      const JsonTree value = is_condition ? JsonTree{condition(old.text_or())} : conditions_in(old);
      if (value != old) node = node.with(field, value);
    }
    return node;
  }

  const std::vector<int>& moved_;
  int floors_;
  bool has_lost_ = false;
};

JsonTree renumbered_section(const JsonTree& list, const std::string& section, DepthRenumbering& renumbering,
                            std::vector<LevelChange>& changes) {
  std::vector<JsonTree> entries = list.items();
  for (JsonTree& entry : entries) {
    const JsonTree old = std::exchange(entry, renumbering.entry(entry));
    const std::string name =
        fmt::format("'{}' among the {}", old["id"].text_or(old["text"].text_or()), section);
    if (renumbering.take_loss()) {
      changes.push_back(
          {ChangeKind::changed, name + " named the floor that is gone, and names the one in its place"});
    } else if (entry != old) {
      changes.push_back({ChangeKind::changed, name + " follows its floor"});
    }
  }
  return JsonTree::of(entries);
}

}  // namespace

void follow_story_depths(Adventure& adventure, const std::vector<int>& moved,
                         std::vector<LevelChange>& changes) {
  DepthRenumbering renumbering{moved, static_cast<int>(adventure.floors.size())};
  for (auto& [name, document] : adventure.documents) {
    if (!name.starts_with("story/")) continue;
    for (const std::string& section : document.fields()) {
      const JsonTree old = document[section];
      if (!old.is_list()) continue;
      if (const JsonTree list = renumbered_section(old, section, renumbering, changes); list != old)
        document = document.with(section, list);
    }
  }
}

}  // namespace delvewick::designer
