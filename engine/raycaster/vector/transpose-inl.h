// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_TRANSPOSE_INL_H
#undef DELVEWICK_TRANSPOSE_INL_H
#else
#define DELVEWICK_TRANSPOSE_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/strip.h"
#include "engine/raycaster/vector/lanes-inl.h"

// Turns a strip's columns into the frame's rows.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

inline constexpr Pixel opaque = pack(Color{});

/// A frame is too large for the cache, so an ordinary store must first fetch the line that it is
/// about to replace. A streaming store need not, but pays only when it fills whole lines.
enum class Stores : std::uint8_t { ordinary, streaming };

/// Each column of a strip is the mean of two, which are the same if it was painted.
struct ColumnSources {
  std::array<const Pixel*, Strip::width> left;
  std::array<const Pixel*, Strip::width> right;

  ColumnSources(Strip& strip, int count) {
    for (int x = 0; x < count; ++x) {
      const int reach = strip.is_mean(x) ? 1 : 0;
      left[x] = strip.pixels(x - reach);
      right[x] = strip.pixels(x + reach);
    }
  }

  /// Four rows of a vector of columns, from an even one.
  HWY_INLINE Quartet rows_at(int first, int y) const {
    const auto load = [&](const auto& side, int x)
                          HWY_ATTR { return load_blocks(side[x] + y, side[x + lanes - 4] + y); };
    const auto odd = [&](int x) HWY_ATTR { return mean_of(load(left, x), load(right, x)); };
    return transposed(load(left, first), odd(first + 1), load(left, first + 2), odd(first + 3));
  }
};

/// Copies four rows of `line_pixels` columns.
template <Stores Kind>
HWY_INLINE void transpose_block(const ColumnSources& sources, int first, int y, Pixel* target,
                                std::ptrdiff_t pitch) {
  std::array<Quartet, line_pixels / lanes> parts;
  HWY_UNROLL(4)
  for (int x = 0; x < line_pixels; x += lanes) parts[x / lanes] = sources.rows_at(first + x, y);
  const auto store_row = [&](Words Quartet::* row, Pixel* line) HWY_ATTR {
    HWY_UNROLL(4)
    for (int x = 0; x < line_pixels; x += lanes) {
      const Words pixels = Or(parts[x / lanes].*row, Set(words, opaque));
      if constexpr (Kind == Stores::streaming) {
        Stream(pixels, words, line + x);
      } else {
        StoreU(pixels, words, line + x);
      }
    }
  };
  store_row(&Quartet::first, target);
  store_row(&Quartet::second, target + pitch);
  store_row(&Quartet::third, target + 2 * pitch);
  store_row(&Quartet::fourth, target + 3 * pitch);
}

template <Stores Kind>
HWY_NOINLINE void transpose(Strip& strip, ColumnRange range, Image& frame) {
  const std::ptrdiff_t pitch = frame.width;
  const int count = range.end - range.first;
  const ColumnSources sources{strip, count};
  const int whole_columns = count / line_pixels * line_pixels;
  const int whole_rows = frame.height / 4 * 4;
  for (int y = 0; y < whole_rows; y += 4) {
    Pixel* const target = &frame.at(range.first, y);
    for (int x = 0; x < whole_columns; x += line_pixels) {
      // Prefetch by hand, because the hardware cannot track this many columns. Each needs a new cache line
      // every fourth call.
      HWY_UNROLL(4)
      for (int column = 0; column < line_pixels; column += 4)
        hwy::Prefetch(sources.left[x + column + y / 4 % 4] + y + 2 * line_pixels);
      transpose_block<Kind>(sources, x, y, target + x, pitch);
    }
  }
  for (int y = whole_columns == count ? whole_rows : 0; y < frame.height; ++y) {
    for (int x = y < whole_rows ? whole_columns : 0; x < count; ++x)
      frame.at(range.first + x, y) =
          GetLane(mean_of(Set(words, sources.left[x][y]), Set(words, sources.right[x][y]))) | opaque;
  }
}

/// Makes the pixels opaque as well.
HWY_INLINE void copy_to_frame(Strip& strip, ColumnRange range, Image& frame) {
  if (frame.width % line_pixels == 0 && range.first % line_pixels == 0) {
    transpose<Stores::streaming>(strip, range, frame);
    hwy::FlushStream();
  } else {
    transpose<Stores::ordinary>(strip, range, frame);
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
