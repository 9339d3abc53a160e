#include "engine/looks/district_decor.h"

#include <fmt/format.h>

#include "engine/core/paths.h"
#include "engine/looks/looks.h"

namespace delvewick {
namespace {

constexpr std::size_t most_scatter_rules = 48;
constexpr float usual_scatter_chance = 0.3F;

void read_scatter_range(JsonNode rule, std::string_view field, std::array<float, 2>& range, double low,
                        double high) {
  const auto node = rule.find(field);
  if (!node) return;
  const std::vector<JsonNode> items = node->items();
  if (items.size() != 2) node->fail("expected [least, most]");
  const double least = items[0].as_number(low, high);
  range = {static_cast<float>(least), static_cast<float>(items[1].as_number(least, high))};
}

ScatterRule read_scatter_rule(JsonNode node) {
  ScatterRule rule{.on = node["on"].as<SpotKind>()};
  if (const auto form = node.find("form")) rule.form = read_prop_form(*form);
  for (const JsonNode prop : node.items_of("props")) rule.props.push_back(read_plain_name(prop));
  if (rule.form.has_value() != rule.props.empty()) node.fail(R"(expected either "form" or "props")");
  rule.spacing = node.int_or("spacing", 0, 0, widest_scatter_spacing);
  rule.every = node.int_or("every", 0, 0, 16);
  if (rule.spacing == 0 && rule.every == 0 && rule.on != SpotKind::focus) rule.chance = usual_scatter_chance;
  if (const auto chance = node.find("chance")) rule.chance = static_cast<float>(chance->as_number(0, 1));
  rule.scope = node.find_as<ScatterScope>("in").value_or(rule.scope);
  read_scatter_range(node, "ceiling", rule.ceiling, 0, 99);
  read_scatter_range(node, "scale", rule.scale, 0.1, 4);
  rule.cluster = node.int_or("cluster", 1, 1, largest_cluster);
  return rule;
}

}  // namespace

DistrictDecor read_district_decor(JsonNode node) {
  DistrictDecor decor;
  for (const JsonNode rule : node.items_of("scatter")) {
    if (decor.scatter.size() == most_scatter_rules)
      rule.fail(fmt::format("a district has at most {} rules", most_scatter_rules));
    decor.scatter.push_back(read_scatter_rule(rule));
  }
  if (const auto power = node.find("light_power"))
    decor.light_power = static_cast<float>(power->as_number(0.1, 4));
  return decor;
}

std::vector<std::string> pictures_named(const DistrictDecor& decor) {
  std::vector<std::string> files;
  for (const ScatterRule& rule : decor.scatter) {
    if (!rule.form) continue;
    const std::vector<std::string> own = pictures_named(*rule.form);
    files.insert(files.end(), own.begin(), own.end());
  }
  return files;
}

std::vector<const PropForm*> forms_of(const Looks& looks, const District& district) {
  std::vector<const PropForm*> forms;
  for (const ScatterRule& rule : district.decor->scatter) {
    if (rule.form) forms.push_back(&*rule.form);
  }
  for (const std::vector<std::string>& ids : {district.props, props_named(*district.decor)}) {
    for (const std::string& id : ids) {
      const Look* look = looks.find(LookKind::prop, id);
      if (look != nullptr && look->usual.form != nullptr) forms.push_back(look->usual.form.get());
    }
  }
  return forms;
}

std::vector<std::string> props_named(const DistrictDecor& decor) {
  std::vector<std::string> props;
  for (const ScatterRule& rule : decor.scatter)
    props.insert(props.end(), rule.props.begin(), rule.props.end());
  return props;
}

}  // namespace delvewick
