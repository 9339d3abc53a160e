#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/looks/district_decor.h"
#include "engine/raycaster/shading.h"
#include "game/view/props/form_frame.h"

namespace delvewick::view {
namespace {

using raycaster::Sprite;
using raycaster::Vec2;

constexpr std::array<float, largest_cluster> cluster_scales{1, 0.6F, 0.38F, 0.27F};

const FormPicture& picture_of(const FormPiece& piece, PlaceDice dice) {
  return piece.pictures[dice.below(piece.pictures.size())];
}

// Cells of the scene for each cell of the picture.
float zoom_of(const FormPiece& piece, const TrimmedSprite& picture) {
  return piece.height / (picture.height - 2 * sprite_margin);
}

struct PieceBuilder : FormFrame {
  float island = island_radius();

  bool has_wall_behind(Vec2 place) const {
    const Cell tile = raycaster::cell_at(placer.within_walls(anchor.tile, place));
    return std::ranges::none_of(directions, [&](Direction way) {
      const Vec2 back = raycaster::vector_of(way);
      const bool is_at_edge = glm::dot(place - raycaster::middle_of(tile), back) > 0.3F;
      return glm::dot(back, anchor.out) < -0.9F && is_at_edge &&
             (site()[tile].is_open(way) || placer.grid.tiles[tile].side(way).has_arch());
    });
  }

  bool hang(const FormPiece& piece, Sprite& sprite) const {
    // Its top is sunk into the highest rock near it, so that no gap shows where the roof slopes.
    const float middle = ceiling_over(sprite.place);
    float roof = middle;
    for (const Direction way : directions)
      roof = std::max(roof, ceiling_over(sprite.place + raycaster::vector_of(way) * (0.25F * sprite.width)));
    const float buried = placer.around.look.is_rough() && form.pieces.size() == 1 ? 0.09F * sprite.height : 0;
    const float top = std::min(roof, middle + 0.3F * sprite.height) + piece.at.up * scale + 0.03F + buried;
    const float share = std::min((top - anchor.headroom) / sprite.height, 1.0F);
    if (share < 1 && share * sprite.height < 0.14F) return false;
    // A piece that hangs from another must keep its place and size.
    if (share < 1 && piece.at.up < 0) return false;
    sprite.height *= share;
    sprite.width *= std::max(share, std::min(std::sqrt(share), 0.3F / sprite.width));
    sprite.lift = top - sprite.height;
    return true;
  }

  bool stand(const FormPiece& piece, Cell tile, Sprite& sprite) const {
    if (piece.at.up != 0) return true;
    if (glm::distance(sprite.place, anchor.place) < island) {
      tile = anchor.tile;
    } else if (tile != anchor.tile) {
      if (site()[tile].bed == Terrain::chasm && site()[anchor.tile].bed != Terrain::chasm) return false;
      sprite.lift += placer.ground_of(tile) - ground;
    }
    if (piece.has_shadow && !piece.is_additive && !is_sunk(site()[tile].ground)) {
      sprite.shadow = std::min(0.55F * sprite.width, 0.8F);
      sprite.ground = placer.ground_of(tile);
    }
    return true;
  }

  bool mount(const FormPiece& piece, std::size_t index, Sprite& sprite) const {
    const Vec2 reached = placer.within_walls(anchor.tile, sprite.place);
    if (glm::distance(reached, sprite.place) > (piece.mount == Mount::flat ? 0.5F : 0.65F)) return false;
    const Cell tile = raycaster::cell_at(reached);
    if (placer.grid.tiles[tile].dark) return false;
    // A sprite is lit by the tile that it is on, so it must not be in the rock.
    if (piece.mount != Mount::flat) sprite.place = reached;
    if (piece.mount == Mount::hang) return hang(piece, sprite);
    if (piece.mount == Mount::stand) return stand(piece, tile, sprite);
    if (piece.mount == Mount::across) {
      sprite.along = anchor.out;
      return true;
    }
    sprite.along = right;
    // Later pieces lie in front, and rough rock may bulge beside the flat wall that holds a wide one.
    const bool is_among_bulges = placer.around.look.is_rough() && sprite.width > 1;
    sprite.place += anchor.out * ((is_among_bulges ? 0.12F : 0.02F) + 0.003F * static_cast<float>(index));
    return has_wall_behind(sprite.place);
  }

  /// The share of the light that it may take, so that its own lamps do not bleach it.
  float exposure_of(const FormPiece& piece) const {
    constexpr float brightest = 1.2F;
    float light = 0;
    for (const FormLamp& lamp : form.lamps) {
      if (lamp.hangs != (piece.mount == Mount::hang)) continue;
      const float middle = piece.at.up + (lamp.hangs ? -0.6F : 0.6F) * piece.height;
      const raycaster::Vec3 way{lamp.at.right - piece.at.right, lamp.at.out - piece.at.out,
                                lamp.at.up - middle};
      light += raycaster::brightness_of(rgb_of(lamp.color) * rgb_of(piece.tint)) * lamp.power *
               raycaster::lamp_falloff(glm::dot(way, way) * scale / (lamp.reach * lamp.reach)) *
               (way.y > 0 ? 0.8F : 0.3F);
    }
    return piece.is_additive ? 1 : brightest / std::max(light, brightest);
  }

  void add_highlights(const FormPiece& piece, PlaceDice dice, FixedPiece fixed) const {
    const TrimmedSprite* highlights = placer.pictures.find({picture_of(piece, dice).file, 1, true});
    if (highlights == nullptr) return;
    fixed.sprite.picture = &highlights->texture;
    fixed.sprite.glow = rgb_of(piece.highlights);
    fixed.sprite.tint = raycaster::Rgb{1};
    fixed.sprite.is_additive = true;
    fixed.sprite.shadow = 0;
    placer.fixtures.pieces.push_back(fixed);
  }

  void add_piece(std::size_t index, int copy) const {
    const FormPiece& piece = form.pieces[index];
    const PlaceDice dice = anchor.dice[index + copy * form.pieces.size()];
    const TrimmedSprite* picture = placer.pictures.find(picture_of(piece, dice));
    if (picture == nullptr) return;
    const float zoom = zoom_of(piece, *picture) * scale * cluster_scales[copy];
    Sprite sprite{.picture = &picture->texture,
                  .place = place_of(piece.at),
                  .width = picture->width * zoom * piece.stretch,
                  .height = picture->height * zoom,
                  .lift = ground + piece.at.up * scale - sprite_margin * zoom,
                  .mirrored = (piece.is_mirrored != anchor.is_mirrored) != (copy % 2 == 1),
                  .tint = rgb_of(piece.tint) * exposure_of(piece),
                  .glow = rgb_of(piece.glow),
                  .opacity = piece.opacity,
                  .is_additive = piece.is_additive};
    if (copy > 0) {
      const Vec2 flank = anchor.flanks[(copy + anchor.dice.below(2)) % 2];
      const float gap = sprite.width * (0.42F / cluster_scales[copy] + (copy == 3 ? 1.3F : 0.2F));
      sprite.place += flank * std::min(gap / std::max(glm::length(flank), 0.01F), 1.0F) +
                      anchor.out * dice[0].between(0.02F, 0.07F);
      const float aside = glm::dot(sprite.place - raycaster::middle_of(anchor.tile), right);
      if (form.pieces.size() == 1) sprite.place += right * (clear_of_fading(aside) - aside);
    }
    if (!mount(piece, index, sprite)) return;
    const FixedPiece fixed{sprite, piece.mount, piece.motion, anchor.dice[copy].between(0, 60),
                           anchor.is_dim};
    placer.fixtures.pieces.push_back(fixed);
    if (piece.highlights != LinearColor{}) add_highlights(piece, dice, fixed);
  }
};

}  // namespace

void add_form_pieces(const FormFrame& frame) {
  const PieceBuilder builder{frame};
  for (int copy = 0; copy < frame.anchor.cluster; ++copy) {
    for (std::size_t index = 0; index < frame.form.pieces.size(); ++index) builder.add_piece(index, copy);
  }
}

Vec2 FormPlacer::standing_size(const PropForm& form, PlaceDice dice) const {
  Vec2 size{};
  for (std::size_t index = 0; index < form.pieces.size(); ++index) {
    const FormPiece& piece = form.pieces[index];
    // What is over the party's heads is in nobody's way.
    if (piece.mount != Mount::stand || piece.at.up > 0.9F) continue;
    if (const TrimmedSprite* picture = pictures.find(picture_of(piece, dice[index]))) {
      size = glm::max(
          size, {picture->width * zoom_of(piece, *picture) * piece.stretch, piece.at.up + piece.height});
    }
  }
  for (const FormBox& box : form.boxes) {
    if (!box.hangs) size = glm::max(size, {box.size.out, box.height});
  }
  return size;
}

}  // namespace delvewick::view
