#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/story/known_ids.h"
#include "game/designer/adventure/adventure.h"
#include "game/designer/story/tree_path.h"

// The entries of an adventure's story files: finding, adding and copying them.
namespace delvewick::designer {

struct StorySection {
  std::string_view key;
  std::string_view title;
  /// What one entry is called.
  std::string_view noun;
  /// The field that a list shows.
  std::string_view name_field;
  /// Not set if nothing can refer to its entries.
  std::optional<story::IdSort> sort;
  /// It holds lines with no ids, so all of a file's count as one entry.
  bool is_lines = false;
};

/// In the order of the outline.
std::span<const StorySection> story_sections();
/// Null if there is none.
const StorySection* find_story_section(std::string_view key);

/// A value in one of the adventure's documents.
struct StoryPlace {
  std::string file;
  TreePath path;

  std::string_view section() const { return path.empty() ? std::string_view{} : path.steps.front(); }
  /// The entry that holds it, and the way from there.
  StoryPlace entry() const { return {file, path.first(2)}; }
  TreePath within_entry() const { return path.after(2); }
  StoryPlace operator/(const TreePath& rest) const { return {file, path / rest}; }
  auto operator<=>(const StoryPlace&) const = default;
};

JsonTree value_at(const Adventure& adventure, const StoryPlace& place);
[[nodiscard]] Adventure with_value_at(Adventure adventure, const StoryPlace& place, const JsonTree& value);

bool is_story_file(std::string_view name);

struct StoryEntry {
  StoryPlace place;
  JsonTree value;
};

/// Those of every story file, in the order in which the game reads them.
std::vector<StoryEntry> story_entries(const Adventure& adventure, std::string_view section);
std::optional<StoryEntry> find_story_entry(const Adventure& adventure, std::string_view section,
                                           std::string_view id);
/// Its title or name, or else how its words begin, or else its id.
std::string title_of_entry(const StorySection& section, const JsonTree& entry);
/// A text, or the last of a list of them, on one short line.
std::string start_of_words(const JsonTree& text);

/// Adds it to the main story file, which is made if need be. A line joins the others of its section.
StoryPlace add_story_entry(Adventure& adventure, std::string_view section, const JsonTree& entry);
/// The copy follows the entry or the quest's step, with an id of its own.
StoryPlace copy_story_entry(Adventure& adventure, const StoryPlace& place);

/// An id from these words that none of the entries has.
std::string id_among(std::span<const JsonTree> entries, std::string_view words, std::string_view fallback);

}  // namespace delvewick::designer
