#include "engine/raycaster/strip.h"

#include "engine/raycaster/ray.h"
#include "engine/raycaster/reference.h"

// Disable the targets that we cannot use: the kernels need at most 256 bits, and scalable vectors cannot be
// struct members.
#define HWY_DISABLED_TARGETS \
  (HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/raycaster/vector/strip.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "engine/raycaster/vector/flats-inl.h"
#include "engine/raycaster/vector/transpose-inl.h"
#include "engine/raycaster/vector/uprights-inl.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

// Without vector instructions, use the reference renderer; the only speed-up is then from threads.
void paint(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  for (int x = range.first; x < range.end; ++x) paint_reference_column(setup, x, strip.column(0), frame);
}

#else

// The rows above a column's first wall and below its last: all ceiling, and all floor.
struct OpenRows {
  int ceiling_end;
  int floor_start;
};

OpenRows open_rows(const Column& column, int height) {
  OpenRows open{height, 0};
  if (column.out_of_sight.top < column.out_of_sight.bottom)
    open = {column.out_of_sight.top, column.out_of_sight.bottom};
  for (const UprightSpan& wall : column.walls) {
    open = {std::min(open.ceiling_end, wall.top), std::max(open.floor_start, wall.bottom)};
  }
  return open;
}

void interpolate_rows(Strip& strip, int index, int top, int bottom) {
  const Pixel* left = strip.pixels(index - 1) + top;
  const Pixel* right = strip.pixels(index + 1) + top;
  paint_rows(strip.pixels(index) + top, bottom - top, [&](std::ptrdiff_t row) HWY_ATTR {
    return BitCast(words, AverageRound(BitCast(bytes, LoadU(words, left + row)),
                                       BitCast(bytes, LoadU(words, right + row))));
  });
}

// Where texels are about two columns wide, a column can be interpolated from its neighbours if they show the
// same surface in the same rows, within this many.
constexpr int leeway = 2;

// Floors and ceilings can always be interpolated, because their mips are chosen to allow it. Returns the rows
// filled.
OpenRows interpolate_flats(Strip& strip, int index, int height) {
  const OpenRows left = open_rows(strip.column(index - 1), height);
  const OpenRows right = open_rows(strip.column(index + 1), height);
  OpenRows own = open_rows(strip.column(index), height);
  if (own.ceiling_end > std::min(left.ceiling_end, right.ceiling_end) + leeway) own.ceiling_end = 0;
  if (own.floor_start < std::max(left.floor_start, right.floor_start) - leeway) own.floor_start = height;
  interpolate_rows(strip, index, 0, own.ceiling_end);
  interpolate_rows(strip, index, own.floor_start, height);
  return own;
}

// A wall can be interpolated when it is close enough to be magnified.
bool is_magnified(const UprightSpan& wall, const Column& neighbour) {
  constexpr float most_texels_a_column = 0.63F;
  return wall.v_step < most_texels_a_column &&
         std::ranges::any_of(
             neighbour.walls,
             [&](const UprightSpan& other) {
               const float apart = static_cast<float>(other.texel_column - wall.texel_column) +
                                   other.rightward - wall.rightward;
               return other.mip == wall.mip && std::abs(apart) < most_texels_a_column &&
                      std::abs(other.top - wall.top) <= leeway &&
                      std::abs(other.bottom - wall.bottom) <= leeway;
             });
}

void paint_out_of_sight(const Column& column, Pixel* pixels) {
  std::fill(pixels + column.out_of_sight.top, pixels + column.out_of_sight.bottom, 0);
}

// One plane at a time, so that its texels and rows stay in the fastest cache from column to column.
void paint_even_flats(const FrameSetup& setup, Strip& strip, int count) {
  for (const bool floors : {false, true}) {
    for (int index = 0; index < count; index += 2) {
      const Column& column = strip.column(index);
      for (const FlatSpan& span : column.flats) {
        if ((span.height < eye_height) == floors)
          paint_flat(setup, column.direction, span, strip.pixels(index));
      }
    }
  }
}

void paint_even_walls(const FrameSetup& setup, Strip& strip, int index) {
  for (const UprightSpan& span : strip.column(index).walls)
    paint_upright<Paint::opaque>(setup, span, strip.texels(), strip.pixels(index));
  paint_out_of_sight(strip.column(index), strip.pixels(index));
}

// The columns on both sides must be painted already.
void paint_odd_column(const FrameSetup& setup, Strip& strip, int index) {
  const Column& column = strip.column(index);
  Pixel* pixels = strip.pixels(index);
  const OpenRows filled = interpolate_flats(strip, index, setup.height);
  for (const FlatSpan& span : column.flats) {
    if (span.bottom > filled.ceiling_end && span.top < filled.floor_start)
      paint_flat(setup, column.direction, span, pixels);
  }
  for (const UprightSpan& span : column.walls) {
    if (is_magnified(span, strip.column(index - 1)) && is_magnified(span, strip.column(index + 1))) {
      interpolate_rows(strip, index, span.top, span.bottom);
    } else {
      paint_upright<Paint::opaque>(setup, span, strip.texels(), pixels);
    }
  }
  paint_out_of_sight(column, pixels);
}

void paint(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  const int count = range.end - range.first;
  // Cast up to an even column, even if that is in the next strip or just off the frame, so that no pixel
  // depends on where the strips divide.
  const int cast = count | 1;
  const std::span billboards = strip.billboards_in(setup, range);
  for (int index = 0; index < cast; ++index)
    cast_column(setup, billboards, range.first + index, strip.column(index));
  paint_even_flats(setup, strip, cast);
  for (int index = 0; index < cast; index += 2) {
    paint_even_walls(setup, strip, index);
    if (index > 0) paint_odd_column(setup, strip, index - 1);
  }
  for (int index = 0; index < count; ++index) {
    for (const UprightSpan& layer : strip.column(index).layers) {
      paint_upright<Paint::blended>(setup, layer, strip.texels(), strip.pixels(index));
    }
  }
  copy_to_frame(strip, range, frame);
}

#endif

}  // namespace
}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace delvewick::raycaster {

HWY_EXPORT(paint);

void paint_strip(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  HWY_DYNAMIC_DISPATCH(paint)(setup, range, strip, frame);
}

}  // namespace delvewick::raycaster
#endif
