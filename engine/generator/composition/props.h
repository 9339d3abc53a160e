#pragma once

#include <optional>

#include "engine/generator/draft/draft.h"

// Adding one prop or light to the level.
namespace delvewick::generator {

void add_light(Draft& draft, const Light& light);

/// Adds the prop and its light, if it has one. It takes the wall at `side`, but leaves the cell free.
void add_prop(Draft& draft, Cell cell, const PropKind& kind, std::optional<Direction> side);

/// Adds a prop that takes the cell. It stands against a wall if `by_wall` is set and the cell has a bare one.
void place_prop(Draft& draft, Cell cell, const PropKind& kind, bool by_wall, Random& random);

/// Whether it is a floor cell's plain wall, with nothing on it.
bool can_hang(const Draft& draft, EdgeId wall);

}  // namespace delvewick::generator
