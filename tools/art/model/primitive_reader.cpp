#include "tools/art/model/primitive_reader.h"

#include "tools/art/model/arguments.h"
#include "tools/art/model/noise.h"

namespace delvewick::art {
namespace {

constexpr float longest = 1e5F;

/// A position, and a radius in w.
using Knot = glm::vec4;

Primitive segment_between(Knot from, Knot to) {
  const Vec3 span{to - from};
  const float length = std::max(glm::length(span), 0.001F);
  const Vec3 up = length > 0.001F ? span / length : Vec3{0, 1, 0};
  const Vec3 side = glm::normalize(glm::cross(up, std::abs(up.z) < 0.9F ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
  const float taper = std::clamp((to.w - from.w) / length, -0.98F, 0.98F);
  return {.form = Form::segment,
          .size = {std::max(from.w, 0.F), length, std::max(to.w, 0.F)},
          .lean = taper / std::sqrt(1 - taper * taper),
          .placement = {{side, 0}, {up, 0}, {glm::cross(side, up), 0}, {Vec3{from}, 1}}};
}

std::vector<Knot> knots_of(const Statement& line) {
  std::vector<Knot> knots;
  for (const std::string& word : line.words) {
    const auto halves = split_at(word, ':');
    if (halves.size() != 2) line.fail(fmt::format("'{}' should be a point and a radius: x,y,z:r", word));
    knots.emplace_back(vector_in(line, halves[0]), line.numbers_in(halves[1]).front());
  }
  if (knots.size() < 2) line.fail(fmt::format("a {} needs two points or more", line.keyword));
  return knots;
}

/// A Catmull-Rom spline through the knots.
std::vector<Knot> curve_through(const std::vector<Knot>& knots) {
  constexpr int steps = 5;
  std::vector<Knot> curve{knots.front()};
  for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
    const Knot a = knots[index == 0 ? 0 : index - 1];
    const Knot b = knots[index];
    const Knot c = knots[index + 1];
    const Knot d = knots[std::min(index + 2, knots.size() - 1)];
    for (int step = 1; step <= steps; ++step) {
      const float t = static_cast<float>(step) / steps;
      curve.push_back(b + 0.5F * t *
                              (c - a + t * (2.F * a - 5.F * b + 4.F * c - d + t * (3.F * (b - c) + d - a))));
    }
  }
  return curve;
}

std::vector<Primitive> chain_of(const std::vector<Knot>& knots) {
  std::vector<Primitive> segments;
  for (std::size_t index = 1; index < knots.size(); ++index) {
    segments.push_back(segment_between(knots[index - 1], knots[index]));
  }
  return segments;
}

std::vector<Primitive> row_of_spikes(const Statement& line) {
  const int count = static_cast<int>(number_between(line, "count", 2, 500));
  const Vec3 from = vector_of(line, "from");
  const Vec3 to = vector_of(line, "to");
  const Vec3 spike = vector_of(line, "spike");
  const float radius = number_between(line, "radius", 0, longest);
  const float tip = number_between(line, "tip", 0, longest, 0.08F);
  const float uneven = number_between(line, "uneven", 0, 1, 0.25F);
  std::vector<Primitive> spikes;
  for (int index = 0; index < count; ++index) {
    const Vec3 root = glm::mix(from, to, static_cast<float>(index) / static_cast<float>(count - 1));
    const float stretch = 1 + uneven * (2 * lattice_value(index, count, static_cast<int>(from.y)) - 1);
    spikes.push_back(segment_between({root, radius}, {root + spike * stretch, tip}));
  }
  return spikes;
}

Primitive plate_of(const Statement& line) {
  Primitive plate{.form = Form::plate,
                  .size = Vec3{number_between(line, "thickness", 0, longest, 1) / 2},
                  .rounding = 0.3F};
  plate.size.x = number_between(line, "bevel", 0.01F, 1000, 0.45F);
  for (const std::string& word : line.words) {
    const std::vector<float> corner = line.numbers_in(word);
    if (corner.size() != 2) line.fail(fmt::format("'{}' should be a corner: x,y", word));
    plate.outline.emplace_back(corner[0], corner[1]);
  }
  if (plate.outline.size() < 3) line.fail("a plate needs three corners or more");
  return plate;
}

Primitive solid_of(ShapeWord word, const Statement& line) {
  if (!line.words.empty()) line.fail(fmt::format("'{}' has no meaning here", line.words.front()));
  if (word == ShapeWord::sphere) {
    line.allow_only({"radius"});
    return {.size = size_of(line, "radius")};
  }
  if (word == ShapeWord::ellipsoid) {
    line.allow_only({"size"});
    return {.size = size_of(line, "size")};
  }
  if (word == ShapeWord::box) {
    line.allow_only({"size", "round"});
    const Vec3 size = size_of(line, "size");
    const float rounding = std::min(number_between(line, "round", 0, longest, 0.3F), smallest(size));
    return {.form = Form::box, .size = size - rounding, .rounding = rounding};
  }
  if (word == ShapeWord::cylinder) {
    line.allow_only({"radius", "top", "height", "round"});
    const float radius = number_between(line, "radius", 0, longest);
    const Vec3 size{radius, number_between(line, "height", 0.01F, longest) / 2,
                    number_between(line, "top", 0, longest, radius)};
    const float rounding = std::min(number_between(line, "round", 0, longest, 0.3F), size.y * 0.9F);
    return {.form = Form::cylinder, .size = glm::max(size - rounding, 0.F), .rounding = rounding};
  }
  line.allow_only({"radius", "tube"});
  const std::vector<float> radii = line.numbers("radius");
  if (radii.size() > 2 || std::ranges::min(radii) <= 0) line.fail("radius= takes r or rx,rz, above zero");
  return {.form = Form::ring,
          .size = {radii.front(), number_between(line, "tube", 0, longest), radii.back()}};
}

}  // namespace

std::vector<Primitive> read_primitives(const Statement& line) {
  switch (const auto word = line.choice<ShapeWord>("shape", line.keyword)) {
    case ShapeWord::limb:
      line.allow_only({});
      return chain_of(knots_of(line));
    case ShapeWord::tube:
      line.allow_only({});
      return chain_of(curve_through(knots_of(line)));
    case ShapeWord::row:
      line.allow_only({"count", "from", "to", "spike", "radius", "tip", "uneven"});
      return row_of_spikes(line);
    case ShapeWord::plate:
      line.allow_only({"thickness", "bevel"});
      return {plate_of(line)};
    default:
      return {solid_of(word, line)};
  }
}

}  // namespace delvewick::art
