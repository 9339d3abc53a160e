#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/story/known_ids.h"
#include "game/designer/adventure/adventure.h"

// Finding and renaming an id wherever an adventure uses it: in its floors, its story, its data and its
// settings. Prose is never touched.
namespace delvewick::designer {

struct NameUse {
  /// From 0, or -1 for a use in a document or in the settings.
  int floor = -1;
  Cell cell;
  /// The section and the id of the entry that holds it, such as "events" and "hermit".
  std::string section;
  std::string id;
  /// Such as "the lever at 3,4 on floor 2", or "the event 'The hermit'".
  std::string words;
  /// The side of the cell that a gate is on.
  std::optional<Direction> side;

  bool operator==(const NameUse&) const = default;
};

/// Up to 48 small letters, digits and underscores, as a story asks of its ids and flags.
bool is_plain_id(std::string_view id);

/// One for each place that names it, but for the entry that defines it. A step's id is "QUEST.STEP", and a
/// boss counts as a monster.
std::vector<NameUse> uses_of(const Adventure& adventure, story::IdSort sort, std::string_view id);

/// Renames the entry, if the adventure defines it, and every use. It is refused if `to` is no id, or if the
/// adventure already defines it. For a step, both are "QUEST.STEP" of one quest.
Result<Adventure> with_renamed(Adventure adventure, story::IdSort sort, std::string_view from,
                               std::string_view to);

}  // namespace delvewick::designer
