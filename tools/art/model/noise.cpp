#include "tools/art/model/noise.h"

namespace delvewick::art {
namespace {

std::uint32_t lattice_bits(int x, int y, int z) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8da6b343U +
                       static_cast<std::uint32_t>(y) * 0xd8163841U +
                       static_cast<std::uint32_t>(z) * 0xcb1ab31fU + 0x9e3779b9U;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  return bits ^ bits >> 14;
}

// Replaces std::floor, which is a library call on plain x86-64 and too slow for this innermost loop.
int fast_floor(float value) {
  const int whole = static_cast<int>(value);
  return value < static_cast<float>(whole) ? whole - 1 : whole;
}

glm::ivec3 cell_holding(Vec3 point) {
  return {fast_floor(point.x), fast_floor(point.y), fast_floor(point.z)};
}

}  // namespace

float lattice_value(int x, int y, int z) { return static_cast<float>(lattice_bits(x, y, z) >> 8) * 0x1p-24F; }

Vec3 lattice_vector(int x, int y, int z) {
  const std::uint32_t bits = lattice_bits(x, y, z);
  return Vec3{glm::ivec3{bits >> 22, bits >> 12 & 1023, bits >> 2 & 1023}} * 0x1p-10F;
}

[[gnu::flatten]] float smooth_noise(Vec3 point) {
  const glm::ivec3 cell = cell_holding(point);
  const Vec3 inside = point - Vec3{cell};
  const Vec3 weight = inside * inside * (3.F - 2.F * inside);
  const auto row = [&](int y, int z) {
    return glm::mix(lattice_value(cell.x, y, z), lattice_value(cell.x + 1, y, z), weight.x);
  };
  const auto layer = [&](int z) { return glm::mix(row(cell.y, z), row(cell.y + 1, z), weight.y); };
  return glm::mix(layer(cell.z), layer(cell.z + 1), weight.z);
}

float cloudy_noise(Vec3 point) {
  return smooth_noise(point) * 0.55F + smooth_noise(point * 2.1F) * 0.3F + smooth_noise(point * 4.3F) * 0.15F;
}

[[gnu::flatten]] NearestCell nearest_cell(Vec3 point) {
  const glm::ivec3 home = cell_holding(point);
  NearestCell found;
  glm::ivec3 winner{0};
  float nearest = far_away;
  float next = far_away;
  for (int z = home.z - 1; z <= home.z + 1; ++z) {
    for (int y = home.y - 1; y <= home.y + 1; ++y) {
      for (int x = home.x - 1; x <= home.x + 1; ++x) {
        const Vec3 offset = Vec3{x, y, z} + lattice_vector(x, y, z) * 0.8F + 0.1F - point;
        const float squared = glm::dot(offset, offset);
        next = std::min(next, std::max(squared, nearest));
        if (squared >= nearest) continue;
        nearest = squared;
        winner = {x, y, z};
        found.offset = offset;
      }
    }
  }
  found.distance = std::sqrt(nearest);
  found.to_border = std::sqrt(next) - found.distance;
  found.chance = lattice_vector(winner.z + 31, winner.x, winner.y);
  return found;
}

}  // namespace delvewick::art
