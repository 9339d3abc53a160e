#pragma once

#include <vector>

#include "engine/raycaster/light_map.h"

namespace delvewick::raycaster {

inline constexpr float eye_height = 0.5F;
/// How far the eye is behind the party, so that the whole wall ahead and both side openings are visible.
inline constexpr float eye_set_back = 2.0F / 3;

struct Camera {
  /// It must be at least a cell inside the grid.
  Vec2 party{};
  /// Radians clockwise from north.
  float angle = 0;
  /// How far down the frame the horizon lies.
  float horizon = 0.41F;
};

/// The party's own light.
struct Torch {
  Vec2 place{};
  float height = 0.62F;
  /// The light's colour at close range.
  Rgb color{1};
  /// The distance at which it fades to nothing. At least 1.
  float reach = 5;
};

/// A picture that stands upright and faces the eye.
struct Sprite {
  const UprightTexture* picture = nullptr;
  Vec2 place{};
  float width = 1;
  float height = 1;
  /// How far its foot is above the floor.
  float lift = 0;
  /// The minimum light on it; 1 makes it fully bright.
  float glow = 0;
  float opacity = 1;
  /// The radius of its shadow on the floor.
  float shadow = 0;
};

/// The glare round a flame or a crystal.
struct Halo {
  Vec2 place{};
  float height = 0.5F;
  float radius = 0.3F;
  Rgb color{};
};

/// The farthest `RenderScene::sight` that fits on a grid.
inline constexpr float longest_sight = grid_reach - 1;

/// All that a renderer needs for one frame.
struct RenderScene {
  RenderGrid grid;
  /// Must have been lit from `grid`.
  LightMap light_map;
  Camera camera;
  Torch torch;
  /// Scales the light map and all that glows.
  float lamp_strength = 1;
  /// Everything fades to black at this distance. At least 1.
  float sight = longest_sight;
  std::vector<Sprite> sprites;
  std::vector<Halo> halos;
};

}  // namespace delvewick::raycaster
