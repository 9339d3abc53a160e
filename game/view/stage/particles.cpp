#include "game/view/stage/particles.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include "game/view/props/dice.h"

namespace delvewick::view {
namespace {

Vec3 noise_vector(int seed, int index) {
  return {noise_of(seed, 3 * index), noise_of(seed, 3 * index + 1), noise_of(seed, 3 * index + 2)};
}

raycaster::Glare spark_at(const Sparks& sparks, int index, float travelled, float strength) {
  const Vec3 way = sparks.drift * (1 + 0.4F * noise_of(sparks.seed + 2, index)) +
                   noise_vector(sparks.seed + 1, index) * sparks.scatter;
  return {.place = sparks.from + noise_vector(sparks.seed, index) * sparks.spread + way * travelled,
          .radius = sparks.radius * (1 + 0.5F * noise_of(sparks.seed + 3, index)),
          .color = sparks.color * strength};
}

}  // namespace

float noise_of(int seed, int index) { return PlaceDice{{seed, 0}, 0}[index].between(-1, 1); }

void add_burst(const Sparks& sparks, float age, Spectacle& spectacle) {
  if (age <= 0 || age >= 1) return;
  for (int index = 0; index < sparks.count; ++index)
    spectacle.glares.push_back(spark_at(sparks, index, age * (2 - age), 1 - age * age));
}

void add_stream(const Sparks& sparks, double time, Spectacle& spectacle) {
  for (int index = 0; index < sparks.count; ++index) {
    const auto age = static_cast<float>(std::fmod(time + 1 + noise_of(sparks.seed + 4, index), 1.0));
    spectacle.glares.push_back(spark_at(sparks, index, age, std::sin(age * std::numbers::pi_v<float>)));
  }
}

}  // namespace delvewick::view
