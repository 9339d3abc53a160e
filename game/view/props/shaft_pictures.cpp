#include "game/view/props/shaft_pictures.h"

#include <cmath>
#include <glm/common.hpp>

#include "engine/core/geometry.h"
#include "game/view/props/dice.h"

namespace delvewick::view {
namespace {

float streak_noise(float place) {
  const auto knot = static_cast<std::size_t>(place);
  return glm::mix(PlaceDice{}[knot].share(), PlaceDice{}[knot + 1].share(),
                  glm::smoothstep(0.0F, 1.0F, glm::fract(place)));
}

Image paint_shaft(float lean) {
  constexpr float beam_pixels = 64;
  constexpr int rows = 160;
  Image picture{static_cast<int>(beam_pixels * (1 + lean)), rows};
  for (const Cell pixel : Area{0, 0, picture.width, rows}) {
    const float up = 1 - (static_cast<float>(pixel.y) + 0.5F) / rows;
    const float across = (static_cast<float>(pixel.x) + 0.5F) / beam_pixels - lean * up;
    if (across <= 0 || across >= 1) continue;
    const float streak = 0.65F * streak_noise(3 + 7 * across) + 0.35F * streak_noise(40 + 17 * across);
    const float edges = glm::smoothstep(0.0F, 0.75F, 1 - std::abs(2 * across - 1));
    const float ends = glm::smoothstep(0.0F, 0.1F, up) * glm::smoothstep(0.0F, 0.08F, 1 - up);
    const float strength =
        edges * ends * (0.3F + 0.85F * glm::smoothstep(0.15F, 0.85F, streak)) * (0.7F + 0.3F * up);
    picture.at(pixel.x, pixel.y) =
        pack({255, 255, 255, static_cast<std::uint8_t>(255 * glm::clamp(strength, 0.0F, 1.0F))});
  }
  return picture;
}

}  // namespace

const raycaster::UprightTexture& ShaftPictures::leaning(int lean) {
  if (const auto known = pictures_.find(lean); known != pictures_.end()) return known->second;
  return pictures_.emplace(lean, paint_shaft(static_cast<float>(lean) / steps)).first->second;
}

}  // namespace delvewick::view
