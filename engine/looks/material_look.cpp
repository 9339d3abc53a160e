#include "engine/looks/material_look.h"

#include <algorithm>
#include <string_view>

#include "engine/core/json_reader.h"
#include "engine/core/paths.h"

namespace delvewick {
namespace {

template <std::size_t count>
std::array<float, count> read_float_list(JsonNode node, double low, double high) {
  const std::vector<JsonNode> items = node.items();
  if (items.size() != count) node.fail(fmt::format("expected a list of {} numbers", count));
  std::array<float, count> numbers{};
  std::ranges::transform(items, numbers.begin(),
                         [&](JsonNode item) { return static_cast<float>(item.as_number(low, high)); });
  return numbers;
}

std::string read_texture_path(JsonNode node) {
  std::string path = node.as_name();
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (!is_plain_name(std::string_view{path}.substr(start, end - start)))
      node.fail(
          R"(expected a texture such as "wall_1", or a path under art such as "districts/nave/runner")");
    start = end + 1;
  }
  return path == "none" ? "" : path;
}

}  // namespace

LinearColor read_linear_color(JsonNode node, double brightest) {
  if (node.is_list()) return read_float_list<3>(node, 0, brightest);
  return grey(static_cast<float>(node.as_number(0, brightest)));
}

MaterialLook read_material_look(JsonNode node, MaterialLook usual) {
  const auto number = [&](std::string_view field, float& value, double low, double high) {
    if (const auto given = node.find(field)) value = static_cast<float>(given->as_number(low, high));
  };
  if (const auto given = node.find("texture")) usual.texture = read_texture_path(*given);
  if (const auto given = node.find("tint")) usual.tint = read_linear_color(*given, 8);
  if (const auto given = node.find("patches")) usual.patches = read_linear_color(*given, 8);
  if (const auto given = node.find("flow")) usual.flow = read_float_list<2>(*given, -4, 4);
  if (const auto given = node.find("crop")) {
    usual.crop = read_float_list<2>(*given, 0, 0.95);
    if (usual.crop[0] + usual.crop[1] > 0.951F)
      given->fail("expected two shares that add up to 0.95 at most");
  }
  number("saturation", usual.saturation, 0, 2);
  number("size", usual.size, 0.1, 8);
  number("glow", usual.glow, 0, 8);
  number("emission", usual.emission, 0, 8);
  number("mirror", usual.mirror, 0, 1);
  return usual;
}

}  // namespace delvewick
