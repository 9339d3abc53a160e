#pragma once

#include <optional>

#include "engine/core/names.h"
#include "engine/dungeon/scenery.h"

namespace delvewick::view {

/// The textures that every theme has.
enum class Surface : std::uint8_t {
  wall_1,
  wall_2,
  wall_3,
  wall_4,
  decor_1,
  decor_2,
  decor_3,
  post,
  doorway,
  archway,
  door_closed,
  door_locked,
  door_open,
  door_broken,
  gate,
  floor_1,
  floor_2,
  ceiling,
};
constexpr auto names_of(Surface) {
  return names("wall_1", "wall_2", "wall_3", "wall_4", "decor_1", "decor_2", "decor_3", "post", "doorway",
               "archway", "door_closed", "door_locked", "door_open", "door_broken", "gate", "floor_1",
               "floor_2", "ceiling");
}

constexpr bool is_landmark(Surface surface) {
  return surface == Surface::decor_1 || surface == Surface::decor_2 || surface == Surface::decor_3;
}

/// The wall texture that a prop stands for, if it is a landmark and not a sprite.
inline std::optional<Surface> landmark_of(const Prop& prop) {
  for (const Surface surface : {Surface::decor_1, Surface::decor_2, Surface::decor_3}) {
    if (prop.type == name_of(surface)) return surface;
  }
  return std::nullopt;
}

}  // namespace delvewick::view
