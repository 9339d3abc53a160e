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

// In a wide frame, the columns that always have a ray of their own.
constexpr int cast_column_spacing = 4;

// A small halo changes so quickly across the frame that borrowed light would show as bands.
bool passes_small_haze(const Column& column) {
  constexpr float most_radii_away = 5;
  return std::ranges::any_of(column.hazes, [](const PassedHaze& passed) {
    return passed.haze->depth * passed.haze->inverse_radius > most_radii_away;
  });
}

// The layers before the first sharp one, which may be shared with the scenery behind them.
std::size_t soft_layers_in(const Column& column) {
  const auto is_sharp = [](const UprightSpan& layer) {
    return layer.billboard != nullptr && layer.billboard->is_sharp;
  };
  return std::ranges::find_if(column.layers, is_sharp) - column.layers.begin();
}

// The scenery in front of a sharp layer is painted with it. Added light is left out, since it looks much the
// same whenever it is painted.
std::ptrdiff_t scenery_over_sharp_layers(const Column& column) {
  return std::ranges::count_if(
      std::span{column.layers}.subspan(soft_layers_in(column)), [](const UprightSpan& layer) {
        return layer.billboard == nullptr || (!layer.billboard->is_sharp && layer.light.tile != nullptr);
      });
}

bool has_sharp_layers(const Column& column) { return soft_layers_in(column) < column.layers.size(); }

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
  void paint_soft_parts(int end, int step) {
    for (int index = 0; index < end; index += 2 * step) cast(index);
    for (int index = step; index < end; index += 2 * step) {
      if (step == 1 || index + step >= end) {
        cast(index);
      } else {
        cast_between(strip_.bundle(), first_column_ + index, strip_.column(index - step),
                     strip_.column(index + step), strip_.column(index));
      }
    }
    // One plane at a time, so that its texels and rows stay in the fastest cache from column to column.
    for (const bool ceilings : {true, false}) {
      for (int turn = 0; turn < end; turn += step) {
        // A blended column comes after both its neighbours, and borrows the light of the second.
        const int lit = (turn + 2) / cast_column_spacing * cast_column_spacing;
        const bool swaps = step == 2 && lit > 0 && lit < end;
        const int index = swaps ? 2 * lit - 2 - turn : turn;
        paint_flats(job_for(index, borrows(index) && (swaps || step == 1)), index, ceilings);
      }
    }
    for (int index = 0; index < end; index += step) paint_over_flats(job_for(index, borrows(index)), index);
  }

  /// The same for a column whose neighbours have been painted that far: their mean, unless it has an edge.
  void fill_in(int index) {
    const Column& left = strip_.column(index - 1);
    const Column& right = strip_.column(index + 1);
    Column& own = strip_.column(index);
    const bool is_covered = has_sharp_layers(left) || has_sharp_layers(right);
    bool is_shared = look_alike(left, right);
    own.layers.clear();
    if (is_shared && is_covered) {
      if (!left.has_cut_outs()) {
        cast_layers(strip_.bundle(), first_column_ + index, left, own);
      } else {
        cast(index);
      }
      const std::ptrdiff_t over = scenery_over_sharp_layers(own);
      is_shared = scenery_over_sharp_layers(left) == over && scenery_over_sharp_layers(right) == over;
    }
    // The mean is taken as the strip is copied, unless sharp layers must first be painted on top.
    strip_.is_mean(index) = is_shared && !is_covered;
    if (is_shared && is_covered) interpolate(index);
    if (is_shared) return;
    cast(index);
    const ColumnJob job = job_for(index, false);
    for (const bool ceilings : {true, false}) paint_flats(job, index, ceilings);
    paint_over_flats(job, index);
  }

  void paint_sharp_layers(int index) {
    const ColumnJob job = job_for(index, borrows(index));
    paint_layers(job, index, std::span{job.column.layers}.subspan(soft_layers_in(job.column)));
  }

 private:
  void cast(int index) const { cast_column(strip_.bundle(), first_column_ + index, strip_.column(index)); }

  bool borrows(int index) const {
    if (!setup_.shares_columns) return index % 2 != 0;
    if (index % cast_column_spacing != 0) return true;
    return index % lit_column_spacing != 0 && !passes_small_haze(strip_.column(index));
  }
  ColumnJob job_for(int index, bool borrows_light) {
    knots_.start_column(borrows_light);
    return {setup_, strip_.column(index), knots_, strip_.texels()};
  }

  void paint_flats(const ColumnJob& job, int index, bool ceilings) const {
    const std::vector<FlatSpan>& flats = job.column.flats;
    for (std::size_t turn = 0; turn < flats.size(); ++turn) {
      const std::size_t number = ceilings ? turn : flats.size() - 1 - turn;
      const FlatSpan& span = flats[number];
      if (span.is_ceiling() != ceilings) continue;
      if (job.column.is_blended && copy_between(index, number)) {
        job.knots.skip();
      } else {
        paint_flat(job, span, strip_.pixels(index));
      }
    }
  }

  // Seen at a glancing angle, a floor or a ceiling has texels so wide that it can be the mean of the columns
  // two to each side. Returns false if this one cannot.
  bool copy_between(int index, std::size_t number) const {
    constexpr float most_texels_a_column = 0.45F;
    const FlatSpan& span = strip_.column(index).flats[number];
    const FlatSpan& left = strip_.column(index - 2).flats[number];
    const FlatSpan& right = strip_.column(index + 2).flats[number];
    const float incidence =
        std::max(std::abs(setup_.rises[span.is_ceiling() ? span.top : span.bottom] - span.slope),
                 std::abs(2 * span.curve * (span.farthest - span.nearest)));
    const int top = std::max(left.top, right.top);
    const int bottom = std::min(left.bottom, right.bottom);
    const bool is_fine = span.material->flat != nullptr &&
                         incidence * setup_.texels_a_row(span.is_ceiling()) > most_texels_a_column;
    if (is_fine || top >= bottom || top > span.top + 2 || bottom < span.bottom - 2) return false;
    Pixel* const pixels = strip_.pixels(index);
    const Pixel* const left_pixels = strip_.pixels(index - 2);
    const Pixel* const right_pixels = strip_.pixels(index + 2);
    paint_rows(pixels + top, bottom - top, [&](std::ptrdiff_t row) HWY_ATTR {
      return mean_of(LoadU(words, left_pixels + top + row), LoadU(words, right_pixels + top + row));
    });
    for (int row = span.top; row < top; ++row)
      pixels[row] = (left.top < top ? left_pixels : right_pixels)[row];
    for (int row = bottom; row < span.bottom; ++row)
      pixels[row] = (left.bottom > bottom ? left_pixels : right_pixels)[row];
    return true;
  }

  void paint_over_flats(const ColumnJob& job, int index) const {
    Pixel* const pixels = strip_.pixels(index);
    for (const UprightSpan& span : job.column.walls) paint_upright<Paint::opaque>(job, span, pixels);
    paint_out_of_sight(setup_, job.column, pixels);
    if (job.column.has_mirror) paint_reflection(job, strip_.reflection(), pixels);
    paint_layers(job, index, std::span{job.column.layers}.first(soft_layers_in(job.column)));
  }

  void paint_layers(const ColumnJob& job, int index, std::span<const UprightSpan> layers) const {
    for (const UprightSpan& layer : layers) paint_upright<Paint::blended>(job, layer, strip_.pixels(index));
  }

  void interpolate(int index) const {
    const Pixel* left = strip_.pixels(index - 1);
    const Pixel* right = strip_.pixels(index + 1);
    paint_rows(strip_.pixels(index), setup_.height, [&](std::ptrdiff_t row) HWY_ATTR {
      return mean_of(LoadU(words, left + row), LoadU(words, right + row));
    });
  }

  KnotStore knots_;
  const FrameSetup& setup_;
  Strip& strip_;
  int first_column_;
};

void paint(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame) {
  const int count = range.end - range.first;
  StripPainter painter{setup, strip, range.first};
  strip.bundle().aim(setup, {range.first, range.end + 1});
  if (setup.shares_columns) {
    // Paint up to an even column, even if that is in the next strip or just off the frame, so that no pixel
    // depends on where the strips divide.
    painter.paint_soft_parts(count | 1, 2);
    for (int index = 1; index < count; index += 2) painter.fill_in(index);
  } else {
    painter.paint_soft_parts(count, 1);
    for (int index = 1; index < count; index += 2) strip.is_mean(index) = false;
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
