#include "game/scenes/context/adaptive_scale.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace delvewick::scenes {
namespace {

constexpr int scale_step = 5;
// It goes down to where it expects the first, and up only to where it expects the second. Between that and
// `slowest_seconds` it stays, so that ordinary differences between views do not move it.
constexpr double aimed_seconds = 0.010;
constexpr double roomy_seconds = 0.009;
constexpr std::size_t batch_frames = 30;
// Very slow frames are judged sooner.
constexpr std::size_t least_batch_frames = 7;
constexpr double batch_seconds = 0.5;
constexpr int most_patience = 256;

}  // namespace

void AdaptiveScale::record(double seconds) {
  batch_.push_back(seconds);
  const bool is_long = batch_.size() >= least_batch_frames &&
                       std::accumulate(batch_.begin(), batch_.end(), 0.0) >= batch_seconds;
  if (batch_.size() < batch_frames && !is_long) return;
  // The median ignores a frame that loaded pictures, or that lost the processor.
  const auto middle = batch_.begin() + std::ssize(batch_) / 2;
  std::ranges::nth_element(batch_, middle);
  judge(*middle);
  batch_.clear();
}

void AdaptiveScale::judge(double typical_seconds) {
  // Time goes roughly by the number of pixels. Rays cost more than that in a small frame, so it may take
  // another drop to get there.
  const auto percent_for = [&](double seconds) {
    const double exact = percent_ * std::sqrt(seconds / std::max(typical_seconds, 1e-6));
    return std::min(static_cast<int>(exact / scale_step) * scale_step, most_);
  };
  if (typical_seconds > slowest_seconds) {
    percent_ = std::max(percent_for(aimed_seconds), std::min(least_percent, most_));
    // Each rise that does not last makes the next one wait longer.
    if (std::exchange(last_went_up_, false)) patience_ = std::min(4 * patience_, most_patience);
    quick_batches_ = 0;
  } else if (percent_for(roomy_seconds) <= percent_) {
    quick_batches_ = 0;
  } else if (++quick_batches_ >= patience_) {
    percent_ = percent_for(roomy_seconds);
    last_went_up_ = true;
    quick_batches_ = 0;
  }
}

}  // namespace delvewick::scenes
