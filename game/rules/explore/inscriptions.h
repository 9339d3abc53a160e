#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Reads the one on the party's cell, if there is one. What it hints at is marked on the map.
void read_inscription_here(Play& play);

}  // namespace delvewick::game
