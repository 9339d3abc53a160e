#include "tools/art/model/space.h"

#include <glm/exponential.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace delvewick::art {

Transform translation(Vec3 offset) { return glm::translate(Transform{1}, offset); }

Transform scaling(Vec3 factors) { return glm::scale(Transform{1}, factors); }

Transform rotation(Vec3 degrees) {
  const Vec3 angles = glm::radians(degrees);
  const Transform about_z = glm::rotate(Transform{1}, angles.z, Vec3{0, 0, 1});
  return glm::rotate(glm::rotate(about_z, angles.y, Vec3{0, 1, 0}), angles.x, Vec3{1, 0, 0});
}

Vec3 linear_light(Color color) {
  return glm::pow(Vec3{color.red, color.green, color.blue} / 255.F, Vec3{2.2F});
}

}  // namespace delvewick::art
