#include "engine/raycaster/strip.h"

#include "engine/raycaster/ray.h"
#include "engine/raycaster/reference.h"

// The kernels use at most 256 bits, and keep vectors in structs, which those of no fixed size forbid.
#define HWY_DISABLED_TARGETS \
  (HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/raycaster/vector/strip.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "engine/raycaster/vector/flats-inl.h"
#include "engine/raycaster/vector/uprights-inl.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

// Without vectors there is nothing to gain over the reference but threads.
void paint(const Outlook& outlook, int left, Strip& strip, Image& frame) {
  for (int x = left; x < std::min(left + Strip::width, frame.width); ++x) {
    paint_reference_column(outlook, x, strip.column(0), frame);
  }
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

void average_rows(const Pixel* left, const Pixel* right, int top, int bottom, Pixel* column) {
  for (int row = top; row < bottom; row += lanes) {
    const auto mean =
        AverageRound(BitCast(bytes, LoadU(words, left + row)), BitCast(bytes, LoadU(words, right + row)));
    store_some(BitCast(words, mean), bottom - row, column + row);
  }
}

// A floor is foreshortened, so a mip that suits it lengthways has texels about two columns wide.
// Every other column can then be taken from its neighbours, wherever they show floor too. Returns
// the rows filled.
OpenRows borrow_flats(Strip& strip, int index, int height) {
  constexpr int leeway = 2;
  const OpenRows left = open_rows(strip.column(index - 1), height);
  const OpenRows right = open_rows(strip.column(index + 1), height);
  OpenRows own = open_rows(strip.column(index), height);
  if (own.ceiling_end > std::min(left.ceiling_end, right.ceiling_end) + leeway) own.ceiling_end = 0;
  if (own.floor_start < std::max(left.floor_start, right.floor_start) - leeway) own.floor_start = height;
  average_rows(strip.pixels(index - 1), strip.pixels(index + 1), 0, own.ceiling_end, strip.pixels(index));
  average_rows(strip.pixels(index - 1), strip.pixels(index + 1), own.floor_start, height,
               strip.pixels(index));
  return own;
}

void paint_opaque(const Outlook& outlook, Strip& strip, int index, OpenRows filled) {
  const Column& column = strip.column(index);
  Pixel* pixels = strip.pixels(index);
  for (const FlatSpan& span : column.flats) {
    if (span.bottom > filled.ceiling_end && span.top < filled.floor_start)
      paint_flat(outlook, column.direction, span, pixels);
  }
  for (const UprightSpan& span : column.walls)
    paint_upright<Paint::opaque>(outlook, span, strip.texels(), pixels);
  std::fill(pixels + column.out_of_sight.top, pixels + column.out_of_sight.bottom, 0);
}

// Turns the strip's columns into the frame's rows, four rows at a time, and makes them opaque.
void copy_to_frame(Strip& strip, int left, int count, Image& frame) {
  constexpr Pixel opaque = pack(Color{});
  const Words alpha = Set(words, opaque);
  const Pixel* const source = strip.pixels(0);
  const std::ptrdiff_t stride = strip.stride();
  const std::ptrdiff_t pitch = frame.width;
  const int whole_columns = count / lanes * lanes;
  const int whole_rows = frame.height / 4 * 4;
  for (int y = 0; y < whole_rows; y += 4) {
    Pixel* const target = &frame.at(left, y);
    for (int x = 0; x < whole_columns; x += lanes) {
      const Quartet rows = load_across([&](int lane) { return source + (x + lane) * stride + y; });
      StoreU(Or(rows.first, alpha), words, target + x);
      StoreU(Or(rows.second, alpha), words, target + x + pitch);
      StoreU(Or(rows.third, alpha), words, target + x + 2 * pitch);
      StoreU(Or(rows.fourth, alpha), words, target + x + 3 * pitch);
    }
  }
  for (int x = 0; x < count; ++x) {
    for (int y = x < whole_columns ? whole_rows : 0; y < frame.height; ++y) {
      frame.at(left + x, y) = source[x * stride + y] | opaque;
    }
  }
}

void paint(const Outlook& outlook, int left, Strip& strip, Image& frame) {
  const int count = std::min(Strip::width, frame.width - left);
  const OpenRows none{0, frame.height};
  for (int index = 0; index < count; ++index) cast_column(outlook, left + index, strip.column(index));
  for (int index = 0; index < count; index += 2) {
    paint_opaque(outlook, strip, index, none);
    if (index > 0) paint_opaque(outlook, strip, index - 1, borrow_flats(strip, index - 1, frame.height));
  }
  if (count % 2 == 0) paint_opaque(outlook, strip, count - 1, none);
  for (int index = 0; index < count; ++index) {
    for (const UprightSpan& layer : strip.column(index).layers) {
      paint_upright<Paint::blended>(outlook, layer, strip.texels(), strip.pixels(index));
    }
  }
  copy_to_frame(strip, left, count, frame);
}

#endif

}  // namespace
}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace delvewick::raycaster {

HWY_EXPORT(paint);

void paint_strip(const Outlook& outlook, int left, Strip& strip, Image& frame) {
  HWY_DYNAMIC_DISPATCH(paint)(outlook, left, strip, frame);
}

}  // namespace delvewick::raycaster
#endif
