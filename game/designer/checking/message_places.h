#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/designer/adventure/adventure.h"
#include "game/designer/adventure/place.h"

// Where in an adventure a message points. The loaders name a file and a path in it, and the checks an id.
namespace delvewick::designer {

struct PlacedMessage {
  /// With the entry's or the floor's name in place of the file and the path, if those were found.
  std::string words;
  std::optional<AdventurePlace> place;
};

PlacedMessage place_message(const Adventure& adventure, std::string_view message);

/// Nothing unless the adventure itself defines the entry.
std::optional<AdventurePlace> place_of_entry(const Adventure& adventure, std::string_view section,
                                             std::string_view id);

}  // namespace delvewick::designer
