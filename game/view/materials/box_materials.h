#pragma once

#include <vector>

#include "engine/looks/looks.h"
#include "engine/looks/material_look.h"

namespace delvewick::view {

/// What the boxes of a district's props and decor are made of.
std::vector<MaterialLook> box_materials(const Looks& looks, const District& district);

}  // namespace delvewick::view
