#include "engine/looks/map_shape.h"

#include <algorithm>

#include "engine/core/json_reader.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"

namespace delvewick {
namespace {

// These bound the work of painting one cell.
constexpr std::size_t most_shapes = 32;
constexpr std::size_t most_shape_points = 32;
constexpr std::size_t longest_shape_text = 3;

float read_cells(JsonNode node, double low, double high) {
  return static_cast<float>(node.as_number(low, high));
}

ShapePoint read_shape_point(JsonNode node, double low = -0.5) {
  const std::vector<JsonNode> pair = node.items();
  if (pair.size() != 2) node.fail("expected two numbers, such as [0.2, 0.1]");
  return {read_cells(pair[0], low, 0.5), read_cells(pair[1], low, 0.5)};
}

std::vector<ShapePoint> read_shape_points(JsonNode node, std::size_t fewest) {
  std::vector<ShapePoint> points;
  for (const JsonNode point : node.items()) points.push_back(read_shape_point(point));
  if (points.size() < fewest || points.size() > most_shape_points)
    node.fail(fmt::format("expected from {} to {} points", fewest, most_shape_points));
  return points;
}

bool is_convex_and_clockwise(const std::vector<ShapePoint>& corners) {
  constexpr float rounding = 1e-6F;
  bool has_area = false;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const ShapePoint from = corners[index];
    const ShapePoint to = corners[(index + 1) % corners.size()];
    if (from == to) return false;
    for (const ShapePoint corner : corners) {
      const float to_the_right =
          (to.x - from.x) * (corner.y - from.y) - (to.y - from.y) * (corner.x - from.x);
      if (to_the_right < -rounding) return false;
      has_area = has_area || to_the_right > rounding;
    }
  }
  return has_area;
}

std::vector<ShapePoint> read_polygon(JsonNode node) {
  std::vector<ShapePoint> corners = read_shape_points(node, 3);
  if (is_convex_and_clockwise(corners)) return corners;
  std::ranges::reverse(corners);
  if (!is_convex_and_clockwise(corners))
    node.fail("expected the corners of a convex shape, each once; make any other shape from several");
  return corners;
}

ShapeForm read_shape_form(JsonNode entry) {
  std::optional<ShapeForm> found;
  for (const ShapeForm form : every<ShapeForm>()) {
    if (!entry.find(name_of(form))) continue;
    if (found)
      entry.fail(fmt::format("expected one shape, found both {} and {}", name_of(*found), name_of(form)));
    found = form;
  }
  if (!found) entry.fail("expected a shape: " + list_of_choices(names_of(ShapeForm{})));
  return *found;
}

std::optional<Color> read_shape_color(JsonNode entry, MapMedium medium) {
  if (medium == MapMedium::paper && !entry.find("color")) return std::nullopt;
  const Color color = entry["color"].as_color();
  return color.with_alpha(static_cast<std::uint8_t>(entry.int_or("alpha", 255, 0, 255)));
}

MapShape read_map_shape(JsonNode entry, MapMedium medium) {
  MapShape shape{.form = read_shape_form(entry)};
  const JsonNode value = entry[name_of(shape.form)];
  switch (shape.form) {
    case ShapeForm::line:
      shape.points = read_shape_points(value, 2);
      break;
    case ShapeForm::polygon:
      shape.points = read_polygon(value);
      break;
    case ShapeForm::box:
    case ShapeForm::frame:
      shape.half = read_shape_point(value, 0.01);
      break;
    case ShapeForm::disc:
    case ShapeForm::ring:
      shape.size = read_cells(value, 0.01, 0.5);
      break;
    case ShapeForm::text:
      shape.text = value.as_text();
      if (shape.text.empty() || characters(shape.text).size() > longest_shape_text)
        value.fail(fmt::format("expected from 1 to {} characters", longest_shape_text));
      shape.size = read_cells(entry["size"], 0.1, 1);
      break;
    case ShapeForm::icon:
      if (medium == MapMedium::paper) value.fail("a printed symbol cannot have an icon");
      shape.text = read_plain_name(value);
      break;
  }
  if (shape.form == ShapeForm::line || shape.form == ShapeForm::ring)
    shape.width = read_cells(entry["width"], 0.01, 0.5);
  if (const auto at = shape.points.empty() ? entry.find("at") : std::nullopt)
    shape.at = read_shape_point(*at);
  shape.color = shape.form == ShapeForm::icon ? rgb(0xffffff) : read_shape_color(entry, medium);
  if (medium == MapMedium::screen) shape.fades = entry.bool_or("fades", true);
  return shape;
}

}  // namespace

std::vector<MapShape> read_map_shapes(JsonNode list, MapMedium medium) {
  std::vector<MapShape> shapes;
  for (const JsonNode entry : list.items()) shapes.push_back(read_map_shape(entry, medium));
  if (shapes.empty() || shapes.size() > most_shapes)
    list.fail(fmt::format("expected from 1 to {} shapes", most_shapes));
  return shapes;
}

}  // namespace delvewick
