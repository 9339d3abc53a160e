// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_LANES_INL_H
#undef DELVEWICK_LANES_INL_H
#else
#define DELVEWICK_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <array>

#include "engine/raycaster/render_grid.h"

// Pixels in vectors. Each pixel has a 32-bit lane, which for arithmetic holds two 16-bit channels.
// "Qn" is fixed point with n bits after the point.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<Pixel, 8> words;
inline constexpr hn::Rebind<float, decltype(words)> floats;
inline constexpr hn::Rebind<std::int32_t, decltype(words)> integers;
inline constexpr hn::Repartition<std::uint16_t, decltype(words)> halves;
inline constexpr hn::Repartition<std::int16_t, decltype(words)> signed_halves;
inline constexpr hn::Repartition<std::uint8_t, decltype(words)> bytes;
inline constexpr hn::Repartition<std::uint64_t, decltype(words)> word_pairs;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(words));

using Words = hn::Vec<decltype(words)>;
using Floats = hn::Vec<decltype(floats)>;
using Halves = hn::Vec<decltype(halves)>;

HWY_INLINE Floats all(float value) { return Set(floats, value); }
HWY_INLINE Floats clamped(Floats value, float low, float high) {
  return Min(Max(value, all(low)), all(high));
}

/// 0, 1, 2 and so on. Highway's own Iota is too slow to call for every span.
HWY_INLINE Words lane_numbers() {
  alignas(32) static constexpr std::array<Pixel, 8> numbers{0, 1, 2, 3, 4, 5, 6, 7};
  return Load(words, numbers.data());
}

HWY_INLINE Floats floats_of(Words value) { return ConvertTo(floats, BitCast(integers, value)); }

/// Adding this to a small float leaves it, rounded, in the low bits: a free conversion.
inline constexpr float rounder = 3 << 22;

/// Each lane's low half, in both of its halves.
HWY_INLINE Halves low_in_both(Words value) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> order{0, 1, 0, 1, 4,  5,  4,  5,
                                                                  8, 9, 8, 9, 12, 13, 12, 13};
  return BitCast(halves, TableLookupBytes(BitCast(bytes, value), LoadDup128(bytes, order.data())));
}

HWY_INLINE Halves high_in_both(Halves value) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> order{2,  3,  2,  3,  6,  7,  6,  7,
                                                                  10, 11, 10, 11, 14, 15, 14, 15};
  return BitCast(halves, TableLookupBytes(BitCast(bytes, value), LoadDup128(bytes, order.data())));
}

/// Packs the low halves of `low` and `high` into the low and high halves of each lane.
HWY_INLINE Halves paired(Words low, Words high) {
  return OddEven(BitCast(halves, hn::ShiftLeft<16>(high)), BitCast(halves, low));
}

/// For each lane, the product of the low halves plus that of the high ones, all taken as signed.
HWY_INLINE Words dot(Halves a, Halves b) {
  auto rest = Zero(integers);
  const auto sum = ReorderWidenMulAccumulate(integers, BitCast(signed_halves, a), BitCast(signed_halves, b),
                                             Zero(integers), rest);
  return BitCast(words, RearrangeToOddPlusEven(sum, rest));
}

/// A factor for both of a lane's channels. It must fit in 16 bits.
template <int Q>
HWY_INLINE Halves to_fixed(Floats value) {
  return low_in_both(BitCast(words, MulAdd(value, all(1 << Q), all(rounder))));
}

template <int Q>
HWY_INLINE Halves to_fixed(float low, float high) {
  const auto half = [](float value) { return static_cast<Pixel>(static_cast<int>(value * (1 << Q))); };
  return BitCast(halves, Set(words, half(low) | half(high) << 16));
}

/// `value` times a Q15 factor, rounded.
HWY_INLINE Halves scaled(Halves value, Halves factor) {
  return BitCast(halves, MulFixedPoint15(BitCast(signed_halves, value), BitCast(signed_halves, factor)));
}

/// Colours or lights, taken apart for arithmetic.
struct SplitColor {
  Halves blue_red;
  Halves green_alpha;
};

template <int Q>
HWY_INLINE SplitColor to_fixed(Rgb color, float alpha) {
  return {to_fixed<Q>(color.b, color.r), to_fixed<Q>(color.g, alpha)};
}

HWY_INLINE SplitColor split(Words pixels) {
  const Halves both = BitCast(halves, pixels);
  return {And(both, Set(halves, 0xff)), hn::ShiftRight<8>(both)};
}

/// Splits pixels into Q8 channels. Blue and red are left in the low bits of green and alpha, where they add
/// less than one level, because clearing them would cost more.
HWY_INLINE SplitColor split_high(Words pixels) {
  const Halves both = BitCast(halves, pixels);
  return {hn::ShiftLeft<8>(both), both};
}

HWY_INLINE Words joined(SplitColor color) {
  return BitCast(words, Or(color.blue_red, hn::ShiftLeft<8>(color.green_alpha)));
}

/// `weight` is Q15.
HWY_INLINE Halves mix(Halves from, Halves to, Halves weight) {
  return Add(from, scaled(Sub(to, from), weight));
}

HWY_INLINE SplitColor mix(SplitColor from, SplitColor to, Halves weight) {
  return {mix(from.blue_red, to.blue_red, weight), mix(from.green_alpha, to.green_alpha, weight)};
}

HWY_INLINE SplitColor mix(Words from, Words to, Halves weight) { return mix(split(from), split(to), weight); }

HWY_INLINE Words mean_of(Words one, Words other) {
  return BitCast(words, AverageRound(BitCast(bytes, one), BitCast(bytes, other)));
}

/// Qa times Qb gives Q(a + b - 16).
HWY_INLINE SplitColor times(SplitColor light, Halves factor) {
  return {MulHigh(light.blue_red, factor), MulHigh(light.green_alpha, factor)};
}

HWY_INLINE SplitColor plus(SplitColor a, SplitColor b) {
  return {SaturatedAdd(a.blue_red, b.blue_red), SaturatedAdd(a.green_alpha, b.green_alpha)};
}

/// Multiplies a Q8 colour by a Q9 light.
HWY_INLINE Words lit(SplitColor color, SplitColor light) {
  const auto product = [](Halves a, Halves b) HWY_ATTR {
    return Min(AverageRound(MulHigh(a, b), Zero(halves)), Set(halves, 0xff));
  };
  return joined({product(color.blue_red, light.blue_red), product(color.green_alpha, light.green_alpha)});
}

/// Stores only the first `count` pixels, if that is fewer than all.
HWY_INLINE void store_some(Words pixels, int count, Pixel* to) {
  if (count < lanes) {
    const auto wanted = Lt(BitCast(integers, lane_numbers()), Set(integers, count));
    pixels = IfThenElse(RebindMask(words, wanted), pixels, LoadU(words, to));
  }
  StoreU(pixels, words, to);
}

/// Fills `count` pixels, in order, with the vectors that `vector_at(row)` gives.
template <class Source>
HWY_INLINE void paint_rows(Pixel* pixels, std::ptrdiff_t count, Source vector_at) {
  std::ptrdiff_t row = 0;
  for (; row < count - lanes; row += lanes) StoreU(vector_at(row), words, pixels + row);
  if (row < count) store_some(vector_at(row), static_cast<int>(count - row), pixels + row);
}

struct Quartet {
  Words first;
  Words second;
  Words third;
  Words fourth;
};

/// Four words from each of two places. A narrower vector takes only the first.
HWY_INLINE Words load_blocks(const Pixel* first, [[maybe_unused]] const Pixel* second) {
#if HWY_MAX_BYTES > 16
  const hn::Half<decltype(words)> block;
  return Combine(words, LoadU(block, second), LoadU(block, first));
#else
  return LoadU(words, first);
#endif
}

/// Transposes each block of four words.
HWY_INLINE Quartet transposed(Words a, Words b, Words c, Words d) {
  const auto ab_low = BitCast(word_pairs, InterleaveLower(words, a, b));
  const auto ab_high = BitCast(word_pairs, InterleaveUpper(words, a, b));
  const auto cd_low = BitCast(word_pairs, InterleaveLower(words, c, d));
  const auto cd_high = BitCast(word_pairs, InterleaveUpper(words, c, d));
  return {BitCast(words, InterleaveLower(word_pairs, ab_low, cd_low)),
          BitCast(words, InterleaveUpper(word_pairs, ab_low, cd_low)),
          BitCast(words, InterleaveLower(word_pairs, ab_high, cd_high)),
          BitCast(words, InterleaveUpper(word_pairs, ab_high, cd_high))};
}

/// Reads four words from `address(lane)` for each lane, and returns all the first words, all the
/// second, and so on. It does the work of four gathers in about the time of one.
template <class Address>
HWY_INLINE Quartet load_across(Address address) {
  const auto row = [&](int lane) HWY_ATTR { return load_blocks(address(lane), address(lane + lanes - 4)); };
  return transposed(row(0), row(1), row(2), row(3));
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
