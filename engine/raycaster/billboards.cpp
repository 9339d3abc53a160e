#include "engine/raycaster/billboards.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

namespace delvewick::raycaster {
namespace {

// What the party has passed fades out between these depths, so that it cannot fill the view.
constexpr float passed_depth = 0.4F;
constexpr float passing_depth = 0.62F;

constexpr float deepest_alcove = 0.45F;
constexpr float shadow_opacity = 0.9F;
// A smaller speck would flicker as it crossed columns.
constexpr float least_glare_radius = 2.2F;

// Its columns are empty if it is off the frame.
Billboard billboard_between(const FrameSetup& setup, Vec2 edge, Vec2 span) {
  Billboard board{.picture = &setup.blur, .edge = edge, .span = span};
  const auto column_of = [&](Vec2 end, Vec2 other) {
    constexpr float least_depth = 0.05F;
    if (end.y < least_depth) end += (other - end) * ((least_depth - end.y) / (other.y - end.y));
    const auto width = static_cast<float>(setup.width);
    return static_cast<int>(
        std::clamp(setup.centre + end.x / end.y * setup.focal_length + 0.5F, 0.0F, width));
  };
  if (std::max(edge.y, edge.y + span.y) <= behind_party_depth) return board;
  const int first = column_of(edge, edge + span);
  const int second = column_of(edge + span, edge);
  board.first_column = std::min(first, second);
  board.end_column = std::max(first, second);
  return board;
}

Billboard billboard_facing(const FrameSetup& setup, Vec2 place, float width) {
  const Vec2 viewed = setup.viewed(place);
  if (viewed.y <= passed_depth) return {};
  Billboard board = billboard_between(setup, {viewed.x - width / 2, viewed.y}, {width, 0});
  board.opacity = std::min((viewed.y - passed_depth) / (passing_depth - passed_depth), 1.0F);
  return board;
}

bool is_on_frame(const Billboard& board) { return board.first_column < board.end_column; }

constexpr TileLight no_lamps;

bool may_show(const FrameSetup& setup, Vec2 place, bool shows_in_the_dark = false) {
  const Grid<Tile>& tiles = setup.scene->grid.tiles;
  const Vec2 offset = place - setup.eye;
  return glm::dot(offset, offset) < setup.scene->sight * setup.scene->sight &&
         tiles.contains(cell_at(place)) && (shows_in_the_dark || !tiles[cell_at(place)].dark);
}

// What is left of a light that takes no lamps, once it has come through the fog, as a gain for its texels.
Rgb gain_through_fog(const FrameSetup& setup, Vec2 place, Rgb light) {
  const RenderScene& scene = *setup.scene;
  const float distance = glm::distance(place, setup.eye);
  const float fade = std::min((1 - distance / scene.sight) / fading_share, 1.0F);
  const float kept =
      scene.exposure / growth(scene.atmosphere.fog_rate * std::max(distance - clear_distance, 0.0F));
  return glm::min(glm::sqrt(glm::max(light * kept, 0.0F)) * fade, most_texel_gain);
}

// A wide picture would otherwise poke through the wall or door beside it.
void stop_at_walls(const FrameSetup& setup, Vec2 place, float width, Billboard& board) {
  const Vec2 viewed = setup.viewed(place);
  const auto column_reached = [&](float side) {
    const float reach = side * width / 2;
    const Clearance clear = clearance(setup.scene->grid, place, place + setup.right * reach);
    const float aside = viewed.x + reach * clear.length + (clear.is_bare_rock ? side * deepest_alcove : 0);
    return static_cast<int>(std::lround(setup.centre + aside / viewed.y * setup.focal_length));
  };
  board.first_column = std::max(board.first_column, column_reached(-1));
  board.end_column = std::min(board.end_column, column_reached(1));
}

void place_shadow(FrameSetup& setup, const Sprite& sprite) {
  Billboard board = billboard_facing(setup, sprite.place, 2 * sprite.shadow);
  if (!is_on_frame(board) || sprite.ground >= eye_height) return;
  stop_at_walls(setup, sprite.place, 2 * sprite.shadow, board);
  board.height = 2 * sprite.shadow * (eye_height - sprite.ground) / board.edge.y;
  board.lift = sprite.ground - 0.5F * board.height;
  board.opacity *= sprite.opacity * shadow_opacity;
  board.depth_bias = 1.004F;
  board.is_reflected = false;
  setup.billboards.push_back(board);
}

Billboard billboard_of(const FrameSetup& setup, const Sprite& sprite) {
  if (!sprite.along) {
    Billboard board = billboard_facing(setup, sprite.place, sprite.width);
    if (is_on_frame(board) && !sprite.is_unclipped) stop_at_walls(setup, sprite.place, sprite.width, board);
    return board;
  }
  const Vec2 half = *sprite.along * (sprite.width / 2);
  const Vec2 edge = setup.viewed(sprite.place - half);
  return billboard_between(setup, edge, setup.viewed(sprite.place + half) - edge);
}

void place_sprite(FrameSetup& setup, const Sprite& sprite) {
  if (sprite.opacity <= 0 || sprite.height <= 0 || !may_show(setup, sprite.place, sprite.is_unclipped))
    return;
  Billboard board = billboard_of(setup, sprite);
  if (!is_on_frame(board)) return;
  if (sprite.mirrored) {
    board.edge += board.span;
    board.span = -board.span;
  }
  board.picture = sprite.picture;
  board.lift = sprite.lift;
  board.height = sprite.height;
  board.opacity *= std::min(sprite.opacity, 1.0F);
  board.is_sharp = sprite.is_sharp;
  board.is_unclipped = sprite.is_unclipped;
  if (sprite.is_additive) {
    board.color = gain_through_fog(setup, sprite.place, sprite.glow * sprite.tint) * board.opacity;
    board.opacity = 0;
  } else if (sprite.tint == Rgb{} && sprite.glow == Rgb{}) {
    // A rim or an outline needs no lamps, and lies mostly behind its monster.
    board.color = glm::min(gain_through_fog(setup, sprite.place, sprite.flash), 1.0F) * board.opacity;
    board.is_silhouette = true;
    board.is_sharp = board.is_reflected = false;
  } else {
    board.tile = &setup.scene->light_map[cell_at(sprite.place)];
    if (sprite.is_unclipped && board.tile->is_near_darkness()) board.tile = &no_lamps;
    board.tile_corner = corner_of(cell_at(sprite.place));
    board.finish = {.tint = sprite.tint,
                    .emission = sprite.glow,
                    .flash = sprite.flash,
                    .wrap = sprite_wrap,
                    .keeps_contrast = sprite.is_sharp};
    board.is_round = !sprite.along;
  }
  setup.billboards.push_back(board);
  if (sprite.shadow > 0) place_shadow(setup, sprite);
}

// A large glare is drawn over whatever is beside its source, and not at all when the source is hidden. A
// speck is hidden like any sprite.
void place_glare(FrameSetup& setup, const Glare& glare) {
  constexpr float largest_speck = 0.08F;
  if (!may_show(setup, glare.place)) return;
  const float radius =
      std::max(glare.radius, least_glare_radius * setup.viewed(glare.place).y / setup.focal_length);
  Billboard board = billboard_facing(setup, glare.place, 2 * radius);
  if (!is_on_frame(board)) return;
  float showing = glare.radius / radius;
  if (glare.radius > largest_speck) {
    showing = 0;
    for (const float aside : {-0.05F, 0.0F, 0.05F})
      showing +=
          clearance(setup.scene->grid, setup.scene->camera.party + setup.right * aside, glare.place).light /
          3;
    if (showing == 0) return;
    board.depth_bias = std::max(1 - 1.5F * radius / board.edge.y, 0.6F);
  }
  board.height = 2 * radius * glare.stretch;
  board.lift = glare.place.z - board.height / 2;
  board.color = gain_through_fog(setup, glare.place, glare.color) * (showing * board.opacity);
  board.opacity = 0;
  setup.billboards.push_back(board);
}

}  // namespace

void place_billboards(FrameSetup& setup) {
  setup.billboards.clear();
  for (const Sprite& sprite : setup.scene->sprites) place_sprite(setup, sprite);
  for (const Glare& glare : setup.scene->glares) place_glare(setup, glare);
}

}  // namespace delvewick::raycaster
