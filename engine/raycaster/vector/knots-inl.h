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

/// The lighting down a run of up to `reach` rows. It changes slowly, so it is worked out only at
/// knots and interpolated. Knot n lies at row n times `lanes`, or at the end of the run if that is nearer.
class Knots {
 public:
  static constexpr int most = 32;
  static constexpr int reach = (most - 1) * lanes;

  explicit Knots(int length) : length_{length} {}

  int count() const { return (length_ + lanes - 1) / lanes + 1; }
  /// The rows of a vector of knots.
  HWY_INLINE Floats rows(int first) const {
    return Min(Mul(floats_of(Add(lane_numbers(), Set(words, first))), all(lanes)),
               all(static_cast<float>(length_)));
  }

  HWY_INLINE void set(int first, Lighting lighting) {
    // Differences between knots are signed.
    const Halves most_signed = Set(halves, 0x7fff);
    Store(BitCast(words, Min(lighting.light.blue_red, most_signed)), words, &blue_red_[first]);
    Store(BitCast(words, Min(lighting.light.green_alpha, most_signed)), words, &green_glow_[first]);
    Store(BitCast(words, lighting.lean), words, &lean_[first]);
  }

  /// For the vector of rows that begins at a knot.
  HWY_INLINE Lighting after(int knot) const {
    const Halves ramp =
        BitCast(halves, Load(words, ramps[std::min(length_ - knot * lanes, lanes) - 1].data()));
    const auto along = [&](const Values& values) HWY_ATTR {
      return mix(BitCast(halves, Set(words, values[knot])), BitCast(halves, Set(words, values[knot + 1])),
                 ramp);
    };
    return {{along(blue_red_), along(green_glow_)}, along(lean_)};
  }

 private:
  using Values = std::array<Pixel, most>;

  /// Each lane's Q15 weight, for knots that are 1, 2, 3 and so on apart.
  alignas(32) static constexpr auto ramps = [] {
    std::array<std::array<Pixel, lanes>, lanes> table{};
    for (int apart = 1; apart <= lanes; ++apart) {
      for (int lane = 0; lane < apart; ++lane) table[apart - 1][lane] = (lane << 15) / apart * 0x10001;
    }
    return table;
  }();

  alignas(32) Values blue_red_;
  alignas(32) Values green_glow_;
  alignas(32) Values lean_;
  int length_;
};

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
