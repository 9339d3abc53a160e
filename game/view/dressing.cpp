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

Rgb light_of(Color color) { return Rgb{color.red, color.green, color.blue} / 255.0F; }

Point spot_in(Cell tile, std::optional<Direction> side, float from_wall) {
  return raycaster::middle_of(tile) + (side ? raycaster::vector_of(*side) * (0.5F - from_wall) : Point{});
}

Sprite sprite_of(const Cutting& cutting, Point place) {
  const float scale =
      std::min(tallest_sprite / std::max(cutting.lift + cutting.height, cutting.height), 1.0F);
  return {.picture = &cutting.texture,
          .place = place,
          .width = cutting.width * scale,
          .height = cutting.height * scale,
          .lift = cutting.lift * scale,
          .shadow = std::min(0.62F * cutting.width, 0.45F)};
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

  // What shares the party's cell slides ahead of it, and is seen through if it is tall.
  void make_way(Sprite& sprite) const {
    const float sharing = 1 - glm::distance(sprite.place, scene.camera.party);
    if (sharing <= 0) return;
    sprite.place += Point{std::sin(scene.camera.angle), -std::cos(scene.camera.angle)} * (held_out * sharing);
    sprite.opacity = 1 - sharing * std::clamp((sprite.lift + sprite.height - 0.35F) * 4, 0.0F, 1.0F);
  }

  std::optional<Sprite> add_sprite(const Look& look, Cell tile) const {
    const Cutting* cutting = gallery.sprite("props", look.name, look.variant);
    if (!cutting) return std::nullopt;
    Sprite sprite =
        sprite_of(*cutting, spot_in(tile, look.side, std::clamp(cutting->width / 2, 0.06F, 0.25F)));
    sprite.glow = look.glow;
    if (look.hung_at) {
      sprite.lift = *look.hung_at - sprite.height / 2;
      sprite.shadow = 0;
    }
    if (!look.side) make_way(sprite);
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
      if (const Cutting* cutting = gallery.sprite("monsters", figure.monster, figure.pose)) {
        scene.sprites.push_back(sprite_of(*cutting, place + raycaster::corner_of(tile - cell)));
      }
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
