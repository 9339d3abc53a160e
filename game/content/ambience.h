#pragma once

#include <string>

#include "game/content/content.h"

namespace delvewick::game {

/// The name of the loop in sound/ambience that is heard on a level of that theme in that district: the one
/// that the district names, else the one with its id, else the theme's. A pack that changes a theme's loop is
/// heard in all of the game's own districts of that theme.
std::string ambience_of(const Content& content, const std::string& theme, const District& district);

/// That of the cell's district.
std::string ambience_at(const Content& content, const Level& level, Cell cell);

}  // namespace delvewick::game
