#include "game/view/props/flicker.h"

#include <cmath>

namespace delvewick::view {

float flicker_at(const ViewInput& input, float phase) {
  if (!input.options.flicker) return 1;
  return 1 + 0.03F * wave_at(input, 5.3, phase) + 0.022F * wave_at(input, 11.9, phase) +
         0.014F * wave_at(input, 23.7, phase);
}

double scenery_seconds(const ViewInput& input) { return input.options.flicker ? input.seconds : 0; }

float wave_at(const ViewInput& input, double speed, float phase) {
  return static_cast<float>(std::sin(speed * (scenery_seconds(input) + phase)));
}

}  // namespace delvewick::view
