#pragma once

#include <optional>

#include "engine/dungeon/knowledge.h"

// The signs that hidden things leave for whoever looks. Only the first-person view and the bots may ask: they
// are no part of what the party knows, so maps, prompts and routes must not.
namespace delvewick {

/// The type of the hidden, armed trap whose sign lies on the cell.
std::optional<TrapType> trap_telltale(const Level& level, Cell cell, const Progress& progress,
                                      const Knowledge& knowledge);

/// Whether that side of a cell has the sign of a secret door.
bool has_door_telltale(const Level& level, EdgeId side);

}  // namespace delvewick
