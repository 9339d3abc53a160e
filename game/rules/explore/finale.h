#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// The party has come to a level, or has just taken the goal on it. In the finale this changes the level and
/// maps the way out. Either way it sets the pursuer behind the party, if one is due.
void start_pursuit(Play& play);

/// The party has stepped into a cell, whose roof may be coming down.
void step_under_roof(Play& play);

/// The pursuer's step, at the end of a turn.
void move_pursuer(Play& play);

/// Time has passed in a fight or a camp. The pursuer comes up, but stops short enough to be run from.
void let_pursuer_gain(Play& play, int turns);

/// Whether it is too close for the party to make camp.
bool is_pursuer_near(const State& state);

}  // namespace delvewick::game
