// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_MIRROR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_MIRROR_INL_H
#undef DELVEWICK_MIRROR_INL_H
#else
#define DELVEWICK_MIRROR_INL_H
#endif

#include "engine/raycaster/reflection.h"
#include "engine/raycaster/vector/uprights-inl.h"

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

HWY_INLINE void blend_reflection(const FrameSetup& setup, const Column& column, const FlatSpan& span,
                                 const Reflection& reflection, const Pixel* buffer, Pixel* pixels) {
  // The two phases of `ripple_at`, as linear functions of the depth.
  const Vec2 eye = setup.scene->origin + setup.eye;
  const Vec2 step = column.direction * span.over_eye;
  const float seconds = setup.scene->seconds;
  const Vec2 inner{0.9F * step.x - 1.3F * step.y, 0.9F * eye.x - 1.3F * eye.y - 0.17F * seconds};
  const Vec2 outer{2.9F * step.x + 2.3F * step.y, 2.9F * eye.x + 2.3F * eye.y + 0.31F * seconds};
  const float mirror = std::min(span.material->mirror, 0.99F);
  paint_rows(pixels + span.top, span.bottom - span.top, [&](std::ptrdiff_t offset) HWY_ATTR {
    const int y = span.top + static_cast<int>(offset);
    const Floats depth = LoadU(floats, &setup.inverse_rises[y]);
    const Floats slope = Min(Abs(LoadU(floats, &setup.rises[y])), all(steepest_mirror));
    const Floats swell =
        wave_of(MulAdd(wave_of(linear(depth, inner.x, inner.y)), all(0.6F), linear(depth, outer.x, outer.y)));
    const Floats height = Min(Mul(slope, all(ripple_nearness * reflection.ripple)), all(reflection.ripple));
    const Floats row = MulAdd(
        swell, height, Sub(all(static_cast<float>(reflection.last_row - y)), floats_of(lane_numbers())));
    const Words seen =
        GatherIndex(words, buffer, NearestInt(clamped(row, 0, static_cast<float>(reflection.rows - 1))));
    return joined(
        mix(LoadU(words, pixels + y), seen, to_fixed<15>(linear(slope, -mirror * mirror_loss, mirror))));
  });
}

/// The column's walls, floors and ceilings must be painted already. `buffer` is working space.
HWY_NOINLINE inline void paint_reflection(const ColumnJob& job, Pixel* buffer, Pixel* pixels) {
  const FrameSetup& setup = job.setup;
  const Column& column = job.column;
  const Reflection reflection{setup, column};
  reflection.copy_scenery(setup, column, pixels, buffer);
  for (const UprightSpan& layer : column.layers) {
    if (const auto reflected = reflection.reflected(setup, layer))
      paint_upright<Paint::blended>(job, *reflected, buffer);
  }
  for (const FlatSpan& span : column.flats) {
    if (mirrors(span)) blend_reflection(setup, column, span, reflection, buffer, pixels);
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
