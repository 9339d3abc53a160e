#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/story/known_ids.h"
#include "game/content/content.h"
#include "game/designer/adventure/adventure.h"

// The monsters and items that an adventure adds, as entries of its `data` files.
namespace delvewick::designer {

enum class ThingSort : std::uint8_t { monster, item };
/// The sections of a content file.
constexpr auto names_of(ThingSort) { return names("monsters", "items"); }

constexpr story::IdSort id_sort_of(ThingSort sort) {
  return sort == ThingSort::monster ? story::IdSort::monster : story::IdSort::item;
}

std::vector<JsonTree> own_things(const Adventure& adventure, ThingSort sort);
/// Null if it has none with that id.
JsonTree own_thing(const Adventure& adventure, ThingSort sort, std::string_view id);
/// The entries of the game and its mods, which can be copied.
std::vector<JsonTree> standard_things(const game::Content& standard, ThingSort sort);

/// Replaces the entry with that id, or adds it. A monster's groups on the floors take its level and rank.
[[nodiscard]] Adventure with_thing(Adventure adventure, ThingSort sort, const JsonTree& entry);
/// Removes the entry, and the pictures and sounds that only it has.
[[nodiscard]] Adventure without_thing(Adventure adventure, ThingSort sort, const std::string& id);

/// An id from that name which no monster, or no item, has.
std::string free_thing_id(const Adventure& adventure, const game::Content& standard, ThingSort sort,
                          std::string_view name);
/// A copy that borrows the original's pictures and sounds, and turns up only where it is put.
JsonTree copy_of_thing(const Adventure& adventure, const game::Content& standard, ThingSort sort,
                       const JsonTree& original);
/// Changes the id in the entry, in its uses, in its files' names and in the `art` of its copies.
Result<Adventure> with_thing_renamed(Adventure adventure, ThingSort sort, const std::string& from,
                                     const std::string& to);

/// The names that its own pictures and sounds would have, pictures first.
std::vector<std::string> media_names_of(ThingSort sort, const std::string& id);

/// Makes the goal a new item of the adventure's own.
[[nodiscard]] Adventure with_own_goal(Adventure adventure);

}  // namespace delvewick::designer
