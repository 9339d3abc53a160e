#pragma once

#include "engine/looks/looks.h"

namespace delvewick {

/// The district that is painted on the cell, if it is known, and otherwise `district_of` the level. It may be
/// of another theme than the level.
const District& district_of_cell(const Looks& looks, const Level& level, Cell cell);

}  // namespace delvewick
