#include "game/view/props/sprite_placement.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/dungeon/puzzle_rules.h"
#include "game/view/input/light_color.h"
#include "game/view/props/appearance.h"
#include "game/view/props/flicker.h"
#include "game/view/props/level_fixtures.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Sprite;
using raycaster::Vec2;

constexpr float shine_power = 2.4F;
constexpr float tallest_sprite = 0.99F;
// Things on the party's own cell are drawn this far ahead, because underfoot they would be out of view.
constexpr float own_cell_offset = 0.36F;
constexpr float tallest_underfoot = 0.47F;
constexpr float off_the_floor = 0.35F;
// What the player must read takes less of the room's coloured light, and has some white light of its own.
constexpr float readable_tint = 0.75F;
constexpr float readable_glow = 0.32F;

Sprite sprite_of(const TrimmedSprite& picture, Vec2 place, float wanted_scale, float tallest) {
  const float scale =
      std::min(tallest / std::max(picture.lift + picture.height, picture.height), wanted_scale);
  return {.picture = &picture.texture,
          .place = place,
          .width = picture.width * scale,
          .height = picture.height * scale,
          .lift = picture.lift * scale,
          .shadow = std::min(0.62F * picture.width * scale, 0.45F)};
}

void make_readable(Sprite& sprite, Vec2 party) {
  // Close up the torch does that, and more light would only make it pale.
  const float share = 0.5F + 0.5F * glm::smoothstep(0.5F, 3.0F, glm::distance(sprite.place, party));
  sprite.tint = Rgb{readable_tint};
  sprite.glow = glm::max(sprite.glow, Rgb{readable_glow}) * share;
  sprite.is_sharp = true;
}

struct SpritePlacer {
  const Surroundings& around;
  const SightMargin& margin;
  const Fixtures& fixtures;
  TextureCache& texture_cache;
  raycaster::RenderScene& scene;
  const ViewInput& input = around.input;
  Sightlines view{scene.camera};

  bool is_hidden(Cell tile) const {
    if (around.in_darkness) return tile != GridWindow::middle;
    return !margin.shows(tile, 1) || scene.grid.tiles[tile].dark;
  }

  /// From 1 where the rules let the party see a tile, to 0 a little beyond.
  float visibility_of(Cell tile) const {
    if (puzzle_at(input.level, around.window.level_cell(tile)) != nullptr) return 1;
    const Vec2 middle = raycaster::middle_of(tile);
    const float beyond = glm::distance(middle, view.party) - input.light_radius;
    const auto lights_it = [&](const LevelLight& other) {
      const Vec2 source = raycaster::middle_of(other.tile) + Vec2{0.013F, 0.007F};
      return glm::distance(source, middle) < static_cast<float>(other.light.radius) + 0.6F &&
             raycaster::clearance(scene.grid, source, middle).light > 0;
    };
    if (beyond > 0.6F && std::ranges::any_of(fixtures.lights, lights_it)) return 1;
    return 1 - glm::smoothstep(0.6F, 1.9F, beyond);
  }

  void add_glare(const Sprite& source, Color color, Cell cell) const {
    const float waver = flicker_at(input, PlaceDice{cell, input.level.depth}.between(0, 60));
    scene.glares.push_back({.place = {source.place, source.lift + 0.74F * source.height},
                            .radius = 0.42F * waver,
                            .color = light_from(color) * (0.35F * waver * waver * source.opacity)});
  }

  /// How close the party is: 0 a whole cell away, and 1 when it stands there.
  float closeness_to_party(Vec2 place) const { return std::max(1 - glm::distance(place, view.party), 0.0F); }

  // What shares the party's cell must not hide the view. A low thing slides ahead; a tall one fades
  // out, unless it stands at the wall ahead.
  void keep_view_clear(const Appearance& appearance, Cell tile, Sprite& sprite) const {
    const float shared = closeness_to_party(raycaster::middle_of(tile));
    if (appearance.side) {
      const float ahead =
          std::clamp(1.4F * glm::dot(raycaster::vector_of(*appearance.side), view.forward), 0.0F, 1.0F);
      sprite.opacity = 1 - shared * (1 - ahead);
    } else {
      sprite.place += view.forward * std::max(own_cell_offset * shared, appearance.beyond);
      if (sprite.lift + sprite.height > tallest_underfoot) sprite.opacity = 1 - shared;
    }
  }

  /// Null if it does not show. The pointer is valid until the next sprite is added.
  Sprite* add_sprite(const Appearance& appearance, Cell tile) const {
    if (is_hidden(tile)) return nullptr;
    const TrimmedSprite* picture = texture_cache.sprite("props", appearance.name, appearance.variant);
    if (picture == nullptr) return nullptr;
    const float from_wall = std::clamp(appearance.scale * picture->width / 2, 0.06F, 0.25F);
    const Vec2 place = spot_in(tile, appearance.side, from_wall);
    const float ceiling = raycaster::ceiling_at(scene.grid, place);
    Sprite sprite = sprite_of(*picture, place, appearance.scale, tallest_sprite * std::max(ceiling, 1.0F));
    sprite.glow = Rgb{0.85F * appearance.glow};
    if (appearance.hung_at) {
      sprite.lift = *appearance.hung_at - sprite.height / 2;
    } else {
      keep_view_clear(appearance, tile, sprite);
    }
    if (appearance.reaches_up) sprite.height *= std::clamp(ceiling, 1.0F, 1.45F);
    // A shadow would make what lies flat, such as a puddle, seem to hover.
    const bool lies_flat = sprite.width > 0.55F && sprite.width > 1.6F * sprite.height;
    if (lies_flat || sprite.lift > off_the_floor) sprite.shadow = 0;
    // A picture that is painted as hanging from a ceiling one cell high follows the real ceiling.
    if (!appearance.hung_at && picture->lift > 0.1F && picture->lift + picture->height > 0.97F) {
      sprite.lift += std::max(ceiling - sprite.lift - sprite.height + sprite_margin, 0.0F);
      sprite.shadow = 0;
    } else if (const Plot& plot = around.site[tile]; !appearance.hung_at && plot.bed != Terrain::chasm) {
      sprite.lift += plot.floor_height;
      sprite.ground = plot.floor_height;
    }
    return sprite.opacity == 0 ? nullptr : &scene.sprites.emplace_back(sprite);
  }

  /// The sprite, with any light that it sheds.
  Sprite* add_lit_sprite(const std::optional<Appearance>& appearance, Cell cell, Cell tile) const {
    if (!appearance) return nullptr;
    Sprite* sprite = add_sprite(*appearance, tile);
    if (!appearance->shine) return sprite;
    // Off the grid's diagonals, where light could leak between two walls that meet.
    scene.grid.lamps.push_back({{raycaster::middle_of(tile) + Vec2{0.013F, 0.007F}, 0.6F},
                                light_from(*appearance->shine) * shine_power,
                                2.3F});
    if (sprite != nullptr && appearance->glow == 1) add_glare(*sprite, *appearance->shine, cell);
    return sprite;
  }

  /// One with no glow of its own shows only where the rules let the party see.
  Sprite* add_readable(const std::optional<Appearance>& appearance, Cell cell, Cell tile) const {
    if (!appearance) return nullptr;
    const float visibility = appearance->glow > 0 || appearance->shine ? 1 : visibility_of(tile);
    Sprite* sprite = visibility > 0 ? add_lit_sprite(appearance, cell, tile) : nullptr;
    if (sprite == nullptr) return nullptr;
    sprite->opacity *= visibility;
    make_readable(*sprite, view.party);
    return sprite;
  }

  void add(const Feature& feature, Cell tile) const {
    add_readable(appearance_of(feature, input), feature.cell, tile);
  }

  void add(const Trigger& trigger, Cell tile) const {
    Sprite* sprite = add_readable(appearance_of(trigger, input), trigger.cell, tile);
    // One that hangs on a wall casts no shadow on the floor.
    if (sprite != nullptr && trigger.side) sprite->shadow = 0;
  }

  void add(const FloorItem& item, Cell tile) const { add_readable(appearance_of(item), item.cell, tile); }

  // A prop at the same place as a light is drawn as that light's source.
  void add(const PlainProp& plain) const {
    std::optional<Appearance> appearance = appearance_of(plain.prop, input);
    if (appearance && plain.light) {
      appearance->glow = 1;
      appearance->shine.reset();
    }
    Sprite* sprite = add_lit_sprite(appearance, plain.prop.cell, plain.tile);
    if (sprite == nullptr || !plain.light) return;
    // Its own lamp is too near to light it evenly.
    sprite->tint = Rgb{0.2F};
    add_glare(*sprite, *plain.light, plain.prop.cell);
  }

  void add(const MonsterSprite& figure) const {
    const Vec2 place{figure.x, figure.y};
    const Cell cell = raycaster::cell_at(place);
    around.window.for_each_tile(cell, [&](Cell tile) {
      if (is_hidden(tile)) return;
      Sprite sprite = sprite_of(texture_cache.monster(figure.monster, figure.pose),
                                place + raycaster::corner_of(tile - cell), 1, tallest_sprite);
      sprite.opacity = 1 - closeness_to_party(sprite.place);
      make_readable(sprite, view.party);
      scene.sprites.push_back(sprite);
    });
  }

  template <class Thing>
  void add_on_its_tiles(const Thing& thing) const {
    around.window.for_each_tile(thing.cell, [&](Cell tile) {
      if (margin.shows(tile, 3)) add(thing, tile);
    });
  }

  /// For things in reading order, of which only the grid's rows are visited.
  template <class Things>
  void add_sorted(const Things& things) const {
    auto next = things.begin();
    const int first_row = around.window.level_cell({0, 0}).y;
    const bool wraps = input.level.maze.wraps();
    if (!wraps)
      next = std::partition_point(next, things.end(),
                                  [&](const auto& thing) { return thing.cell.y < first_row; });
    for (; next != things.end() && (wraps || next->cell.y < first_row + raycaster::grid_side); ++next)
      add_on_its_tiles(*next);
  }
};

}  // namespace

void place_sprites(const Surroundings& around, const SightMargin& margin, const Fixtures& fixtures,
                   TextureCache& texture_cache, raycaster::RenderScene& scene) {
  const SpritePlacer placer{around, margin, fixtures, texture_cache, scene};
  const Level& level = around.input.level;
  // Among sprites at the same depth, the one added later is drawn in front.
  for (const PlainProp& prop : fixtures.plain_props) placer.add(prop);
  placer.add_sorted(level.triggers);
  placer.add_sorted(level.features);
  for (const FloorItem& item : level.items) placer.add_on_its_tiles(item);
  for (const MonsterSprite& figure : around.input.figures) placer.add(figure);
}

}  // namespace delvewick::view
