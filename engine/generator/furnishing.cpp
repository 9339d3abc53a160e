#include "engine/generator/furnishing.h"

#include <algorithm>

#include "engine/core/json_reader.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"

namespace delvewick::generator {
namespace {

// Four locks on the way to the goal, and one on a closet.
constexpr std::size_t most_keys = 5;
constexpr int sconce_radius = 3;

/// For a layout that names no focal points: the monument, lit, on a plinth or against a wall.
std::vector<FocalPoint> monuments_of(const Furnishing& furnishing) {
  PropKind lit = furnishing.monument;
  if (!lit.glow) {
    lit.glow = furnishing.lamp.glow ? furnishing.lamp.glow : furnishing.sconce.glow;
    lit.radius = sconce_radius;
  }
  return {{{lit, PropStance::free, Dressing::dais}}, {{lit, PropStance::wall}}};
}

}  // namespace

Furnishing district_furnishing(Furnishing furnishing, const DistrictLayout& layout) {
  if (!layout.props.empty()) furnishing.props = layout.props;
  if (layout.monument) furnishing.monument = *layout.monument;
  if (layout.lamp) furnishing.lamp = *layout.lamp;
  if (layout.sconce) furnishing.sconce = *layout.sconce;
  furnishing.sconces = layout.sconces.value_or(furnishing.sconces);
  furnishing.lesser_focal_points =
      layout.lesser_focal_points.empty() ? monuments_of(furnishing) : layout.lesser_focal_points;
  furnishing.focal_points = layout.focal_points;
  if (layout.focal_points.empty()) furnishing.focal_points.push_back(furnishing.lesser_focal_points.front());
  return furnishing;
}

Furnishing read_furnishing(JsonNode root) {
  root.expect_format("delvewick-furnishing", 1);
  Furnishing furnishing{.monument = read_prop_kind(root["monument"]),
                        .lamp = read_prop_kind(root["lamp"]),
                        .sconce = {"sconce", root["sconce_glow"].as_color(), sconce_radius},
                        .sconces = root["sconces"].as_int(0, 100)};
  for (const JsonNode entry : root["props"].items()) furnishing.props.push_back(read_prop_kind(entry));
  if (furnishing.props.empty()) root["props"].fail("expected at least one prop");
  if (const auto glow = root.find("hazard_glow")) furnishing.hazard_glow = glow->as_color();
  for (const TrapType type : every<TrapType>()) {
    furnishing.trap_weights[index_of(type)] = root["traps"][name_of(type)].as_int(0, 1000);
  }
  for (const JsonNode name : root["keys"].items()) {
    if (std::ranges::count(furnishing.key_names, name.as_name()) > 0) name.fail("this name is given twice");
    furnishing.key_names.push_back(name.as_name());
  }
  if (furnishing.key_names.size() < most_keys) {
    root["keys"].fail(fmt::format("expected at least {} names", most_keys));
  }
  return furnishing;
}

Result<Furnishing> load_furnishing(const std::filesystem::path& path, Warnings& warnings) {
  Result<Furnishing> furnishing = read_json_file(path, warnings, read_furnishing);
  if (furnishing) furnishing->theme = plain_name(utf8_of(path.stem()));
  return furnishing;
}

}  // namespace delvewick::generator
