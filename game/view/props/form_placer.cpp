#include "game/view/props/form_placer.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "engine/looks/district_decor.h"

namespace delvewick::view {
namespace {

using raycaster::Outline;
using raycaster::OutlineKind;
using raycaster::Sprite;
using raycaster::Vec2;
using raycaster::Vec3;

constexpr float smallest_fit = 1.0F / 3;
constexpr std::array<float, largest_cluster> cluster_scales{1, 0.6F, 0.38F, 0.27F};

const FormPicture& picture_of(const FormPiece& piece, Dice dice) {
  return piece.pictures[dice.below(piece.pictures.size())];
}

// Cells of the scene for each cell of the picture.
float zoom_of(const FormPiece& piece, const TrimmedSprite& picture) {
  return piece.height / (picture.height - 2 * sprite_margin);
}

/// Places one form.
struct FormBuilder {
  const FormPlacer& placer;
  const PropForm& form;
  const Anchor& anchor;
  float scale = anchor.scale;
  float ground = placer.ground_of(anchor.tile);
  /// As one sees it who faces the form.
  Vec2 right{anchor.out.y, -anchor.out.x};

  const Site& site() const { return placer.around.site; }
  Vec2 turned(FormOffset offset) const {
    return right * (anchor.is_mirrored ? -offset.right : offset.right) + anchor.out * offset.out;
  }
  Vec2 place_of(FormOffset at) const { return anchor.place + turned(at) * scale; }
  float ceiling_over(Vec2 place) const { return placer.ceiling_over(anchor.tile, place); }

  float fit() const {
    // What stands under a hole may grow through it.
    const bool has_sky =
        std::ranges::any_of(form.shafts, [](const FormShaft& shaft) { return shaft.sky > 0; });
    float share = 1;
    for (const FormPiece& piece : form.pieces) {
      const float top = (piece.at.up + piece.height) * scale;
      if (piece.mount == Mount::hang || top <= 0) continue;
      const float slack = has_sky && piece.mount == Mount::stand ? 1.2F : 1;
      // The roof comes down towards the walls, so only the middle of a wide form sets its size.
      share = std::min(share, slack * (ceiling_over(place_of({.out = piece.at.out})) - ground) / top);
    }
    return share;
  }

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
    const float top = std::min(roof, middle + 0.3F * sprite.height) + piece.at.up * scale + 0.03F;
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
    if (tile != anchor.tile) {
      if (site()[tile].bed == Ground::chasm && site()[anchor.tile].bed != Ground::chasm) return false;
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

  void add_highlights(const FormPiece& piece, Dice dice, FixedPiece fixed) const {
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
    const Dice dice = anchor.dice[index + copy * form.pieces.size()];
    const TrimmedSprite* picture = placer.pictures.find(picture_of(piece, dice));
    if (picture == nullptr) return;
    const float zoom = zoom_of(piece, *picture) * scale * cluster_scales[copy];
    Sprite sprite{.picture = &picture->texture,
                  .place = place_of(piece.at),
                  .width = picture->width * zoom * piece.stretch,
                  .height = picture->height * zoom,
                  .lift = ground + piece.at.up * scale - sprite_margin * zoom,
                  .mirrored = (piece.is_mirrored != anchor.is_mirrored) != (copy % 2 == 1),
                  .tint = rgb_of(piece.tint),
                  .glow = rgb_of(piece.glow),
                  .opacity = piece.opacity,
                  .is_additive = piece.is_additive};
    if (copy > 0) {
      const Vec2 flank = anchor.flanks[(copy + anchor.dice.below(2)) % 2];
      const float gap = sprite.width * (0.42F / cluster_scales[copy] + (copy == 3 ? 1.3F : 0.2F));
      sprite.place += flank * std::min(gap / std::max(glm::length(flank), 0.01F), 1.0F) +
                      anchor.out * dice[0].between(0.02F, 0.07F);
    }
    if (!mount(piece, index, sprite)) return;
    const FixedPiece fixed{sprite, piece.mount, piece.motion, anchor.dice[copy].between(0, 60),
                           anchor.is_dim};
    placer.fixtures.pieces.push_back(fixed);
    if (piece.highlights != LinearColor{}) add_highlights(piece, dice, fixed);
  }

  void add_box(const FormBox& box) const {
    const Vec2 middle = place_of(box.at);
    if (glm::distance(placer.within_walls(anchor.tile, middle), middle) > 0.5F) return;
    const Vec2 half = Vec2{box.size.right, box.size.out} * (scale / 2);
    const float cut = std::min({box.chamfer * scale, 0.9F * half.x, 0.9F * half.y});
    std::array<Vec2, 12> points{};
    std::size_t count = 0;
    const auto add = [&](Vec2 point) { points[count++] = middle + right * point.x + anchor.out * point.y; };
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
      const Vec2 first = corner.x == corner.y ? Vec2{0, 1} : Vec2{1, 0};
      const Vec2 second = 1.0F - first;
      if (box.is_round) {
        for (const Vec2 way : {Vec2{0.966F, 0.259F}, Vec2{0.707F}, Vec2{0.259F, 0.966F}})
          add(corner * half * (second * way.x + first * way.y));
      } else {
        add(corner * (half - first * cut));
        if (cut > 0) add(corner * (half - second * cut));
      }
    }
    const float height = std::max(ground + box.height * scale, box.hangs ? anchor.headroom : ground);
    if (!box.hangs && height > 0.33F) {
      const Vec2 extent = glm::abs(right) * half.x + glm::abs(anchor.out) * half.y;
      placer.fixtures.tall_boxes.push_back(
          {placer.grid.outlines.size(), middle - extent, middle + extent, height});
    }
    placer.grid.add({.kind = box.hangs ? OutlineKind::hang : OutlineKind::raise,
                     .height = height,
                     .side = placer.around.materials.find(box.side),
                     .flat = placer.around.materials.find(box.top),
                     .roundness = box.is_round ? 1.0F : 0.0F,
                     .base = box.hangs ? height : ground},
                    std::span{points}.first(count));
  }

  void add_lamp(const FormLamp& lamp, Vec2 wanted, float up) const {
    // Off the grid's diagonals, where light could leak between two walls that meet.
    const Vec2 place = placer.within_walls(anchor.tile, wanted) + Vec2{0.013F, 0.007F};
    const float ceiling = ceiling_over(place);
    const float height = lamp.hangs ? std::max(ceiling + up, anchor.headroom) : ground + up;
    placer.fixtures.lamps.push_back(
        {{Vec3{place, std::min(height, ceiling - 0.12F)}, rgb_of(lamp.color) * lamp.power,
          lamp.reach * std::sqrt(scale), lamp.haze, lamp.haze_radius * scale},
         lamp.glare * scale,
         lamp.flicker,
         anchor.dice[0].between(0, 60),
         anchor.is_dim});
    if (placer.margin.shows(raycaster::cell_at(place), 2)) return;
    placer.fixtures.lamps.back().lamp.haze = 0;
    placer.fixtures.lamps.back().glare = 0;
  }

  void open_the_sky(Vec2 middle, float radius, float roof) const {
    constexpr std::size_t count = 18;
    const bool is_rough = placer.around.look.is_rough();
    std::array<Vec2, count> points{};
    for (std::size_t index = 0; index < count; ++index) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / count;
      const float length = radius * (is_rough ? anchor.dice[index].between(0.8F, 1.1F) : 1);
      points[index] = placer.within_walls(raycaster::cell_at(middle),
                                          middle + Vec2{std::cos(angle), std::sin(angle)} * length);
      roof = std::max(roof, raycaster::ceiling_at(placer.grid, points[index]));
    }
    placer.grid.add({.kind = OutlineKind::carve,
                     .height = roof + 0.12F,
                     .side = placer.around.materials.of(MaterialUse::upper_wall),
                     .flat = placer.around.materials.of(MaterialUse::sky),
                     .roundness = 0.6F},
                    points);
  }

  void add_shaft(const FormShaft& shaft) const {
    const Vec2 foot = placer.within_walls(anchor.tile, place_of(shaft.at));
    const Cell tile = raycaster::cell_at(foot);
    const float floor = placer.ground_of(tile);
    const float radius = shaft.radius * scale;
    const Vec2 slant = turned(shaft.slant);
    Vec2 head = foot;
    for (int round = 0; round < 2; ++round)
      head = placer.within_walls(tile, foot + slant * (raycaster::ceiling_at(placer.grid, head) - floor));
    const float roof = raycaster::ceiling_at(placer.grid, head);
    if (shaft.sky > 0) open_the_sky(head, shaft.sky * scale, roof);
    if (shaft.power > 0) {
      add_lamp(
          {.color = shaft.color, .power = shaft.power, .reach = (0.7F + 2.2F * radius) / std::sqrt(scale)},
          foot, floor - ground + 0.2F + 0.3F * radius);
    }
    if (shaft.haze == 0) return;

    const float beam = 2.6F * radius;
    const float shift = glm::distance(foot, head);
    const int lean = std::min(static_cast<int>(std::lround(shift / beam * ShaftPictures::steps)),
                              ShaftPictures::steepest_lean);
    const Sprite upright{.picture = &placer.shaft_pictures.leaning(0),
                         .place = (foot + head) / 2.0F,
                         .width = beam,
                         .height = roof - floor + 0.2F,
                         .lift = floor,
                         .glow = rgb_of(shaft.color) * (0.4F * shaft.haze * std::max(shaft.power, 4.0F)),
                         .is_additive = true};
    Sprite leaning = upright;
    if (lean > 0) {
      leaning.picture = &placer.shaft_pictures.leaning(lean);
      leaning.along = (head - foot) / shift;
      leaning.width = beam + shift;
    }
    placer.fixtures.shafts.push_back({leaning, upright, anchor.dice.between(0, 60), anchor.is_dim});
  }

  void add_motes(std::size_t index) const {
    const FormMotes& motes = form.motes[index];
    const Vec2 place = place_of(motes.at);
    const float roof = ceiling_over(place);
    const bool drips = motes.kind == MoteKind::drip;
    const float low = drips ? ground : ground + (motes.at.up - motes.spread.up) * scale;
    const float high = drips ? roof : std::min(ground + (motes.at.up + motes.spread.up) * scale, roof);
    if (high < low) return;
    placer.fixtures.motes.push_back(
        {motes, Vec3{place, (low + high) / 2}, right * (motes.spread.right * scale),
         anchor.out * (motes.spread.out * scale), (high - low) / 2, anchor.dice[index][0], anchor.is_dim});
  }
};

float body_reach_of(const PropForm& form) {
  float reach = 1;
  const auto include = [&](FormOffset at, float size) {
    reach = std::max(reach, std::abs(at.right) + std::abs(at.out) + size);
  };
  for (const FormPiece& piece : form.pieces) include(piece.at, 0.7F * piece.height * piece.stretch);
  for (const FormBox& box : form.boxes) include(box.at, box.size.right + box.size.out);
  for (const FormShaft& shaft : form.shafts) include(shaft.at, 3);
  for (const FormMotes& motes : form.motes) include(motes.at, motes.spread.right + motes.spread.out);
  return reach;
}

}  // namespace

float reach_of(const PropForm& form) {
  float reach = body_reach_of(form);
  for (const FormLamp& lamp : form.lamps)
    reach = std::max(reach, std::abs(lamp.at.right) + std::abs(lamp.at.out) + lamp.reach + 0.5F);
  return reach;
}

void FormPlacer::place(const PropForm& form, const Anchor& anchor) const {
  FormBuilder builder{*this, form, anchor};
  const float fit = builder.fit();
  if (fit < anchor.least_fit) return;
  builder.scale *= std::max(fit, smallest_fit);
  for (const FormLamp& lamp : form.lamps)
    builder.add_lamp(lamp, builder.place_of(lamp.at), lamp.at.up * builder.scale);
  for (const FormShaft& shaft : form.shafts) builder.add_shaft(shaft);
  if (!margin.shows(anchor.tile, body_reach_of(form) * std::max(builder.scale, 1.0F))) return;
  for (int copy = 0; copy < anchor.cluster; ++copy) {
    for (std::size_t index = 0; index < form.pieces.size(); ++index) builder.add_piece(index, copy);
  }
  for (const FormBox& box : form.boxes) builder.add_box(box);
  for (std::size_t index = 0; index < form.motes.size(); ++index) builder.add_motes(index);
}

Vec2 FormPlacer::standing_size(const PropForm& form, Dice dice) const {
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

float FormPlacer::ground_of(Cell tile) const {
  const Plot& plot = around.site[tile];
  return plot.ground == Ground::chasm || plot.bed == Ground::chasm ? std::max(plot.floor_height, 0.0F)
                                                                   : plot.floor_height;
}

float FormPlacer::ceiling_over(Cell tile, Vec2 place) const {
  return raycaster::ceiling_at(grid, within_walls(tile, place));
}

Vec2 FormPlacer::within_walls(Cell tile, Vec2 place) const {
  constexpr float gap = 0.08F;
  const Vec2 start = raycaster::middle_of(tile);
  const Vec2 way = place - start;
  const Direction across = way.x < 0 ? Direction::west : Direction::east;
  const Direction along = way.y < 0 ? Direction::north : Direction::south;
  const auto is_open = [&](Direction side) {
    return around.site[tile].is_open(side) && grid.tiles.contains(tile + side);
  };
  while (true) {
    // How far the line has to go past each of the tile's far edges.
    const Vec2 past = glm::abs(way) - glm::abs(raycaster::middle_of(tile) - start) - 0.5F;
    const bool crosses = past.x > 0 && is_open(across);
    const bool descends = past.y > 0 && is_open(along);
    if (!crosses && !descends) break;
    const bool is_across_first = past.x * std::abs(way.y) > past.y * std::abs(way.x);
    tile = tile + (crosses && (is_across_first || !descends) ? across : along);
  }
  const auto inset = [&](Direction side) { return is_open(side) ? 0.02F : gap; };
  const Vec2 corner = raycaster::corner_of(tile);
  return glm::clamp(place, corner + Vec2{inset(Direction::west), inset(Direction::north)},
                    corner + 1.0F - Vec2{inset(Direction::east), inset(Direction::south)});
}

}  // namespace delvewick::view
