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
#include "engine/raycaster/vector/mirror-inl.h"
#include "engine/raycaster/vector/transpose-inl.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

// Without vector instructions, use the reference renderer; the only speed-up is then from threads.
void paint(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  strip.bundle().aim(setup, range);
  for (int x = range.first; x < range.end; ++x) {
    cast_column(strip.bundle(), x, strip.column(0));
    paint_reference_column(setup, strip.column(0), strip.pixels(0), strip.reflection());
    for (int y = 0; y < frame.height; ++y) frame.at(x, y) = strip.pixels(0)[y];
  }
}

#else

// The layers before the first sharp one, which may be shared with the scenery behind them.
std::size_t soft_layers_in(const Column& column) {
  const auto is_sharp = [](const UprightSpan& layer) {
    return layer.billboard != nullptr && layer.billboard->is_sharp;
  };
  return std::ranges::find_if(column.layers, is_sharp) - column.layers.begin();
}

std::size_t sharp_layers_in(const Column& column) { return column.layers.size() - soft_layers_in(column); }

int wall_rows_in(const Column& column) {
  int rows = 0;
  for (const UprightSpan& wall : column.walls) rows += wall.bottom - wall.top;
  return rows;
}

// Whether no upright edge runs between two columns.
bool look_alike(const Column& left, const Column& right) {
  constexpr float leeway = 0.05F;
  constexpr int rows_of_leeway = 8;
  const int rows = wall_rows_in(left);
  return std::abs(left.depth - right.depth) < leeway * left.depth &&
         std::abs(rows - wall_rows_in(right)) <
             rows_of_leeway + static_cast<int>(leeway * static_cast<float>(rows));
}

class StripPainter {
 public:
  StripPainter(const FrameSetup& setup, Strip& strip, int first_column)
      : setup_{setup}, strip_{strip}, first_column_{first_column} {}

  /// Paints every `step`th column before `end`, up to its sharp layers.
  void paint_soft_parts(int end, int step) const {
    for (int index = 0; index < end; index += step) cast(index);
    // One plane at a time, so that its texels and rows stay in the fastest cache from column to column.
    for (const bool ceilings : {true, false}) {
      for (int index = 0; index < end; index += step) paint_flats(index, ceilings);
    }
    for (int index = 0; index < end; index += step) paint_over_flats(index);
  }

  /// The same for a column whose neighbours have been painted that far: their mean, unless it has an edge.
  void fill_in(int index) const {
    const Column& left = strip_.column(index - 1);
    const Column& right = strip_.column(index + 1);
    Column& own = strip_.column(index);
    const std::size_t sharp = sharp_layers_in(left);
    bool is_shared = sharp == sharp_layers_in(right) && look_alike(left, right);
    own.layers.clear();
    if (sharp > 0 || !is_shared) {
      cast(index);
      is_shared = is_shared && sharp_layers_in(own) == sharp;
    }
    if (is_shared) return interpolate(index);
    for (const bool ceilings : {true, false}) paint_flats(index, ceilings);
    paint_over_flats(index);
  }

  void paint_sharp_layers(int index) const {
    const Column& column = strip_.column(index);
    paint_layers(index, std::span{column.layers}.subspan(soft_layers_in(column)));
  }

 private:
  void cast(int index) const { cast_column(strip_.bundle(), first_column_ + index, strip_.column(index)); }

  void paint_flats(int index, bool ceilings) const {
    const Column& column = strip_.column(index);
    for (const FlatSpan& span : column.flats) {
      if (span.is_ceiling() == ceilings) paint_flat(setup_, column, span, strip_.pixels(index));
    }
  }

  void paint_over_flats(int index) const {
    const Column& column = strip_.column(index);
    Pixel* const pixels = strip_.pixels(index);
    for (const UprightSpan& span : column.walls)
      paint_upright<Paint::opaque>(setup_, column, span, strip_.texels(), pixels);
    paint_out_of_sight(setup_, column, pixels);
    if (column.has_mirror) paint_reflection(setup_, column, strip_.texels(), strip_.reflection(), pixels);
    paint_layers(index, std::span{column.layers}.first(soft_layers_in(column)));
  }

  void paint_layers(int index, std::span<const UprightSpan> layers) const {
    for (const UprightSpan& layer : layers)
      paint_upright<Paint::blended>(setup_, strip_.column(index), layer, strip_.texels(),
                                    strip_.pixels(index));
  }

  void interpolate(int index) const {
    const Pixel* left = strip_.pixels(index - 1);
    const Pixel* right = strip_.pixels(index + 1);
    paint_rows(strip_.pixels(index), setup_.height, [&](std::ptrdiff_t row) HWY_ATTR {
      return BitCast(words, AverageRound(BitCast(bytes, LoadU(words, left + row)),
                                         BitCast(bytes, LoadU(words, right + row))));
    });
  }

  const FrameSetup& setup_;
  Strip& strip_;
  int first_column_;
};

void paint(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  const int count = range.end - range.first;
  const StripPainter painter{setup, strip, range.first};
  strip.bundle().aim(setup, {range.first, range.end + 1});
  if (setup.shares_columns()) {
    // Paint up to an even column, even if that is in the next strip or just off the frame, so that no pixel
    // depends on where the strips divide.
    painter.paint_soft_parts(count | 1, 2);
    for (int index = 1; index < count; index += 2) painter.fill_in(index);
  } else {
    painter.paint_soft_parts(count, 1);
  }
  for (int index = 0; index < count; ++index) painter.paint_sharp_layers(index);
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
