#pragma once

#include <string>

#include "game/designer/adventure/adventure.h"

namespace delvewick::designer {

/// An adventure of one floor, which is given the entrance and the goal.
Adventure new_adventure(const std::string& title, AnnotatedLevel first_floor);

}  // namespace delvewick::designer
