#pragma once

#include "game/content/content.h"

namespace delvewick::game {

/// Has the pictures and sounds that a monster's or an item's `art` names stand in for those that it lacks.
void add_borrowed_art(SearchPath& files, const Content& content);

}  // namespace delvewick::game
