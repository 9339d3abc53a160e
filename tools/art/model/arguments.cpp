#include "tools/art/model/arguments.h"

#include "tools/art/model/noise.h"

namespace delvewick::art {

Vec3 vector_in(const Statement& line, std::string_view list) {
  const std::vector<float> values = line.numbers_in(list);
  if (values.size() != 3) line.fail(fmt::format("'{}' should be three numbers: x,y,z", list));
  return {values[0], values[1], values[2]};
}

Vec3 vector_of(const Statement& line, std::string_view name, std::optional<Vec3> fallback) {
  return fallback && !line.has(name) ? *fallback : vector_in(line, line.text(name));
}

Vec3 size_of(const Statement& line, std::string_view name, std::optional<Vec3> fallback) {
  if (fallback && !line.has(name)) return *fallback;
  const Vec3 size = line.numbers(name).size() == 1 ? Vec3{line.number(name)} : vector_of(line, name);
  if (smallest(size) < 0.001F) line.fail(fmt::format("{}= must be above zero", name));
  return size;
}

float number_between(const Statement& line, std::string_view name, float least, float most,
                     std::optional<float> fallback) {
  if (fallback && !line.has(name)) return *fallback;
  const float value = line.number(name);
  if (value < least || value > most) line.fail(fmt::format("{}= must be from {} to {}", name, least, most));
  return value;
}

Transform placement_of(const Statement& line) {
  return translation(vector_of(line, "at", Vec3{0})) * rotation(vector_of(line, "turn", Vec3{0})) *
         scaling(size_of(line, "scale", Vec3{1}));
}

std::vector<Transform> copies_of(const Statement& line) {
  const int count = static_cast<int>(number_between(line, "repeat", 1, 1000, 1));
  const Vec3 step = vector_of(line, "step", Vec3{0});
  const Vec3 spin = vector_of(line, "spin", Vec3{0});
  const Vec3 around = vector_of(line, "around", Vec3{0});
  const Vec3 scatter = vector_of(line, "scatter", Vec3{0});
  const bool mirrored = std::ranges::find(line.words, "mirrored") != line.words.end();
  std::vector<Transform> copies;
  for (int index = 0; index < count; ++index) {
    const auto times = static_cast<float>(index);
    const Vec3 stray = (lattice_vector(index, count, 7) * 2.F - 1.F) * scatter;
    copies.push_back(translation(step * times + around + stray) * rotation(spin * times) *
                     translation(-around));
    if (mirrored) copies.push_back(mirror_in_x() * copies.back());
  }
  return copies;
}

Transform mirror_in_x() { return scaling({-1, 1, 1}); }

}  // namespace delvewick::art
