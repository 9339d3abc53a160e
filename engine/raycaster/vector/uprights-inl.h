// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_UPRIGHTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_UPRIGHTS_INL_H
#undef DELVEWICK_UPRIGHTS_INL_H
#else
#define DELVEWICK_UPRIGHTS_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/column.h"
#include "engine/raycaster/outlook.h"
#include "engine/raycaster/vector/shading-inl.h"

// A span of something upright has no more texels than pixels, and they lie side by side. So each
// texel is lit once, with plain loads, and the result is stretched over the pixels.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// The texels that a span shows.
struct TexelRun {
  int first;
  int count;
  /// In Q16, from `first`: where the top row falls, and the step to each next one.
  int start;
  int step;
};

HWY_INLINE TexelRun texel_run(const UprightSpan& span) {
  const int last_place = (span.mip->rows << 16) + 0x8000;
  const int start = std::clamp(static_cast<int>(span.v_at(span.top) * 65536), 0, last_place);
  const int gaps = span.bottom - span.top - 1;
  int step = static_cast<int>(span.v_step * 65536);
  if (start + step * gaps > last_place) step = (last_place - start) / gaps;
  const int first = start >> 16;
  return {first, ((start + step * gaps) >> 16) + 2 - first, start & 0xffff, step};
}

/// Reads between a span's two columns of texels.
class ColumnPair {
 public:
  HWY_INLINE ColumnPair(const std::vector<Pixel>& plane, const UprightSpan& span, TexelRun run)
      : left_{&plane[span.first_texel() + run.first]},
        right_{left_ + span.mip->stride()},
        weight_{to_fixed<15>(span.rightward, span.rightward)} {}

  HWY_INLINE void prefetch(int texel) const {
    hwy::Prefetch(left_ + texel);
    hwy::Prefetch(right_ + texel);
  }
  HWY_INLINE Split at(int texel) const {
    return mix(LoadU(words, left_ + texel), LoadU(words, right_ + texel), weight_);
  }

 private:
  const Pixel* left_;
  const Pixel* right_;
  Halves weight_;
};

HWY_INLINE void light_sprite_texels(const UprightSpan& span, TexelRun run, Pixel* HWY_RESTRICT texels) {
  const ColumnPair colors{span.mip->colors, span, run};
  const Split light = to_fixed<9>(span.lamps, span.opacity);
  for (int texel = 0; texel < run.count; texel += lanes)
    StoreU(lit(colors.at(texel), light), words, texels + texel);
}

HWY_INLINE void light_wall_texels(const Outlook& outlook, const UprightSpan& span, TexelRun run,
                                  Pixel* HWY_RESTRICT texels) {
  const ColumnPair colors{span.mip->colors, span, run};
  const ColumnPair reliefs{span.mip->relief, span, run};
  const Split torch = to_fixed<14>(span.torch, 0);
  const Split lamps = to_fixed<12>(span.lamps, 0);
  const Halves glow = to_fixed<9>(0, span.glow);
  const Floats softened = all(span.torch_distance_squared + torch_softness);
  const Floats rightward = all(span.torch_rightward);
  const Floats torch_height = all(outlook.scene->torch.height);
  const Falloff falloff = outlook.falloff;
  const Floats height_step = all(span.height_step * lanes);
  Floats height = MulAdd(floats_of(Add(lane_numbers(), Set(words, run.first))), all(span.height_step),
                         all(span.height_origin));

  // In two passes, since one chain of dependent steps would be too long for the processor to overlap.
  constexpr int batch = 16;
  for (int first = 0; first < run.count; first += batch * lanes) {
    const int vectors = std::min(batch, (run.count - first + lanes - 1) / lanes);
    std::array<Lighting, batch> lighting;
    for (int at = 0; at < vectors; ++at, height = Add(height, height_step)) {
      colors.prefetch(first + at * lanes);
      reliefs.prefetch(first + at * lanes);
      const Floats downward = Sub(height, torch_height);
      const Floats close = closeness_of(MulAdd(downward, downward, softened));
      const Split falling = plus(times(torch, to_fixed<14>(falloff_at(falloff, close))), lamps);
      const Split light = times(falling, to_fixed<16>(Mul(height_shade_of(height), all(0.999F))));
      lighting[at] = {{light.blue_red, Or(light.green_alpha, glow)},
                      lean_towards(rightward, downward, close)};
    }
    for (int at = 0, texel = first; at < vectors; ++at, texel += lanes) {
      Split light = light_on(reliefs.at(texel), lighting[at]);
      light.green_alpha = OddEven(Set(halves, 1 << 9), light.green_alpha);
      StoreU(lit(colors.at(texel), light), words, texels + texel);
    }
  }
}

/// Premultiplied `over` on top of `under`.
HWY_INLINE Words blended(Split over, Words under) {
  const Halves clear = Sub(Set(halves, 255), high_in_both(over.green_alpha));
  // Times 128.5 makes it Q15, with 255 as good as 1.
  const Halves weight = Or(hn::ShiftLeft<7>(clear), hn::ShiftRight<1>(clear));
  const Split below = split(under);
  const Words showing = joined({scaled(below.blue_red, weight), scaled(below.green_alpha, weight)});
  return BitCast(words, SaturatedAdd(BitCast(bytes, joined(over)), BitCast(bytes, showing)));
}

enum class Paint : std::uint8_t { opaque, blended };

template <Paint How>
HWY_INLINE void stretch(const Pixel* HWY_RESTRICT texels, TexelRun run, int count,
                        Pixel* HWY_RESTRICT pixels) {
  const Words steps = Mul(lane_numbers(), Set(words, run.step));
  for (int row = 0, place = run.start; row < count; row += lanes, place += lanes * run.step) {
    // A vector of pixels needs at most a vector of texels, so a shuffle does for a gather.
    const Pixel* nearby = texels + (place >> 16);
    const Words places = Add(Set(words, place & 0xffff), steps);
    const auto which = IndicesFromVec(words, hn::ShiftRight<16>(places));
    const Split color =
        mix(TableLookupLanes(LoadU(words, nearby), which), TableLookupLanes(LoadU(words, nearby + 1), which),
            hn::ShiftRight<1>(low_in_both(places)));
    if constexpr (How == Paint::opaque) {
      store_some(joined(color), count - row, pixels + row);
    } else {
      store_some(blended(color, LoadU(words, pixels + row)), count - row, pixels + row);
    }
  }
}

/// `texels` is working space.
template <Paint How>
HWY_NOINLINE void paint_upright(const Outlook& outlook, const UprightSpan& span, Pixel* texels,
                                Pixel* column) {
  const TexelRun run = texel_run(span);
  if (span.is_sprite()) {
    light_sprite_texels(span, run, texels);
  } else {
    light_wall_texels(outlook, span, run, texels);
  }
  stretch<How>(texels, run, span.bottom - span.top, column + span.top);
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
