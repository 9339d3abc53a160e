#pragma once

#include <atomic>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "engine/metrics/metric_filter.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

struct Sample {
  std::string seed;
  Metrics metrics;
  /// Empty unless the request asks for levels.
  Level level;
};

struct SweepRequest {
  GeneratorInputs inputs;
  std::string first_seed = "1";
  int seeds = 0;
  /// An empty filter accepts every level.
  Filter wanted;
  /// It stops once it has this many.
  int enough = seeds;
  bool keeps_levels = false;
};

struct SweepResults {
  /// In the order of their seeds.
  std::vector<Sample> samples;
  int tried = 0;
  /// How many seeds gave no level, and the most recent reason.
  int failed = 0;
  std::string failure;
  bool finished = false;
};

/// Generates and measures a run of seeds on a thread of its own: for the search, the histograms and the
/// sheet of thumbnails.
class SeedSweep {
 public:
  explicit SeedSweep(SweepRequest order);
  ~SeedSweep() { cancel(); }
  SeedSweep(const SeedSweep&) = delete;
  SeedSweep& operator=(const SeedSweep&) = delete;

  const SweepRequest& order() const { return order_; }

  /// Fetches what the thread has found since the last call. Nothing else changes `results`.
  void collect();
  const SweepResults& results() const { return results_; }

  // Both of these also call `collect`. Results found before a cancel are kept.
  void cancel();
  void wait();

 private:
  void work();

  const SweepRequest order_;
  SweepResults results_;
  std::mutex mutex_;
  SweepResults news_;
  std::atomic<bool> cancelled_ = false;
  // Declared last, so that the members that it uses are constructed before it starts.
  std::thread thread_{&SeedSweep::work, this};
};

/// How one metric is spread over some levels, in the metric's own units.
struct Histogram {
  int least = 0;
  int most = 0;
  double mean = 0;
  /// Bar `n` counts `bar_width` values, from `least + n * bar_width` up.
  int bar_width = 1;
  std::vector<int> bars;
};

Histogram histogram_of(std::span<const Sample> samples, const Metric& metric, int most_bars);

}  // namespace delvewick::designer
