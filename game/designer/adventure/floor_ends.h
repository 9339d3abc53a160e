#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"

// Fits a level to its place among the floors. Each adds what it did to `news`. Stairs with a link are left
// alone.
namespace delvewick::designer {

/// The entrance on depth 1, and up stairs below it.
void fit_way_up(Level& level, std::vector<std::string>& news);

/// The last floor has the goal in place of its down stairs, and any other the reverse.
void fit_goal(Level& level, bool is_last, std::vector<std::string>& news);

}  // namespace delvewick::designer
