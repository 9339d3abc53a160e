#include "tools/art/render/patterns.h"

#include "tools/art/model/noise.h"

namespace delvewick::art {
namespace {

/// 0 along thin wandering lines, and 1 between them.
float between_creases(Vec3 point, float width) {
  return ramp(0, width, std::abs(smooth_noise(point) - 0.5F));
}

struct PatternTile {
  Vec2 inside;  ///< From 0 to 1.
  float chance;
};

/// Rows of tiles, each row set off by half a tile.
PatternTile staggered_tile(Vec2 point) {
  const float row = std::floor(point.y);
  const float across = point.x + row / 2;
  return {{glm::fract(across), point.y - row},
          lattice_value(static_cast<int>(std::floor(across)), static_cast<int>(row), 3)};
}

PatternSample warty_skin(Vec3 point) {
  const NearestCell cell = nearest_cell(point * 0.33F);
  const float wart = cell.chance.x > 0.35F ? ramp(0.38F, 0.08F, cell.distance) : 0;
  const float smooth = between_creases(point * Vec3{0.22F, 0.6F, 0.22F}, 0.13F);
  return {wart * 0.5F + cloudy_noise(point * 0.9F) * 0.3F + smooth * 0.07F,
          (1 + wart * 0.3F) * (0.84F + 0.16F * smooth)};
}

PatternSample scaly_skin(Vec3 point) {
  const NearestCell cell = nearest_cell(point * Vec3{0.42F, 0.55F, 0.42F});
  const float plate = ramp(0, 0.3F, cell.to_border);
  return {plate * 0.2F, (0.62F + 0.38F * plate) * (0.85F + 0.3F * cell.chance.x)};
}

PatternSample belly_bands(Vec3 point) {
  const float along = glm::fract((point.y - point.x * point.x * 0.02F) * 0.3F);
  const float band = ramp(0, 0.2F, along);
  return {(1 - along) * band * 0.5F, 0.35F + 0.65F * band};
}

PatternSample fibres(Vec3 point, Vec3 frequency, float depth, float contrast) {
  const float strand = cloudy_noise(point * frequency);
  return {strand * depth, 1 + (strand - 0.5F) * contrast};
}

PatternSample plumage(Vec3 point) {
  const NearestCell cell = nearest_cell(point * Vec3{0.4F, 0.16F, 0.4F});
  const float vane = ramp(0, 0.2F, cell.to_border);
  const float toward_tip = saturate(0.5F + cell.offset.y);
  const float barbs = smooth_noise(point * Vec3{2.5F, 0.5F, 2.5F});
  return {vane * toward_tip * 0.6F + barbs * 0.08F, (0.55F + 0.45F * vane) * (0.65F + 0.6F * toward_tip),
          saturate(cell.chance.x * 0.6F + 0.5F - toward_tip * 0.7F)};
}

PatternSample rusty_metal(Vec3 point) {
  const float rust = ramp(0.48F, 0.75F, cloudy_noise(point * 0.4F));
  return {smooth_noise(point * 0.6F) * 0.1F + rust * smooth_noise(point * 2.F) * 0.12F, 1, rust};
}

PatternSample cracked_stone(Vec3 point) {
  const float grit = cloudy_noise(point * 0.45F);
  const float whole = std::max(between_creases(point * 0.1F + grit * 0.25F, 0.025F),
                               ramp(0.4F, 0.6F, smooth_noise(point * 0.07F + 9.F)));
  return {grit * 0.8F + whole * 0.15F, (0.75F + 0.5F * grit) * (0.55F + 0.45F * whole)};
}

PatternSample masonry(Vec3 point) {
  const PatternTile brick = staggered_tile({(point.x + point.z) / 12, point.y / 6});
  const Vec2 to_joint = (0.5F - glm::abs(brick.inside - 0.5F)) * Vec2{12, 6};
  const float grit = cloudy_noise(point * 0.4F);
  const float face = ramp(0.1F, 0.7F, std::min(to_joint.x, to_joint.y) + (grit - 0.5F) * 0.7F);
  return {face * 0.45F + grit * 0.6F, (0.35F + 0.65F * face) * (0.75F + 0.5F * grit), brick.chance};
}

PatternSample facets(Vec3 point) {
  const NearestCell cell = nearest_cell(point * Vec3{0.2F, 0.11F, 0.2F});
  const float edge = ramp(0.06F, 0, cell.to_border);
  return {glm::dot(cell.offset, cell.chance - 0.5F) * 5 * (1 - edge),
          0.8F + 0.4F * cell.chance.y + edge * 0.6F, cell.chance.x,
          0.35F + 0.65F * cell.chance.z + edge * 0.6F};
}

PatternSample lava_cracks(Vec3 point) {
  const float grit = cloudy_noise(point * 0.5F);
  const float width = 0.04F + 0.2F * smooth_noise(point * 0.09F);
  const float crack = ramp(width, 0, nearest_cell(point * 0.14F + grit * 0.3F).to_border);
  return {grit * 0.7F - crack * 0.4F, 0.7F + 0.6F * grit, crack * crack, crack};
}

PatternSample chain_mail(Vec3 point) {
  const Vec2 from_middle = staggered_tile({(point.x + point.z * 0.5F) / 1.7F, point.y / 1.3F}).inside - 0.5F;
  const float wire = ramp(0.24F, 0.04F, std::abs(glm::length(from_middle) - 0.4F));
  return {wire * 0.16F, 0.25F + 0.95F * wire};
}

}  // namespace

PatternSample sample_pattern(Pattern pattern, Vec3 point) {
  switch (pattern) {
    case Pattern::plain:
      break;
    case Pattern::hide:
      return fibres(point, Vec3{0.8F}, 0.22F, 0.25F);
    case Pattern::warts:
      return warty_skin(point);
    case Pattern::scales:
      return scaly_skin(point);
    case Pattern::bands:
      return belly_bands(point);
    case Pattern::fur:
      return fibres(point, {1.2F, 0.16F, 1.2F}, 1, 1.3F);
    case Pattern::hair:
      return fibres(point, {1, 0.04F, 1}, 0.45F, 0.9F);
    case Pattern::feathers:
      return plumage(point);
    case Pattern::cloth: {
      const float fold = smooth_noise(point * Vec3{0.4F, 0.04F, 0.3F});
      return {fold * 1.8F, 0.6F + 0.7F * fold};
    }
    case Pattern::leather: {
      const float smooth = between_creases(point * Vec3{0.3F, 0.7F, 0.3F}, 0.1F);
      return {smooth * 0.05F + cloudy_noise(point * 0.5F) * 0.35F, 0.85F + 0.15F * smooth};
    }
    case Pattern::wood:
      return fibres(point, {1.1F, 0.07F, 1.1F}, 0.7F, 1);
    case Pattern::rust:
      return rusty_metal(point);
    case Pattern::hammered: {
      const float dent = nearest_cell(point * 0.4F).distance;
      return {dent * dent * 0.2F};
    }
    case Pattern::bone:
      return {cloudy_noise(point * 1.1F) * 0.22F, 0.78F + 0.22F * between_creases(point * 0.3F, 0.03F),
              ramp(0.4F, 0.75F, cloudy_noise(point * 0.3F))};
    case Pattern::stone:
      return cracked_stone(point);
    case Pattern::bricks:
      return masonry(point);
    case Pattern::crystal:
      return facets(point);
    case Pattern::lava:
      return lava_cracks(point);
    case Pattern::flame: {
      const float cool = ramp(0.3F, 0.65F, cloudy_noise(point * Vec3{0.3F, 0.09F, 0.3F}));
      return {0, 1, cool, 1.2F - 0.6F * cool};
    }
    case Pattern::mail:
      return chain_mail(point);
    case Pattern::stripes: {
      PatternSample coat = fibres(point, Vec3{1.2F}, 0.2F, 0.4F);
      coat.second = ramp(-0.2F, 0.2F, std::sin(point.y * 1.1F + smooth_noise(point * 0.13F) * 5));
      return coat;
    }
    case Pattern::spots: {
      const NearestCell cell = nearest_cell(point * 0.2F);
      const float spot = ramp(0.04F, -0.04F, cell.distance - 0.28F - 0.2F * cell.chance.x);
      return {spot * 0.12F + smooth_noise(point) * 0.1F, 1, spot};
    }
    case Pattern::veins: {
      const float vein = 1 - between_creases(point * 0.16F + smooth_noise(point * 0.5F) * 0.25F, 0.06F);
      return {vein * 0.12F, 1, vein, vein};
    }
  }
  return {};
}

}  // namespace delvewick::art
