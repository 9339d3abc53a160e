#pragma once

#include <array>

#include "engine/core/image.h"
#include "game/content/enum_sets.h"

namespace delvewick::designer {

enum class Layer : std::uint8_t {
  rooms,
  room_graph,
  route,
  links,
  teleporters,
  secrets,
  traps,
  zones,
  monsters,
  light
};
constexpr auto names_of(Layer) {
  return names("Rooms", "Tree and loops", "Solver's route", "Keys and switches", "Teleporters", "Secrets",
               "Traps", "Danger zones", "Monsters", "Light");
}

using Layers = game::EnumSet<Layer>;

inline constexpr Layers usual_layers{Layer::links, Layer::teleporters, Layer::secrets, Layer::traps,
                                     Layer::monsters};

namespace map_colors {
inline constexpr Color backdrop = rgb(0x121016);
inline constexpr Color rock = rgb(0x2a2531);
inline constexpr Color room = rgb(0xefe7d2);
inline constexpr Color passage = rgb(0xc9bfa8);
inline constexpr Color room_outline = rgb(0xd89018);
inline constexpr Color tree = rgb(0x108848);
inline constexpr Color loop = rgb(0xe05810);
inline constexpr Color route = rgb(0x1878e8);
inline constexpr Color teleport = rgb(0xb860f0);
inline constexpr Color danger = rgb(0xe03020);
inline constexpr Color addition = rgb(0x30c060);
inline constexpr Color fault = rgb(0xff3830);
/// Tints for a level's painted districts.
inline constexpr std::array districts{rgb(0x30a0e0), rgb(0x58c030), rgb(0xe058c0)};
inline constexpr Color party = rgb(0xffd020);
}  // namespace map_colors

}  // namespace delvewick::designer
