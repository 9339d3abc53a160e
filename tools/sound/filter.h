#pragma once

#include <algorithm>
#include <cmath>

#include "tools/sound/clip.h"

namespace delvewick::sound {

/// A state-variable filter, which stays stable however fast it is retuned.
class AudioFilter {
 public:
  struct Outputs {
    double low;
    double band;
    double high;
  };

  AudioFilter(double hertz, double q) : damping_{1 / q} { tune(hertz); }

  void tune(double hertz) {
    slope_ = std::tan(std::numbers::pi * std::min(hertz / sample_rate, 0.45));
    scale_ = 1 / (1 + slope_ * (slope_ + damping_));
  }

  Outputs pass(double input) {
    const double high = (input - (slope_ + damping_) * band_state_ - low_state_) * scale_;
    const double band = slope_ * high + band_state_;
    const double low = slope_ * band + low_state_;
    band_state_ = band + slope_ * high;
    low_state_ = low + slope_ * band;
    return {low, band * damping_, high};
  }

 private:
  double damping_;
  double slope_ = 0;
  double scale_ = 0;
  double band_state_ = 0;
  double low_state_ = 0;
};

}  // namespace delvewick::sound
