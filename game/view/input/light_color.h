#pragma once

#include <glm/exponential.hpp>

#include "engine/core/image.h"
#include "engine/raycaster/material.h"

namespace delvewick::view {

/// A colour from a file as linear light.
inline raycaster::Rgb light_from(Color color) {
  return glm::pow(raycaster::Rgb{color.red, color.green, color.blue} / 255.0F, raycaster::Rgb{2.2F});
}

}  // namespace delvewick::view
