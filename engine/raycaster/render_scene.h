#pragma once

#include <optional>
#include <vector>

#include "engine/raycaster/light_map.h"
#include "engine/raycaster/outline_index.h"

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
  /// How far across the frame the way ahead lies.
  float centre = 0.5F;
};

/// An upright picture, lit and fogged like a wall.
struct Sprite {
  const UprightTexture* picture = nullptr;
  Vec2 place{};
  float width = 1;
  float height = 1;
  /// The height of its foot.
  float lift = 0;
  /// If it is fixed, as a window or a banner is: a unit vector along its width. Otherwise it faces the eye.
  std::optional<Vec2> along;
  bool mirrored = false;
  /// Scales the light on it.
  Rgb tint{1};
  /// Light of its own, added to what falls on it.
  Rgb glow{};
  /// A colour laid over its whole shape, as when it is struck.
  Rgb flash{};
  float opacity = 1;
  /// It only adds light, as a shaft or a flame does. `glow` is then all its light.
  bool is_additive = false;
  /// The radius of its shadow, and the height of the floor that it falls on.
  float shadow = 0;
  float ground = 0;
  /// For what the player must read. It keeps its contrast in any light, and is drawn in every column.
  bool is_sharp = false;
  /// Drawn whole, even in the dark or where a wall or a ceiling cuts it: a rank of monsters in a narrow
  /// passage.
  bool is_unclipped = false;
};

/// A soft spot of added light that faces the eye: the glare round a flame, an ember or a speck of dust.
struct Glare {
  Vec3 place{};
  float radius = 0.3F;
  Rgb color{};
  /// Its height over its width.
  float stretch = 1;
};

/// The light and fog of a place.
struct Atmosphere {
  /// It falls more on floors than on ceilings.
  Rgb ambient{};
  /// What is seen through fog keeps `exp(-fog_rate x (distance - 1.5))` of its colour.
  Rgb fog{};
  float fog_rate = 0;
  /// A second fog, which has `mist_rate` at `mist_base` and thins by e for each `mist_height` above that.
  Rgb mist{};
  float mist_rate = 0;
  float mist_base = 0;
  float mist_height = 0.3F;
  /// From 0 to 1: how much the mist gathers in drifting wisps.
  float wisps = 0;
  /// How far ripples move a reflection, as a share of the frame's height.
  float ripple = 0.004F;
  /// The share of light that the frame's corners lose.
  float vignette = 0.45F;
};

/// The farthest `RenderScene::sight` that fits on a grid.
inline constexpr float longest_sight = grid_reach - 1;

/// How many of `RenderScene::moving_lamps` count.
inline constexpr int most_moving_lamps = 4;

/// All that a renderer needs for one frame.
struct RenderScene {
  RenderGrid grid;
  /// Build it again when the grid's outlines or its tiles' rock, heights or darkness change.
  OutlineIndex outline_index;
  /// Light it again after that, and when a door moves or a lamp is added, moved or removed.
  LightMap light_map;
  Camera camera;
  /// The party's torch, and spells. Nothing stops their light.
  std::vector<Lamp> moving_lamps;
  Atmosphere atmosphere;
  /// Scales all light.
  float exposure = 1;
  /// Everything fades into the fog at this distance. At least 1.
  float sight = longest_sight;
  /// Moves the ripples and the mist.
  float seconds = 0;
  /// Where the grid's corner lies in the level, which keeps textures and patches still as the grid moves.
  Vec2 origin{};
  /// Shares columns in a narrow frame too. Without this, a frame made narrower to save time could take
  /// longer.
  bool always_shares_columns = false;
  std::vector<Sprite> sprites;
  std::vector<Glare> glares;
};

}  // namespace delvewick::raycaster
