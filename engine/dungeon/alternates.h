#pragma once

#include <string_view>

#include "engine/core/random.h"

namespace delvewick {

/// A monster's place in a set of kinds that do the same job. A run has all of each set but one.
struct Alternate {
  int set = 0;
  int place = 0;
  /// 0 for a kind that is in no set, and so in every run.
  int set_size = 0;
};

/// Which kinds one seed leaves out. The generator and the rules both ask it.
class Roster {
 public:
  explicit Roster(std::string_view seed) : deal_{Random::stream(seed, "roster").state()} {}

  bool has(Alternate kind) const {
    return kind.set_size == 0 || Random{scramble(deal_ + kind.set)}.below(kind.set_size) != kind.place;
  }

 private:
  std::uint64_t deal_;
};

}  // namespace delvewick
