#pragma once

#include <string>
#include <vector>

#include "engine/generator/draft/axis.h"
#include "engine/generator/furnishing.h"

namespace delvewick::generator {

/// Whatever the dressing shows that should be hidden, and whatever it has left without its wall.
std::vector<std::string> dressing_faults(const Level& level);

/// The rules of composition that the level breaks at its arrival, and in its lair.
std::vector<std::string> composition_faults(const Level& level, const Furnishing& furnishing);

/// The view from each door into a room, secret doors apart.
std::vector<RoomAxis> views_from_doors(const Level& level);
RoomAxis view_on_arrival(const Level& level);

/// The prop is in sight, and at most 15 degrees from the middle of the view.
bool is_ahead(const Level& level, const RoomAxis& view, const Prop& prop);

}  // namespace delvewick::generator
