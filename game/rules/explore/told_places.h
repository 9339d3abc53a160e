#pragma once

#include <string_view>

#include "game/rules/model/play.h"

// The places that the journal marks on the map. A subject is one of `mark_subjects`.
namespace delvewick::game {

/// On the party's level. A place is marked only once a run.
void mark_place(Play& play, Cell cell, std::string_view subject);
/// Does nothing if the level has none.
void mark_nearest(Play& play, std::string_view subject);
void forget_place_reached(State& state);

}  // namespace delvewick::game
