#include "tools/art/surface/brush.h"

#include <algorithm>

namespace delvewick::art::surface {
namespace {

/// What a stroke applies to one texel.
struct Dab {
  SurfaceTexel texel;
  float coverage = 0;
};

/// Computes what one stroke applies to each texel, in one context.
class StrokeBrush {
 public:
  StrokeBrush(const Stroke& stroke, const StrokeContext& setting, const NoiseTile& noise)
      : stroke_{stroke},
        setting_{setting},
        noise_{noise},
        masonry_{stroke.split, setting.variety},
        to_local_{glm::inverse(setting.axes)},
        scale_{setting.scale()},
        layer_{static_cast<int>(setting.variety.seed % 1000)} {}

  Dab dab_at(glm::vec2 point) const {
    const float patch = patch_at(point);
    if (patch <= 0) return {};
    const glm::vec2 warped = warp(point);
    const glm::vec2 local = to_local_ * (warped - setting_.origin);
    Depth depth = depth_in(stroke_.shape, local);
    if (stroke_.outline > 0) {
      const float half = stroke_.outline / 2;
      depth = {half - std::abs(depth.inset - half), half};
    }
    if (depth.inset * scale_ < -1 - stroke_.rough) return {};

    const MasonryPiece piece = piece_at(warped, local);
    if (roll(piece.seed, 5) > stroke_.share) return {};
    const float joint =
        stroke_.joints > 0 ? stroke_.joints * patch / 2 - piece.inset : piece.inset - stroke_.gap / 2;
    const float inset = std::min(depth.inset * scale_, joint) - chip_at(point);
    // Softness fades inwards from the outline; a hard edge is anti-aliased over one texel.
    const float edge = ramp(-0.7f, 0.7f + stroke_.soft * scale_, inset);
    if (edge <= 0) return {};

    const glm::vec2 grain_point = to_local_ * (point - setting_.origin) * scale_;
    SurfaceTexel texel = texel_of(setting_.material.value_or(SurfaceMaterial{}), noise_, grain_point,
                                  piece.seed, depth.tone.value_or(roll(piece.seed, 6)));
    const glm::vec2 slope = glm::vec2{swing(piece.seed, 7), swing(piece.seed, 8)} * stroke_.tilt;
    const float face =
        stroke_.rise * scale_ + stroke_.jut * swing(piece.seed, 9) + glm::dot(slope, piece.from_centre);
    texel.height +=
        setting_.height + face * profile_at(inset / (stroke_.bevel.value_or(depth.deepest) * scale_));
    return {texel, edge * patch * stroke_.opacity};
  }

 private:
  /// Calls `sample` with this variant's noise layer. Near the border it uses the shared layer, so that
  /// variants still tile together.
  template <class Sample>
  auto varied(glm::vec2 point, Sample sample) const {
    const Variety& variety = setting_.variety;
    if (variety.variant == 0) return sample(layer_);
    const glm::vec2 to_border = glm::min(point, tile_span - point);
    const float own =
        ramp(0, 90, variety.joins_vertically ? std::min(to_border.x, to_border.y) : to_border.x);
    return glm::mix(sample(layer_), sample(layer_ + variety.variant * 4), own);
  }

  glm::vec2 warp(glm::vec2 point) const {
    if (stroke_.warp <= 0) return point;
    const auto drift = [&](int layer) { return noise_.smooth_at(point, layer) - 0.5f; };
    return point + stroke_.warp * 2 *
                       varied(point, [&](int layer) { return glm::vec2{drift(layer), drift(layer + 1)}; });
  }

  /// How deeply the edge is chipped here: a little everywhere, with occasional larger chips.
  float chip_at(glm::vec2 point) const {
    if (stroke_.rough <= 0) return 0;
    const float wear = noise_.at(point * 3.0f, layer_ + 2);
    return stroke_.rough * (wear - 0.5f + ramp(0.6f, 0.9f, wear));
  }

  /// How far the point is within a patch, in 0..1.
  float patch_at(glm::vec2 point) const {
    if (stroke_.patches >= 1) return 1;
    const float value = varied(point, [&](int layer) { return noise_.at(point * stroke_.grain, layer + 3); });
    const float threshold = 0.2f + stroke_.patches * 0.6f;
    return ramp(threshold + 0.1f, threshold - 0.1f, value);
  }

  MasonryPiece piece_at(glm::vec2 point, glm::vec2 local) const {
    if (stroke_.split.bond == Bond::none) return {1e4f, local, setting_.variety.seed};
    if (stroke_.split.bond == Bond::wedges) return wedge_at(stroke_.split, setting_.variety.seed, local);
    return masonry_.piece_at(point);
  }

  float profile_at(float share) const {
    const float climbed = glm::clamp(share, 0.0f, 1.0f);
    if (stroke_.profile == Profile::chisel) return climbed;
    // Blend a parabola with a quarter circle, because the circle's vertical edge alone would alias.
    const float parabola = climbed * (2 - climbed);
    return (parabola + std::sqrt(parabola)) / 2;
  }

  const Stroke& stroke_;
  const StrokeContext& setting_;
  const NoiseTile& noise_;
  Masonry masonry_;
  glm::mat2 to_local_;
  float scale_;
  int layer_;
};

void tint_texel(SurfaceTexel& under, const Dab& dab) {
  under.color = glm::mix(under.color, dab.texel.color, dab.coverage);
  under.glow = glm::mix(under.glow, dab.texel.glow, dab.coverage);
}

void cover_texel(SurfaceTexel& under, Dab dab) {
  under.alpha += (1 - under.alpha) * dab.coverage;
  dab.coverage /= under.alpha;
  under.height = glm::mix(under.height, dab.texel.height, dab.coverage);
  tint_texel(under, dab);
}

void blend_dab(SurfaceTexel& under, Dab dab, BlendMode mode, bool has_material) {
  if (mode == BlendMode::merge && under.alpha > 0)
    dab.coverage *= ramp(-0.6f, 0.6f, dab.texel.height - under.height);
  if (dab.coverage <= 0 && mode != BlendMode::keep) return;
  switch (mode) {
    case BlendMode::cover:
    case BlendMode::merge:
      cover_texel(under, dab);
      break;
    case BlendMode::add:
      under.height += dab.texel.height * dab.coverage;
      if (has_material) tint_texel(under, dab);
      break;
    case BlendMode::paint:
      tint_texel(under, dab);
      break;
    case BlendMode::shine:
      // Light falling on the surface: it takes the light's hue but keeps its own markings.
      under.color = glm::mix(under.color, dab.texel.color * glm::length(under.color) * 1.15f, dab.coverage);
      under.glow = std::max(under.glow, dab.texel.glow * dab.coverage);
      break;
    case BlendMode::erase:
      under.alpha *= 1 - dab.coverage;
      break;
    case BlendMode::keep:
      under.alpha *= dab.coverage;
      break;
  }
}

/// The part of the canvas that a stroke can change.
Extent reach_of(const Stroke& stroke, const StrokeContext& setting, float canvas_size) {
  if (stroke.mode == BlendMode::keep) return {glm::vec2{0}, glm::vec2{canvas_size}};
  const Extent own = extent_of(stroke.shape);
  const glm::vec2 centre = setting.origin + setting.axes * ((own.low + own.high) / 2.0f);
  const glm::mat2 spread{glm::abs(setting.axes[0]), glm::abs(setting.axes[1])};
  const glm::vec2 half = spread * ((own.high - own.low) / 2.0f) + stroke.warp + stroke.rough + 2.0f;
  return {glm::clamp(centre - half, 0.0f, canvas_size), glm::clamp(centre + half, 0.0f, canvas_size)};
}

}  // namespace

void apply_stroke(SurfaceCanvas& canvas, const Stroke& stroke, const StrokeContext& setting,
                  const NoiseTile& noise) {
  // Many nested small scales can make the transform singular, and then there is nothing to draw.
  if (!std::isnormal(setting.scale())) return;
  const StrokeBrush brush{stroke, setting, noise};
  const Extent reach = reach_of(stroke, setting, static_cast<float>(canvas.size));
  const glm::ivec2 low{reach.low};
  const glm::ivec2 high{reach.high};
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) {
      SurfaceTexel& under = canvas.at(x, y);
      const float sunk = stroke.below ? ramp(*stroke.below + 3, *stroke.below - 3, under.height) : 1;
      if (sunk <= 0) continue;
      Dab dab = brush.dab_at(glm::vec2{x, y} + 0.5f);
      dab.coverage *= sunk;
      blend_dab(under, dab, stroke.mode, setting.material.has_value());
    }
  }
}

}  // namespace delvewick::art::surface
