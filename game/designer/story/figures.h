#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/looks/looks.h"
#include "game/designer/story/story_entries.h"

// A figure is a trigger's look that stands one picture in the dungeon, as a person or a thing to use.
namespace delvewick::designer {

struct Figure {
  std::string name;
  /// Under art/, such as "props/traveller".
  std::string picture;
  std::string prompt = "Look closer";
  std::string message = "You look closer.";
  int height_percent = 50;
  TriggerEvent event = TriggerEvent::use;
};

void add_figure(Adventure& adventure, const std::string& id, const Figure& figure);

/// The row that the adventure has for a trigger's look.
std::optional<StoryEntry> find_own_look(const Adventure& adventure, std::string_view id);
std::string unused_look_id(const Adventure& adventure, const Looks& looks, std::string_view name);
void add_own_look(Adventure& adventure, const JsonTree& look);

/// The `picture` and the `height` of a look's first piece, as a `Figure` has them. Null if it has no such
/// piece.
JsonTree piece_of_figure(const JsonTree& look);
[[nodiscard]] JsonTree with_piece(const JsonTree& look, const JsonTree& piece);

/// If the event's figure bore the old name of its speaker or its title, it takes the new one, in its prompt
/// too.
[[nodiscard]] Adventure with_figure_renamed(Adventure adventure, const JsonTree& event,
                                            const std::string& from, const std::string& to);

}  // namespace delvewick::designer
