#include "engine/ui/style.h"

#include <cmath>

namespace delvewick::ui {

Color mix(Color from, Color to, float share) {
  const auto channel = [share](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(std::lerp(a, b, std::clamp(share, 0.0F, 1.0F)));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

Color faded(Color color, float share) { return mix(color.with_alpha(0), color, share); }

}  // namespace delvewick::ui
