#include "game/designer/model/seed_sweep.h"

#include <algorithm>

namespace delvewick::designer {

SeedSweep::SeedSweep(SweepRequest order) : order_{std::move(order)} {}

void SeedSweep::collect() {
  const std::scoped_lock lock{mutex_};
  std::vector<Sample> samples = std::move(results_.samples);
  std::ranges::move(news_.samples, std::back_inserter(samples));
  news_.samples.clear();
  results_ = news_;
  results_.samples = std::move(samples);
}

void SeedSweep::cancel() {
  cancelled_ = true;
  wait();
}

void SeedSweep::wait() {
  if (thread_.joinable()) thread_.join();
  collect();
}

void SeedSweep::work() {
  // Check for a cancel after each try, because a bad preset takes a hundred tries for each seed.
  const generator::Observer give_up{
      .rejected = [this](generator::GeneratorPhase, const Level&, const generator::Rejection&) {
        if (cancelled_) throw Failure{"cancelled"};
      }};
  int found = 0;
  for (int index = 0; index < order_.seeds && found < order_.enough; ++index) {
    std::string seed = seed_after(order_.first_seed, index);
    Result<Level> level = catching([&] { return or_throw(order_.inputs.generate(seed, give_up)); });
    if (cancelled_) break;
    const Metrics metrics = level ? measure(*level) : Metrics{};

    const std::scoped_lock lock{mutex_};
    ++news_.tried;
    if (!level) {
      ++news_.failed;
      news_.failure = level.error().message;
    } else if (!order_.wanted || order_.wanted(metrics)) {
      ++found;
      news_.samples.push_back({std::move(seed), metrics, order_.keeps_levels ? *std::move(level) : Level{}});
    }
  }
  const std::scoped_lock lock{mutex_};
  news_.finished = true;
}

Histogram histogram_of(std::span<const Sample> samples, const Metric& metric, int most_bars) {
  if (samples.empty()) return {};
  const auto value_of = [&](const Sample& sample) { return sample.metrics.*metric.value; };
  const auto [least, most] = std::ranges::minmax_element(samples, {}, value_of);
  Histogram histogram{value_of(*least), value_of(*most)};
  const int distribution = histogram.most - histogram.least;
  histogram.bar_width = distribution / most_bars + 1;
  histogram.bars.resize(distribution / histogram.bar_width + 1);
  for (const Sample& sample : samples) {
    ++histogram.bars[(value_of(sample) - histogram.least) / histogram.bar_width];
    histogram.mean += value_of(sample);
  }
  histogram.mean /= static_cast<double>(samples.size());
  return histogram;
}

}  // namespace delvewick::designer
