#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/dungeon/level.h"
#include "engine/looks/looks.h"

namespace delvewick {

struct TextMapStyle {
  /// Box-drawing walls in UTF-8; otherwise `-` and `|`.
  bool box_walls = false;
  /// A secret door is `#` for designers, and otherwise a wall.
  bool show_secrets = true;
  std::optional<Cell> party;
  /// The symbols of a game's monsters and items, by type. Without them a monster is its initial, and an
  /// item other than gold is `*`.
  std::function<char(std::string_view)> monster_symbol;
  std::function<char(std::string_view)> item_symbol;
};

/// Cell x,y is at column 2x+1 of line 2y+1, with its edges around it.
std::string text_map(const Level& level, const Looks& looks, const TextMapStyle& style = {});

}  // namespace delvewick
