#include "game/view/sprite_placement.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "game/view/appearance.h"
#include "game/view/level_geometry.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Sprite;
using raycaster::Vec2;

constexpr float lamp_power = 1.7F;
constexpr float halo_power = 0.5F;
constexpr float tallest_sprite = 0.99F;
// Things on the party's own cell are drawn this far ahead, because underfoot they would be out of view.
constexpr float own_cell_offset = 0.36F;
constexpr float tallest_underfoot = 0.47F;
constexpr float off_the_floor = 0.35F;

Rgb light_of(Color color) { return Rgb{color.red, color.green, color.blue} / 255.0F; }

Vec2 spot_in(Cell tile, std::optional<Direction> side, float from_wall) {
  return raycaster::middle_of(tile) + (side ? raycaster::vector_of(*side) * (0.5F - from_wall) : Vec2{});
}

Sprite sprite_of(const TrimmedSprite& trimmed_sprite, Vec2 place, float wanted_scale = 1) {
  const float scale =
      std::min(tallest_sprite / std::max(trimmed_sprite.lift + trimmed_sprite.height, trimmed_sprite.height),
               wanted_scale);
  return {.picture = &trimmed_sprite.texture,
          .place = place,
          .width = trimmed_sprite.width * scale,
          .height = trimmed_sprite.height * scale,
          .lift = trimmed_sprite.lift * scale,
          .shadow = std::min(0.62F * trimmed_sprite.width * scale, 0.45F)};
}

struct SpritePlacer {
  const ViewInput& input;
  const GridWindow& window;
  TextureCache& texture_cache;
  raycaster::RenderScene& scene;
  std::vector<raycaster::Lamp>& lamps;

  void add_lamp(Vec2 place, Color color, float radius) const {
    // Nudge the lamp off the grid's diagonals, where light could leak between two walls that meet. Squaring
    // the colour saturates it, so that its hue shows beside the torch.
    lamps.push_back({place + Vec2{0.013F, 0.007F}, light_of(color) * light_of(color) * lamp_power, radius});
  }

  void add_halo(const Sprite& source, Color color, Cell cell) const {
    const float waver = flicker_at(input, static_cast<float>(cell.x * 7 + cell.y * 3));
    scene.halos.push_back({.place = source.place,
                           .height = source.lift + 0.72F * source.height,
                           .radius = 0.34F * waver,
                           .color = light_of(color) * (halo_power * waver * waver * source.opacity)});
  }

  Vec2 forward() const { return {std::sin(scene.camera.angle), -std::cos(scene.camera.angle)}; }
  /// How close the party is: 0 a whole cell away, and 1 when it stands there.
  float closeness_to_party(Vec2 place) const {
    return std::max(1 - glm::distance(place, scene.camera.party), 0.0F);
  }

  // What shares the party's cell must not hide the view. A low thing slides ahead; a tall one fades
  // out, unless it stands at the wall ahead.
  void keep_view_clear(const Appearance& appearance, Cell tile, Sprite& sprite) const {
    const float shared = closeness_to_party(raycaster::middle_of(tile));
    if (appearance.side) {
      const float ahead =
          std::clamp(1.4F * glm::dot(raycaster::vector_of(*appearance.side), forward()), 0.0F, 1.0F);
      sprite.opacity = 1 - shared * (1 - ahead);
    } else {
      sprite.place += forward() * std::max(own_cell_offset * shared, appearance.beyond);
      if (sprite.lift + sprite.height > tallest_underfoot) sprite.opacity = 1 - shared;
    }
  }

  std::optional<Sprite> add_sprite(const Appearance& appearance, Cell tile) const {
    const TrimmedSprite* trimmed_sprite = texture_cache.sprite("props", appearance.name, appearance.variant);
    if (!trimmed_sprite) return std::nullopt;
    const float from_wall = std::clamp(appearance.scale * trimmed_sprite->width / 2, 0.06F, 0.25F);
    Sprite sprite = sprite_of(*trimmed_sprite, spot_in(tile, appearance.side, from_wall), appearance.scale);
    sprite.glow = appearance.glow;
    if (appearance.hung_at) {
      sprite.lift = *appearance.hung_at - sprite.height / 2;
    } else {
      keep_view_clear(appearance, tile, sprite);
    }
    if (sprite.lift > off_the_floor) sprite.shadow = 0;
    if (sprite.opacity == 0) return std::nullopt;
    return scene.sprites.emplace_back(sprite);
  }

  /// The sprite, with any light that it sheds.
  std::optional<Sprite> add_lit_sprite(const std::optional<Appearance>& appearance, Cell cell,
                                       Cell tile) const {
    if (!appearance) return std::nullopt;
    const auto sprite = add_sprite(*appearance, tile);
    if (!appearance->shine) return sprite;
    add_lamp(raycaster::middle_of(tile), *appearance->shine, 2.0F);
    if (sprite && appearance->glow == 1) add_halo(*sprite, *appearance->shine, cell);
    return sprite;
  }

  void add(const Feature& feature, Cell tile) const {
    add_lit_sprite(appearance_of(feature, input), feature.cell, tile);
  }

  // A prop at the same place as a light is drawn as that light's source.
  void add(const Prop& prop, Cell tile) const {
    if (landmark_of(prop)) return;
    const std::vector<Light>& lights = input.level.lights;
    const auto own = std::ranges::find_if(
        lights, [&](const Light& light) { return light.cell == prop.cell && light.side == prop.side; });
    std::optional<Appearance> appearance = appearance_of(prop, input);
    if (appearance && own != lights.end()) {
      appearance->glow = 1;
      appearance->shine.reset();
    }
    const auto sprite = add_lit_sprite(appearance, prop.cell, tile);
    if (sprite && own != lights.end()) add_halo(*sprite, own->color, prop.cell);
  }

  void add(const Light& light, Cell tile) const {
    add_lamp(spot_in(tile, light.side, 0.2F), light.color, static_cast<float>(light.radius) + 0.6F);
  }

  void add(const Trigger& trigger, Cell tile) const {
    // One that hangs on a wall casts no shadow on the floor.
    if (add_lit_sprite(appearance_of(trigger, input), trigger.cell, tile) && trigger.side)
      scene.sprites.back().shadow = 0;
  }

  void add(const FloorItem& item, Cell tile) const { add_sprite(appearance_of(item), tile); }

  void add(const MonsterSprite& figure) const {
    const Vec2 place{figure.x, figure.y};
    const Cell cell = raycaster::cell_at(place);
    window.for_each_tile(cell, [&](Cell tile) {
      const TrimmedSprite& trimmed_sprite = texture_cache.monster(figure.monster, figure.pose);
      Sprite& sprite =
          scene.sprites.emplace_back(sprite_of(trimmed_sprite, place + raycaster::corner_of(tile - cell)));
      sprite.opacity = 1 - closeness_to_party(sprite.place);
    });
  }

  template <class Things>
  void add_all(const Things& things) const {
    for (const auto& thing : things) window.for_each_tile(thing.cell, [&](Cell tile) { add(thing, tile); });
  }
};

}  // namespace

void place_sprites(const ViewInput& input, const GridWindow& window, TextureCache& texture_cache,
                   raycaster::RenderScene& scene, std::vector<raycaster::Lamp>& lamps) {
  scene.sprites.clear();
  scene.halos.clear();
  lamps.clear();
  const SpritePlacer placer{input, window, texture_cache, scene, lamps};
  // Among sprites at the same depth, the one added later is drawn in front.
  placer.add_all(input.level.props);
  placer.add_all(input.level.triggers);
  placer.add_all(input.level.features);
  placer.add_all(input.level.items);
  placer.add_all(input.level.lights);
  for (const MonsterSprite& figure : input.figures) placer.add(figure);
}

float flicker_at(const ViewInput& input, float phase) {
  if (!input.options.flicker) return 1;
  const auto wave = [&](double speed) {
    return static_cast<float>(std::sin(speed * (input.seconds + phase)));
  };
  return 1 + 0.03F * wave(5.3) + 0.022F * wave(11.9) + 0.014F * wave(23.7);
}

}  // namespace delvewick::view
