#include "tools/bench/timing.h"

#include <chrono>
#include <ctime>

namespace delvewick::bench {

Timing time_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  const std::clock_t ticks = std::clock();
  work();
  return {std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count(),
          1000 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

Timing CaseTimes::mean_of_round(std::size_t round) const {
  Timing mean;
  const auto stops = static_cast<double>(rounds[round].size());
  for (const Timing& frame : rounds[round])
    mean = {mean.elapsed + frame.elapsed / stops, mean.processor + frame.processor / stops};
  return mean;
}

double CaseTimes::mean() const {
  double sum = 0;
  for (std::size_t round = 0; round < rounds.size(); ++round) sum += mean_of_round(round).processor;
  return sum / static_cast<double>(rounds.size());
}

double CaseTimes::mean_at(std::size_t stop) const {
  double sum = 0;
  for (const std::vector<Timing>& round : rounds) sum += round[stop].processor;
  return sum / static_cast<double>(rounds.size());
}

std::vector<CaseTimes> time_cases(const std::vector<DrawStop>& cases, int rounds) {
  std::vector<CaseTimes> times(cases.size());
  for (int round = -1; round < rounds; ++round) {
    for (std::size_t entrant = 0; entrant < cases.size(); ++entrant) {
      std::vector<Timing> frames(tour().stops.size());
      for (std::size_t stop = 0; stop < frames.size(); ++stop)
        frames[stop] = time_of([&] { cases[entrant](stop); });
      if (round >= 0) times[entrant].rounds.push_back(std::move(frames));
    }
  }
  return times;
}

void print_time(std::string_view what, double milliseconds, std::string_view remark) {
  fmt::print("{:<48}{:8.2f} ms  {}\n", what, milliseconds, remark);
}

}  // namespace delvewick::bench
