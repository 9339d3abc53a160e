#pragma once

#include <array>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/story/known_ids.h"

namespace delvewick {
struct Level;
}
namespace delvewick::game {
struct Content;
}

namespace delvewick::designer {

struct Adventure;
struct FlagUses;

/// Where a condition or an action is written, which decides what it may name.
enum class NameScope : std::uint8_t {
  /// A trigger, a gate or a conditional thing. Its conditions read only flags and keys.
  level,
  story,
  /// A quest's `closes_if`, which reads only what the proof follows.
  quest_end,
};

struct KnownName {
  std::string id;
  /// What a list shows, such as an event's title.
  std::string text;
  std::string note;
};

/// All that a form can offer. The story's entries are read from the adventure's documents, so one that is new
/// or not yet valid is here too.
class KnownNames {
 public:
  KnownNames() = default;
  /// `adventure` is null for a lone level. `shown` is its floor number `floor`, counted from 0.
  KnownNames(const game::Content& content, const Adventure* adventure, std::span<const FlagUses> flags,
             const Level& shown, int floor);

  /// A quest step's id is "QUEST.STEP". Bosses are not among the monsters.
  std::span<const KnownName> of(story::IdSort sort) const { return ids_[index_of(sort)]; }
  /// The id itself, with spaces, if it is unknown.
  std::string text_of(story::IdSort sort, std::string_view id) const;

  /// Another floor's own flag has an id such as "lever@2", which `with_settled_flags` makes the adventure's.
  std::span<const KnownName> flags(NameScope scope) const {
    return scope == NameScope::level ? level_flags_ : story_flags_;
  }
  /// Those of the shown floor.
  std::span<const KnownName> keys() const { return keys_; }
  bool has_key(std::string_view name) const;
  /// Whether a flag anywhere has this name, or a key of the shown floor.
  bool is_flag_taken(const std::string& name) const;
  std::string unused_flag() const;
  bool has_adventure() const { return has_adventure_; }

 private:
  std::array<std::vector<KnownName>, count_of<story::IdSort>> ids_;
  std::vector<KnownName> level_flags_;
  std::vector<KnownName> story_flags_;
  std::vector<KnownName> keys_;
  std::set<std::string> flag_names_;
  bool has_adventure_ = false;
};

}  // namespace delvewick::designer
