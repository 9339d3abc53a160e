#include "game/view/props/omens.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/dungeon/telltales.h"
#include "game/view/input/light_color.h"
#include "game/view/props/motes.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Sprite;
using raycaster::Vec2;

/// In cells. A sign fades out over the last of them.
constexpr int telltale_range = 4;
constexpr int draught_specks = 14;

class OmenPlacer {
 public:
  OmenPlacer(const Surroundings& around, const SightMargin& margin, TextureCache& texture_cache,
             raycaster::RenderScene& scene)
      : around_{around},
        input_{around.input},
        margin_{margin},
        texture_cache_{texture_cache},
        scene_{scene},
        view_{scene.camera},
        seconds_{input_.options.flicker ? input_.seconds : 0} {}

  void add_near_the_party() const {
    for (const Cell tile : Area{GridWindow::middle.x, GridWindow::middle.y, 1, 1}.grown(telltale_range)) {
      const Cell cell = around_.window.level_cell(tile);
      if (!margin_.shows(tile, 0) || !input_.level.maze.is_floor(cell)) continue;
      add_telltales(cell, tile);
      if (input_.omens.light) add_drips(cell, tile);
    }
  }

  void add_struck_ground(Cell cell) const {
    around_.window.for_each_tile(cell, [&](Cell tile) {
      if (!margin_.shows(tile, 0)) return;
      Sprite* mark = add_on_floor("struck_ground", {}, tile, raycaster::middle_of(tile));
      if (mark == nullptr) return;
      mark->is_additive = true;
      mark->glow = Rgb{0.8F + 0.25F * static_cast<float>(std::sin(7 * seconds_))};
    });
  }

  void add_pursuer(const Apparition& pursuer) const {
    const Cell cell = raycaster::cell_at({pursuer.x, pursuer.y});
    around_.window.for_each_tile(cell, [&](Cell tile) {
      if (!margin_.shows(tile, 3)) return;
      const Vec2 place = Vec2{pursuer.x, pursuer.y} + raycaster::corner_of(tile - cell);
      // Its lamps show round a corner before it does. Off the diagonals, where light could leak.
      scene_.grid.lamps.push_back({{place + Vec2{0.013F, 0.007F}, 0.55F}, pursuers_light, 3.2F});
      Sprite* sprite = add_on_floor(pursuer.picture, {}, tile, place);
      if (sprite == nullptr) return;
      sprite->opacity = std::min(glm::distance(place, view_.party), 1.0F);
      sprite->tint = Rgb{0.25F};
      sprite->glow = Rgb{0.45F};
      sprite->is_sharp = true;
    });
  }

 private:
  static constexpr Rgb pursuers_light{3.6F, 2.1F, 0.7F};

  // The floor at the party's feet is below the frame, so what lies there slides ahead.
  Vec2 clear_of_the_eye(Vec2 place) const {
    return place + view_.forward * (0.4F * std::max(1 - glm::distance(place, view_.party), 0.0F));
  }

  Sprite* add_on_floor(std::string_view name, std::string_view variant, Cell tile, Vec2 place) const {
    const TrimmedSprite* picture = texture_cache_.sprite("props", name, variant);
    if (picture == nullptr) return nullptr;
    return &scene_.sprites.emplace_back(Sprite{.picture = &picture->texture,
                                               .place = place,
                                               .width = picture->width,
                                               .height = picture->height,
                                               .lift = picture->lift + around_.site[tile].floor_height});
  }

  /// Returns whether there is a picture for it.
  bool add_telltale(std::string_view variant, Cell tile, Vec2 place, float shown) const {
    Sprite* sprite = add_on_floor("telltale", variant, tile, place);
    if (sprite == nullptr) return false;
    sprite->opacity = shown;
    // Enough to be made out on any floor, and less than a thing that the party knows of.
    sprite->tint = Rgb{0.7F};
    sprite->glow = Rgb{0.1F};
    sprite->is_sharp = true;
    return true;
  }

  // Dust streams out from the foot of the wall. It stands still, but stays, when motion is reduced.
  void add_draught(Cell cell, Vec2 wall, Vec2 out, float shown) const {
    for (int speck = 0; speck < draught_specks; ++speck) {
      const PlaceDice dice = PlaceDice{cell, input_.level.depth}[speck];
      const double lives = seconds_ * dice[0].between(0.35F, 0.6F) + dice[1].share();
      const auto age = static_cast<float>(lives - std::floor(lives));
      const Vec2 place = wall + out * (0.75F * age) + Vec2{-out.y, out.x} * dice[2].between(-0.3F, 0.3F);
      const float strength = shown * 4 * age * (1 - age) * glm::smoothstep(0.3F, 0.7F, view_.depth_of(place));
      scene_.glares.push_back({{place, dice[3].between(0.05F, 0.3F) + 0.3F * age * age},
                               0.03F,
                               Rgb{0.5F, 0.47F, 0.4F} * strength});
    }
  }

  void add_telltales(Cell cell, Cell tile) const {
    const Vec2 middle = raycaster::middle_of(tile);
    const float range = std::min(input_.light_radius + 1, static_cast<float>(telltale_range));
    const float shown = 1 - glm::smoothstep(range - 1, range, glm::distance(middle, view_.party));
    if (shown <= 0) return;
    if (const auto trap = trap_telltale(input_.level, cell, input_.progress, input_.knowledge))
      add_telltale(name_of(*trap), tile, clear_of_the_eye(middle), shown);
    for (const Direction side : directions) {
      if (!has_door_telltale(input_.level, {cell, side})) continue;
      const Vec2 towards = raycaster::vector_of(side);
      if (add_telltale("door", tile, middle + towards * 0.27F, shown))
        add_draught(cell, middle + towards * 0.45F, -towards, shown);
    }
  }

  void add_drips(Cell cell, Cell tile) const {
    const Vec2 middle = raycaster::middle_of(tile);
    const float half = std::min(raycaster::ceiling_at(scene_.grid, middle), 2.0F) / 2;
    const FixedMotes drips{.look = {.kind = MoteKind::drip, .count = 5, .color = grey(0.7F), .size = 0.006F},
                           .middle = {middle, half},
                           .right = {0.45F, 0},
                           .out = {0, 0.45F},
                           .up = half,
                           .dice = PlaceDice{cell, input_.level.depth}};
    add_motes(drips, 3 * seconds_, 1, view_, scene_.glares);
  }

  const Surroundings& around_;
  const ViewInput& input_;
  const SightMargin& margin_;
  TextureCache& texture_cache_;
  raycaster::RenderScene& scene_;
  Sightlines view_;
  double seconds_;
};

Rgb turned_to(Rgb cast, Rgb light) { return cast * ((light.r + light.g + light.b) / 3); }

}  // namespace

void place_omens(const Surroundings& around, const SightMargin& margin, TextureCache& texture_cache,
                 raycaster::RenderScene& scene) {
  if (around.in_darkness) return;
  const Omens& omens = around.input.omens;
  if (omens.light) {
    const Rgb cast = light_from(*omens.light);
    for (raycaster::Lamp& lamp : scene.grid.lamps) lamp.color = turned_to(cast, lamp.color);
    for (raycaster::Glare& glare : scene.glares) glare.color = turned_to(cast, glare.color);
    for (Sprite& sprite : scene.sprites) {
      if (!sprite.is_sharp) sprite.glow = turned_to(cast, sprite.glow);
    }
  }
  const OmenPlacer placer{around, margin, texture_cache, scene};
  placer.add_near_the_party();
  for (const Cell cell : omens.struck) placer.add_struck_ground(cell);
  if (omens.pursuer) placer.add_pursuer(*omens.pursuer);
}

void turn_the_light(const ViewInput& input, raycaster::RenderScene& scene) {
  if (!input.omens.light) return;
  const Rgb cast = light_from(*input.omens.light);
  raycaster::Atmosphere& air = scene.atmosphere;
  for (Rgb* color : {&air.ambient, &air.fog, &air.mist}) *color = turned_to(cast, *color) * 2.0F;
  // The torch keeps a little of its warmth.
  for (raycaster::Lamp& torch : scene.moving_lamps)
    torch.color = glm::mix(torch.color, turned_to(cast, torch.color) * 2.0F, 0.7F);
}

}  // namespace delvewick::view
