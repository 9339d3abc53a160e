#include "engine/looks/district_layout.h"

#include <algorithm>

#include "engine/core/paths.h"
#include "engine/dungeon/scenery_limits.h"

namespace delvewick {
namespace {

constexpr int most_halls = 4;

Dressing read_fill(JsonNode node) {
  constexpr std::array fills{Dressing::water, Dressing::lava, Dressing::chasm, Dressing::dais};
  return fills[node.as_choice(names("water", "lava", "chasm", "dais"))];
}

StandingProp read_standing_prop(JsonNode node) {
  StandingProp prop{read_prop_kind(node), node.find_as<PropStance>("stands").value_or(PropStance::free)};
  if (const auto base = node.find("base")) prop.base = read_fill(*base);
  return prop;
}

FocalPoint read_focal_point(JsonNode node) {
  FocalPoint focal{read_standing_prop(node)};
  if (const auto behind = node.find("behind")) {
    if (focal.prop.stands == PropStance::wall) behind->fail("nothing fits behind a prop that is on the wall");
    focal.behind = read_prop_kind(*behind);
  }
  if (const auto flanks = node.find("flanks")) focal.flanks = read_standing_prop(*flanks);
  return focal;
}

template <class Entry>
std::vector<Entry> read_layout_list(JsonNode node, std::string_view field, Entry (*read)(JsonNode)) {
  std::vector<Entry> entries;
  for (const JsonNode item : node.items_of(field)) entries.push_back(read(item));
  return entries;
}

}  // namespace

PropKind read_prop_kind(JsonNode node) {
  PropKind kind{read_plain_name(node["type"])};
  if (const auto glow = node.find("glow")) kind.glow = glow->as_color();
  kind.radius = node.int_or("radius", kind.radius, 1, largest_light_radius);
  if (const auto height = node.find("height")) kind.height = height->as_int(0, highest_light);
  if (const auto power = node.find("power"))
    kind.power = power->as_int(least_light_power, greatest_light_power);
  return kind;
}

DistrictLayout read_district_layout(JsonNode node) {
  DistrictLayout layout{.shape = node.find_as<LayoutShape>("shape")};
  if (const auto basin = node.find("basin")) layout.basin = read_fill(*basin);
  layout.pools = read_layout_list(node, "pools", read_fill);
  if (layout.pools.empty()) layout.pools.push_back(layout.basin);
  layout.halls = node.int_or("halls", layout.halls, 1, most_halls);
  layout.openings = node.int_or("openings", layout.openings, 0, 100);
  layout.pillars = node.int_or("pillars", layout.pillars, 0, 100);
  layout.piers = node.int_or("piers", layout.piers, 0, 100);
  layout.accents = read_layout_list(node, "accents", read_prop_kind);
  if (const auto glow = node.find("far_glow")) layout.far_glow = glow->as_color();
  layout.focal_points = read_layout_list(node, "focal_points", read_focal_point);
  layout.lesser_focal_points = read_layout_list(node, "lesser_focal_points", read_focal_point);
  layout.props = read_layout_list(node, "props", read_prop_kind);
  if (const auto monument = node.find("monument")) layout.monument = read_prop_kind(*monument);
  if (const auto lamp = node.find("lamp")) layout.lamp = read_prop_kind(*lamp);
  if (const auto sconce = node.find("sconce")) layout.sconce = read_prop_kind(*sconce);
  if (const auto sconces = node.find("sconces")) layout.sconces = sconces->as_int(0, 100);
  return layout;
}

std::vector<std::string> props_named(const DistrictLayout& layout) {
  std::vector<std::string> types;
  for (const auto* list : {&layout.focal_points, &layout.lesser_focal_points}) {
    for (const FocalPoint& focal : *list) {
      types.push_back(focal.prop.kind.type);
      if (focal.behind) types.push_back(focal.behind->type);
      if (focal.flanks) types.push_back(focal.flanks->kind.type);
    }
  }
  for (const auto* list : {&layout.accents, &layout.props}) {
    for (const PropKind& kind : *list) types.push_back(kind.type);
  }
  for (const auto* kind : {&layout.monument, &layout.lamp, &layout.sconce}) {
    if (kind->has_value()) types.push_back((*kind)->type);
  }
  std::ranges::sort(types);
  types.erase(std::ranges::unique(types).begin(), types.end());
  return types;
}

}  // namespace delvewick
