#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/designer/story/story_entries.h"

namespace delvewick::designer {

class KnownNames;

enum class OutlineKind : std::uint8_t { section, entry, page, choice, step };

struct OutlineRow {
  OutlineKind kind = OutlineKind::entry;
  /// A section's has no file.
  StoryPlace place;
  int indent = 0;
  /// Before the text, such as the condition of a branch.
  std::string lead;
  std::string text;
  /// After it, such as the page that it links to.
  std::string note;
  /// An event that nothing starts.
  bool is_unplaced = false;
};

/// Each section with its entries, and the parts of the entry that holds `selected`. With a filter, it has the
/// entries and parts whose words contain that.
std::vector<OutlineRow> story_outline(const Adventure& adventure, const KnownNames& known,
                                      const StoryPlace& selected, std::string_view filter = {});

/// The page, choice, step or entry that holds the place, or the nearest that does. Empty if there is none.
StoryPlace part_holding(const Adventure& adventure, const StoryPlace& place);

}  // namespace delvewick::designer
