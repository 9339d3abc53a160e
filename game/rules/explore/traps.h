#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

inline TrapId id_of(TrapType type) { return {std::string{name_of(type)}}; }

/// An armed trap that the party does not know of, or null.
const Trap* hidden_trap(const LevelState& here, Cell cell);
/// The cell, here or ahead, of an armed trap that it does know of.
std::optional<Cell> known_trap_in_reach(const State& state);

/// Does what a trap of any sort does. One that strikes a single hero strikes `victim`, or else anyone.
void spring_trap(Play& play, const TrapId& id, std::optional<int> victim);
/// The one who does delicate work: the best thief, or else the nimblest who is standing.
int best_disarmer(Situation situation);
/// Returns whether the trap was disarmed, and if so gives the experience.
bool try_to_disarm(Play& play, const TrapId& id);

/// The party has stepped onto its cell, which may have a trap or the theme's hazard.
/// A pit with a link takes only a party that has walked onto it.
void step_on_trap(Play& play, bool is_teleported);
void drop_down_pit(Play& play, FloorLink link);
void step_on_hazard(Play& play);

}  // namespace delvewick::game
