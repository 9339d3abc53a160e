#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/raycaster/texture.h"

namespace delvewick::raycaster {

/// Lengths are in cells. x grows east, y south and z up from the floor that the party walks on.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
/// Linear light. About 1 shows a texture as it was painted, and more fades gently into white.
using Rgb = glm::vec3;

/// What a surface is made of. It does not own its textures.
struct Material {
  /// For walls. It must have a relief map. Its foot is at height 0, and it repeats both ways.
  const UprightTexture* upright = nullptr;
  /// For floors and ceilings. Without one, they are plain `tint`, which is quicker to draw.
  const FlatTexture* flat = nullptr;
  /// The width of one repeat of either texture.
  float size = 1;
  Rgb tint{1};
  /// Scales `tint` in soft patches about a cell wide, which hides the repeats: moss, damp or soot.
  Rgb patches{1};
  /// The strength of whatever glows in the texture.
  float glow = 1;
  /// Light that the whole surface has of its own, as the sky and lava do.
  float emission = 0;
  /// The share of a floor that mirrors what lies beyond it, at the horizon.
  float mirror = 0;
  /// How far a flat texture is moved. Change it with time to make it flow.
  Vec2 shift{};
  /// Whether a flat texture lies east to west.
  bool turned = false;
  /// Takes over on a wall above and below the first repeat, so that a door or a frieze shows once.
  const Material* above = nullptr;

  bool operator==(const Material&) const = default;
};

}  // namespace delvewick::raycaster
