#pragma once

#include <vector>

namespace delvewick::scenes {

/// Chooses the render scale from the time that the view takes to draw. It has no clock of its own.
class AdaptiveScale {
 public:
  /// A view that takes longer leaves the rest of a frame too little time.
  static constexpr double slowest_seconds = 0.012;
  static constexpr int least_percent = 35;

  /// It starts at `most_percent`, and never goes above it.
  explicit AdaptiveScale(int most_percent = 100) : most_{most_percent}, percent_{most_percent} {}

  int most_percent() const { return most_; }
  int percent() const { return percent_; }
  /// Takes the time of a frame that was drawn at `percent`.
  void record(double seconds);

 private:
  void judge(double typical_seconds);

  int most_;
  int percent_;
  std::vector<double> batch_;
  /// Batches in a row that had time to spare, and how many it takes to go up a step.
  int quick_batches_ = 0;
  int patience_ = 4;
  bool last_went_up_ = false;
};

}  // namespace delvewick::scenes
