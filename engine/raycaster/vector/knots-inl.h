// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_KNOTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_KNOTS_INL_H
#undef DELVEWICK_KNOTS_INL_H
#else
#define DELVEWICK_KNOTS_INL_H
#endif

#include "engine/raycaster/column.h"
#include "engine/raycaster/vector/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// The lighting down a run of up to `reach` rows. It changes slowly, so it is computed only at eight rows
/// (the knots) and interpolated. The last knots are at the end of the run. Each row of a short run is a knot.
class Knots {
 public:
  static constexpr int count = 8;
  static constexpr int widest = 40;
  static constexpr int reach = (count - 1) * widest;

  /// The length of the next run, when `left` rows are to be covered by runs that are nearly equal.
  static int run_length(const FrameSetup& setup, int left) {
    // Light changes in fewer rows in a smaller frame.
    const int longest = std::clamp(setup.height / 216 * 8, 8, widest) * (count - 1);
    if (left <= longest) return left;
    const int runs = (left + longest - 1) / longest;
    return (left / runs + 7) / 8 * 8;
  }

  /// Calls `lighting_at(rows)` for each vector of knots.
  template <class Source>
  HWY_INLINE void set(int length, Source lighting_at) {
    length_ = length;
    // With some room to stretch.
    spacing_ = length <= count
                   ? 1
                   : std::min(widest, (length + length / 16 + 8 * (count - 1) - 1) / (8 * (count - 1)) * 8);
    for (int first = 0; first < count; first += lanes) {
      const Floats knots = floats_of(Add(lane_numbers(), Set(words, first)));
      const Lighting lighting =
          lighting_at(Min(Mul(knots, all(static_cast<float>(spacing_))), all(static_cast<float>(length))));
      const auto store = [&](Halves value, int term)
                             HWY_ATTR { Store(BitCast(floats, value), floats, &terms_[term][first]); };
      store(lighting.gain.blue_red, 0);
      store(lighting.gain.green_alpha, 1);
      store(lighting.headroom.blue_red, 2);
      store(lighting.headroom.green_alpha, 3);
      store(lighting.lean, 4);
    }
  }

  /// Makes them serve a run of nearly the same length, if they can.
  bool stretch_to(int length) {
    if (length > std::max((count - 1) * spacing_, count)) return false;
    length_ = length;
    return true;
  }

  /// Calls `paint(first_row, lighting)` for each vector of rows.
  template <class Paint>
  HWY_INLINE void for_each_vector(Paint paint) const {
    const int length = length_;
    const int spacing = spacing_;
    for (int row = 0; spacing == 1 && row < length; row += lanes) {
      const auto term = [&](int index)
                            HWY_ATTR { return BitCast(halves, Load(floats, &terms_[index][row])); };
      paint(row, Lighting{{term(0), term(1)}, {term(2), term(3)}, term(4)});
    }
    if (spacing == 1) return;
    Terms to = terms_at(0);
    for (int knot = 1, row = 0; row < length; ++knot) {
      const int end = std::min(row + spacing, length);
      const Halves step = BitCast(halves, Set(words, ramp_steps[end - row]));
      const Terms from = to;
      to = terms_at(knot);
      const Terms change{Sub(to[0], from[0]), Sub(to[1], from[1]), Sub(to[2], from[2]), Sub(to[3], from[3]),
                         Sub(to[4], from[4])};
      Halves ramp = Mul(low_in_both(lane_numbers()), step);
      const auto term = [&](int index) HWY_ATTR { return Add(from[index], scaled(change[index], ramp)); };
      do {
        paint(row, Lighting{{term(0), term(1)}, {term(2), term(3)}, term(4)});
        ramp = Add(ramp, Mul(step, Set(halves, lanes)));
        row += lanes;
      } while (row < end);
    }
  }

 private:
  using Terms = std::array<Halves, 5>;

  HWY_INLINE Terms terms_at(int knot) const {
    // As floats, which g++ spreads straight from memory.
    const auto at = [&](int term) HWY_ATTR { return BitCast(halves, all(terms_[term][knot])); };
    return {at(0), at(1), at(2), at(3), at(4)};
  }

  /// How much a row adds to its Q15 weight, by how far apart the knots are.
  static constexpr auto ramp_steps = [] {
    std::array<Pixel, widest + 1> table{};
    for (int apart = 1; apart <= widest; ++apart) table[apart] = 0x7fff / apart * 0x10001;
    return table;
  }();

  alignas(32) std::array<std::array<float, count>, 5> terms_;
  int length_;
  int spacing_;
};

/// Tells one run of a column from the others.
struct RunKey {
  const void* surface;
  const TileLight* tile;
  /// Such as its height; it must match exactly.
  float mark;
  float depth;
  Vec2 normal;
  int start;
  int length;
  /// How far the start and the length may differ, together.
  int leeway;

  bool is_like(const RunKey& other) const {
    const auto within = [](float a, float b, float gap) { return std::abs(a - b) <= gap; };
    return surface == other.surface && tile == other.tile && mark == other.mark &&
           within(depth, other.depth, 0.05F * depth) &&
           std::abs(start - other.start) + std::abs(length - other.length) <= leeway &&
           within(normal.x, other.normal.x, 0.2F) && within(normal.y, other.normal.y, 0.2F);
  }
};

/// The knots of the last column that worked out its own. Light barely changes in a few pixels, so the
/// columns after it borrow them.
class KnotStore {
 public:
  void start_column(bool borrows) {
    borrows_ = borrows;
    next_ = 0;
    if (!borrows) count_ = 0;
  }

  /// Passes over a run that is not painted.
  void skip() { ++next_; }

  /// Calls `set(knots)` unless they can be borrowed. Valid until the next call.
  template <class Set>
  HWY_INLINE const Knots& find(const RunKey& key, Set set) {
    // Runs come in the same order in each column, but one may start or end between two.
    for (int index = next_; borrows_ && index < std::min(count_, next_ + 3); ++index) {
      if (!key.is_like(keys_[index]) || !knots_[index].stretch_to(key.length)) continue;
      next_ = index + 1;
      return knots_[index];
    }
    const int slot = borrows_ || count_ == most ? most : count_++;
    keys_[slot] = key;
    set(knots_[slot]);
    return knots_[slot];
  }

 private:
  static constexpr int most = 48;

  /// The last is for runs that are not kept.
  std::array<Knots, most + 1> knots_;
  std::array<RunKey, most + 1> keys_;
  int count_ = 0;
  int next_ = 0;
  bool borrows_ = false;
};

/// What every painter of one column needs.
struct ColumnJob {
  const FrameSetup& setup;
  const Column& column;
  KnotStore& knots;
  /// Room for the lit texels of one span.
  Pixel* texels;
};

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
