#pragma once

#include "game/rules/model/situation.h"

namespace delvewick::game {

/// Whether Use would work a trigger for a party that stood on this cell and faced this side.
bool has_usable_trigger(Situation situation, EdgeId side);

}  // namespace delvewick::game
