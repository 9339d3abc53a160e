#pragma once

#include <string>
#include <vector>

#include "game/designer/adventure/adventure.h"

namespace delvewick::designer {

/// An adventure of one floor, which is given the entrance and the goal.
Adventure new_adventure(const std::string& title, AnnotatedLevel first_floor);

/// The same for at least one floor, whose links count from depth 1.
Result<Adventure> adventure_of_floors(const std::string& title, std::vector<AnnotatedLevel> designs);

}  // namespace delvewick::designer
