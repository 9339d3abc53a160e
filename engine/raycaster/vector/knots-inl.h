// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_KNOTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_KNOTS_INL_H
#undef DELVEWICK_KNOTS_INL_H
#else
#define DELVEWICK_KNOTS_INL_H
#endif

#include "engine/raycaster/vector/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// The lighting down a run of up to `reach` rows. It changes slowly, so it is computed only at a few rows
/// (the knots) and interpolated. The last knot is at the end of the run.
class Knots {
 public:
  static constexpr int most = 32;
  static constexpr int reach = (most - 1) * lanes;

  /// Knots are one vector of rows apart, or two if they may be `farthest` rows apart.
  Knots(int length, float farthest) : length_{length}, spacing_{farthest >= 2 * lanes ? 2 * lanes : lanes} {}

  int count() const { return (length_ + spacing_ - 1) / spacing_ + 1; }
  /// The rows of a vector of knots.
  HWY_INLINE Floats rows(int first) const {
    return Min(Mul(floats_of(Add(lane_numbers(), Set(words, first))), all(static_cast<float>(spacing_))),
               all(static_cast<float>(length_)));
  }

  HWY_INLINE void set(int first, Lighting lighting) {
    // Clamp the values, because the differences between knots are stored as signed numbers.
    const Halves most_signed = Set(halves, 0x7fff);
    Store(BitCast(words, Min(lighting.light.blue_red, most_signed)), words, &blue_red_[first]);
    Store(BitCast(words, Min(lighting.light.green_alpha, most_signed)), words, &green_glow_[first]);
    Store(BitCast(words, lighting.lean), words, &lean_[first]);
  }

  /// Calls `paint(first_row, lighting)` for each vector of rows.
  template <class Paint>
  HWY_INLINE void for_each_vector(Paint paint) const {
    const int length = length_;
    const int apart = spacing_;
    Lighting to = at(0);
    for (int knot = 1, row = 0; row < length; ++knot, row += apart) {
      const Lighting from = to;
      to = at(knot);
      const int rows = std::min(length - row, apart);
      const auto along = [&](int offset) HWY_ATTR -> Lighting {
        const Halves ramp = BitCast(halves, Load(words, &ramps[rows][offset]));
        return {mix(from.light, to.light, ramp), mix(from.lean, to.lean, ramp)};
      };
      paint(row, along(0));
      if (rows > lanes) paint(row + lanes, along(lanes));
    }
  }

 private:
  using Values = std::array<Pixel, most>;

  HWY_INLINE Lighting at(int knot) const {
    const auto spread = [knot](const Values& values)
                            HWY_ATTR { return BitCast(halves, Set(words, values[knot])); };
    return {{spread(blue_red_), spread(green_glow_)}, spread(lean_)};
  }

  /// Each row's Q15 weight, by how far apart the knots are.
  alignas(32) static constexpr auto ramps = [] {
    constexpr int farthest = 2 * lanes;
    std::array<std::array<Pixel, farthest>, farthest + 1> table{};
    for (int apart = 1; apart <= farthest; ++apart) {
      for (int row = 0; row < apart; ++row) table[apart][row] = (row << 15) / apart * 0x10001;
    }
    return table;
  }();

  alignas(32) Values blue_red_;
  alignas(32) Values green_glow_;
  alignas(32) Values lean_;
  int length_;
  int spacing_;
};

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
