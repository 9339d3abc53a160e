#include "game/view/dressing.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "game/view/architecture.h"
#include "game/view/looks.h"

namespace delvewick::view {
namespace {

using raycaster::Point;
using raycaster::Rgb;
using raycaster::Sprite;

constexpr float lamp_power = 1.7F;
constexpr float halo_power = 0.5F;
constexpr float tallest_sprite = 0.99F;
// How far ahead of the party the things on its own cell are shown, where they would be underfoot.
constexpr float held_out = 0.36F;
constexpr float tallest_underfoot = 0.47F;
constexpr float off_the_floor = 0.35F;

Rgb light_of(Color color) { return Rgb{color.red, color.green, color.blue} / 255.0F; }

Point spot_in(Cell tile, std::optional<Direction> side, float from_wall) {
  return raycaster::middle_of(tile) + (side ? raycaster::vector_of(*side) * (0.5F - from_wall) : Point{});
}

Sprite sprite_of(const Cutting& cutting, Point place, float wanted_scale = 1) {
  const float scale =
      std::min(tallest_sprite / std::max(cutting.lift + cutting.height, cutting.height), wanted_scale);
  return {.picture = &cutting.texture,
          .place = place,
          .width = cutting.width * scale,
          .height = cutting.height * scale,
          .lift = cutting.lift * scale,
          .shadow = std::min(0.62F * cutting.width * scale, 0.45F)};
}

struct Dresser {
  const Moment& moment;
  const StageWindow& window;
  Gallery& gallery;
  raycaster::Scene& scene;
  std::vector<raycaster::Lamp>& lamps;

  void add_lamp(Point place, Color color, float radius) const {
    // Off the grid's diagonals, where light could slip between two walls that meet. Squaring the
    // colour deepens it, so that its hue survives beside the torch.
    lamps.push_back({place + Point{0.013F, 0.007F}, light_of(color) * light_of(color) * lamp_power, radius});
  }

  void add_halo(const Sprite& source, Color color, Cell cell) const {
    const float waver = flicker_at(moment, static_cast<float>(cell.x * 7 + cell.y * 3));
    scene.halos.push_back({.place = source.place,
                           .height = source.lift + 0.72F * source.height,
                           .radius = 0.34F * waver,
                           .color = light_of(color) * (halo_power * waver * waver * source.opacity)});
  }

  Point forward() const { return {std::sin(scene.camera.angle), -std::cos(scene.camera.angle)}; }
  /// From 0, a whole cell away, to 1 when the party stands there.
  float sharing(Point place) const { return std::max(1 - glm::distance(place, scene.camera.party), 0.0F); }

  // What shares the party's cell must not hide the view. A low thing slides ahead; a tall one fades
  // out, unless it stands at the wall ahead.
  void make_way(const Look& look, Cell tile, Sprite& sprite) const {
    const float shared = sharing(raycaster::middle_of(tile));
    if (look.side) {
      const float ahead =
          std::clamp(1.4F * glm::dot(raycaster::vector_of(*look.side), forward()), 0.0F, 1.0F);
      sprite.opacity = 1 - shared * (1 - ahead);
    } else {
      sprite.place += forward() * std::max(held_out * shared, look.beyond);
      if (sprite.lift + sprite.height > tallest_underfoot) sprite.opacity = 1 - shared;
    }
  }

  std::optional<Sprite> add_sprite(const Look& look, Cell tile) const {
    const Cutting* cutting = gallery.sprite("props", look.name, look.variant);
    if (!cutting) return std::nullopt;
    const float from_wall = std::clamp(look.scale * cutting->width / 2, 0.06F, 0.25F);
    Sprite sprite = sprite_of(*cutting, spot_in(tile, look.side, from_wall), look.scale);
    sprite.glow = look.glow;
    if (look.hung_at) {
      sprite.lift = *look.hung_at - sprite.height / 2;
    } else {
      make_way(look, tile, sprite);
    }
    if (sprite.lift > off_the_floor) sprite.shadow = 0;
    if (sprite.opacity == 0) return std::nullopt;
    return scene.sprites.emplace_back(sprite);
  }

  void add(const Feature& feature, Cell tile) const {
    const auto look = look_of(feature, moment);
    if (!look) return;
    const auto sprite = add_sprite(*look, tile);
    if (!look->shine) return;
    add_lamp(raycaster::middle_of(tile), *look->shine, 2.0F);
    if (sprite && look->glow == 1) add_halo(*sprite, *look->shine, feature.cell);
  }

  // A prop that shares its place with a light is what gives that light.
  void add(const Prop& prop, Cell tile) const {
    if (landmark_of(prop)) return;
    const std::vector<Light>& lights = moment.level.lights;
    const auto own = std::ranges::find_if(
        lights, [&](const Light& light) { return light.cell == prop.cell && light.side == prop.side; });
    Look look = look_of(prop);
    if (own != lights.end()) look.glow = 1;
    const auto sprite = add_sprite(look, tile);
    if (sprite && own != lights.end()) add_halo(*sprite, own->color, prop.cell);
  }

  void add(const Light& light, Cell tile) const {
    add_lamp(spot_in(tile, light.side, 0.2F), light.color, static_cast<float>(light.radius) + 0.6F);
  }

  void add(const FloorItem& item, Cell tile) const { add_sprite(look_of(item), tile); }

  void add(const Figure& figure) const {
    const Point place{figure.x, figure.y};
    const Cell cell = raycaster::cell_at(place);
    window.for_each_tile(cell, [&](Cell tile) {
      const Cutting& cutting = gallery.monster(figure.monster, figure.pose);
      Sprite& sprite =
          scene.sprites.emplace_back(sprite_of(cutting, place + raycaster::corner_of(tile - cell)));
      sprite.opacity = 1 - sharing(sprite.place);
    });
  }

  template <class Things>
  void add_all(const Things& things) const {
    for (const auto& thing : things) window.for_each_tile(thing.cell, [&](Cell tile) { add(thing, tile); });
  }
};

}  // namespace

void dress(const Moment& moment, const StageWindow& window, Gallery& gallery, raycaster::Scene& scene,
           std::vector<raycaster::Lamp>& lamps) {
  scene.sprites.clear();
  scene.halos.clear();
  lamps.clear();
  const Dresser dresser{moment, window, gallery, scene, lamps};
  // Of those at the same depth, the later is in front.
  dresser.add_all(moment.level.props);
  dresser.add_all(moment.level.features);
  dresser.add_all(moment.level.items);
  dresser.add_all(moment.level.lights);
  for (const Figure& figure : moment.figures) dresser.add(figure);
}

float flicker_at(const Moment& moment, float phase) {
  if (!moment.options.flicker) return 1;
  const auto wave = [&](double speed) {
    return static_cast<float>(std::sin(speed * (moment.seconds + phase)));
  };
  return 1 + 0.03F * wave(5.3) + 0.022F * wave(11.9) + 0.014F * wave(23.7);
}

}  // namespace delvewick::view
