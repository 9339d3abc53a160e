#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/raycaster/render_scene.h"
#include "game/view/input/light_color.h"
#include "game/view/input/view_input.h"
#include "game/view/stage/figure_size.h"

namespace delvewick::view {

class TextureCache;

using raycaster::Rgb;
using raycaster::Vec2;
using raycaster::Vec3;

/// A monster or a prop that is staged. No scenery hides it.
struct Actor {
  /// The picture art/monsters/NAME_POSE.png, or with no pose art/props/NAME.png.
  std::string_view name;
  std::string_view pose = "idle";
  Vec2 place{};
  /// How far it is lifted off the floor.
  float hover = 0;
  /// Across and up.
  Vec2 scale{1};
  bool mirrored = false;
  Rgb tint{1};
  /// Its own light, which keeps it clear wherever it stands.
  Rgb glow{0.3F};
  Rgb flash{};
  /// The light of a line round its shape.
  Rgb outline{};
  /// The light on its upper edge, while it has no outline.
  Rgb rim{};
  float opacity = 1;
};

/// What a fight or a high point adds to the view. Its places are the level's.
struct Spectacle {
  std::vector<Actor> actors;
  /// The first three count.
  std::vector<raycaster::Lamp> lamps;
  /// A further lamp, if there is room for it. Its colour is scaled by the hue of the room's fog.
  std::optional<raycaster::Lamp> backdrop;
  /// One of the lamps is behind a boss, so no backdrop is needed.
  bool has_back_light = false;
  std::vector<raycaster::Glare> glares;
  /// Scales all light.
  float exposure = 1;
  /// Scales the room's lamps, its air and the party's torch, but not these lamps or what glows.
  float room_light = 1;
};

FigureSize size_of(std::string_view monster, TextureCache& texture_cache);

/// Adds the input's spectacle, if it has one, to a scene that is otherwise complete.
void add_spectacle(const ViewInput& input, TextureCache& texture_cache, raycaster::RenderScene& scene);

}  // namespace delvewick::view
