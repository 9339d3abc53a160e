#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tools/bench/tour.h"

namespace delvewick::bench {

/// In milliseconds. Processor time excludes other programs, so it is the fairer measure for one thread.
struct Timing {
  double elapsed = 0;
  double processor = 0;
};

Timing time_of(const std::function<void()>& work);

/// The times of one case: for each round, those of the tour's stops.
struct CaseTimes {
  std::vector<std::vector<Timing>> rounds;

  Timing mean_of_round(std::size_t round) const;
  /// The processor time of a frame, over all rounds and stops.
  double mean() const;
  /// The same for one stop.
  double mean_at(std::size_t stop) const;
};

using DrawStop = std::function<void(std::size_t stop)>;

/// The cases take turns. Each runs the whole tour before the next starts, so that no frame benefits from
/// textures that another case left in the cache. A first round, which is not counted, warms them all up.
std::vector<CaseTimes> time_cases(const std::vector<DrawStop>& cases, int rounds);

void print_time(std::string_view what, double milliseconds, std::string_view remark = {});

}  // namespace delvewick::bench
