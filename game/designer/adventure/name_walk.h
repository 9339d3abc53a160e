#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/designer/adventure/name_uses.h"

// One walk over every flag and id that an adventure names. Searches read what it finds, and renames change
// it.
namespace delvewick::designer {

enum class MentionRole : std::uint8_t {
  /// An entry's own id, or a flag among the story's `flags`.
  defines,
  names,
  /// The action `event`.
  starts,
  /// It may turn the flag on.
  sets,
  clears,
  reads,
  may_set,
  /// A puzzle room's flag, which cannot leave its floor.
  solves,
  /// A key on the floor. A condition cannot tell its name from a flag's.
  key,
  lock,
};

constexpr bool names_a_key(MentionRole role) { return role == MentionRole::key || role == MentionRole::lock; }

struct Mention {
  /// Nothing for a flag or a key. A boss counts as a monster.
  std::optional<story::IdSort> sort;
  MentionRole role = MentionRole::names;
  const NameUse& place;
  /// It is in an event or a vault that may name the flags of the level that it is on.
  bool may_be_of_level = false;
};

/// It may change `name`. The walk throws a Failure if a condition cannot hold the new one.
using MentionVisitor = std::function<void(const Mention& mention, std::string& name)>;

/// Gives the changed level, or nothing if no name has changed. `suffix` ends the words of each place.
std::optional<Level> walk_names(const Level& level, int floor, std::string_view suffix,
                                const MentionVisitor& visit);
Adventure walk_names(Adventure adventure, const MentionVisitor& visit);

bool is_story_document(std::string_view name);
/// The sort of the ids that a section of a story or of data defines.
std::optional<story::IdSort> sort_of_section(std::string_view section);
/// Its title, its name or the start of its text, or else its id.
std::string title_of_entry(const JsonTree& entry);
/// Nothing if the entry of a `do` has none.
std::optional<TriggerVerb> verb_of(const JsonTree& action);

/// "lever", or "hidden trigger".
std::string trigger_noun(std::span<const Trigger> place);

}  // namespace delvewick::designer
