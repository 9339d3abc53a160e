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

void borrow_rows(Strip& strip, int index, int top, int bottom) {
  const Pixel* left = strip.pixels(index - 1);
  const Pixel* right = strip.pixels(index + 1);
  Pixel* column = strip.pixels(index);
  for (int row = top; row < bottom; row += lanes) {
    const auto mean =
        AverageRound(BitCast(bytes, LoadU(words, left + row)), BitCast(bytes, LoadU(words, right + row)));
    store_some(BitCast(words, mean), bottom - row, column + row);
  }
}

// Where texels are about two columns wide, a column can be taken from its neighbours, provided that
// they show the same thing in the same rows, give or take this many.
constexpr int leeway = 2;

// Floors and ceilings always qualify, as their mips are chosen. Returns the rows filled.
OpenRows borrow_flats(Strip& strip, int index, int height) {
  const OpenRows left = open_rows(strip.column(index - 1), height);
  const OpenRows right = open_rows(strip.column(index + 1), height);
  OpenRows own = open_rows(strip.column(index), height);
  if (own.ceiling_end > std::min(left.ceiling_end, right.ceiling_end) + leeway) own.ceiling_end = 0;
  if (own.floor_start < std::max(left.floor_start, right.floor_start) - leeway) own.floor_start = height;
  borrow_rows(strip, index, 0, own.ceiling_end);
  borrow_rows(strip, index, own.floor_start, height);
  return own;
}

// A wall qualifies when it is close.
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

enum class Neighbours : std::uint8_t { unpainted, painted };

void paint_opaque(const Outlook& outlook, Strip& strip, int index, Neighbours neighbours) {
  const Column& column = strip.column(index);
  Pixel* pixels = strip.pixels(index);
  const bool may_borrow = neighbours == Neighbours::painted;
  const OpenRows filled =
      may_borrow ? borrow_flats(strip, index, outlook.height) : OpenRows{0, outlook.height};
  for (const FlatSpan& span : column.flats) {
    if (span.bottom > filled.ceiling_end && span.top < filled.floor_start)
      paint_flat(outlook, column.direction, span, pixels);
  }
  for (const UprightSpan& span : column.walls) {
    if (may_borrow && is_magnified(span, strip.column(index - 1)) &&
        is_magnified(span, strip.column(index + 1))) {
      borrow_rows(strip, index, span.top, span.bottom);
    } else {
      paint_upright<Paint::opaque>(outlook, span, strip.texels(), pixels);
    }
  }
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
  for (int index = 0; index < count; ++index) cast_column(outlook, left + index, strip.column(index));
  for (int index = 0; index < count; index += 2) {
    paint_opaque(outlook, strip, index, Neighbours::unpainted);
    if (index > 0) paint_opaque(outlook, strip, index - 1, Neighbours::painted);
  }
  if (count % 2 == 0) paint_opaque(outlook, strip, count - 1, Neighbours::unpainted);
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
