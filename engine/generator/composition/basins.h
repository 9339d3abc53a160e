#pragma once

#include "engine/generator/composition/hollow.h"

namespace delvewick::generator {

/// Opens a hall's basin, widens it into whatever rock is spare, and adds its focal point and pillars.
void compose_hall(Draft& draft, const LevelSpec& spec, const Site& room, const FocalPoint& focal,
                  Hollow& hollow, Random& random);

}  // namespace delvewick::generator
