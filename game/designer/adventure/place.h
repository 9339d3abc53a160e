#pragma once

#include <optional>
#include <string>

#include "engine/core/geometry.h"
#include "engine/core/names.h"

namespace delvewick::designer {

enum class Page : std::uint8_t { floors, adventure, story, things, flags, playtest };
constexpr auto names_of(Page) {
  return names("Floors", "Adventure", "Story", "Monsters and items", "Flags", "Playtest");
}

/// Somewhere in an adventure: an entry of a page, or a cell of a floor.
struct AdventurePlace {
  Page page = Page::floors;
  /// The list that holds the entry, as its file names it: "monsters" or "events".
  std::string section;
  std::string id;
  /// From 0.
  std::optional<std::size_t> floor;
  std::optional<Cell> cell;

  bool operator==(const AdventurePlace&) const = default;
};

}  // namespace delvewick::designer
