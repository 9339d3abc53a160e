#include "engine/level_file/scenery_json.h"

#include "engine/core/paths.h"
#include "engine/dungeon/scenery_limits.h"
#include "engine/level_file/feature_json.h"
#include "engine/level_file/occupant_json.h"
#include "engine/level_file/trigger_json.h"

namespace delvewick {
namespace {

Cell read_open_cell(JsonNode entry, const Level& level) {
  const Cell cell = read_cell(entry, level.maze);
  return is_dressed(level, cell) ? cell : read_floor_cell(entry, level.maze);
}

Feature read_conditional_feature(JsonNode entry, const Maze& maze) {
  Feature feature = read_feature(entry, maze);
  if (!may_be_conditional(feature.kind))
    entry["kind"].fail("expected hazard, darkness, spinner, inscription, chest, fountain or trader");
  return feature;
}

}  // namespace

JsonValue prop_entry(const Prop& prop) {
  return entry_at(prop.cell).set("type", prop.type).set_optional("side", prop.side);
}

Prop read_prop(JsonNode entry, const Level& level) {
  Prop prop{read_open_cell(entry, level), read_plain_name(entry["type"])};
  prop.side = entry.find_as<Direction>("side");
  return prop;
}

JsonValue light_entry(const Light& light) {
  return entry_at(light.cell)
      .set("color", light.color)
      .set("radius", light.radius)
      .set_optional("side", light.side)
      .set_optional("height", light.height)
      .set_optional("power", light.power);
}

Light read_light(JsonNode entry, const Level& level, bool is_second_version) {
  Light light{read_open_cell(entry, level), entry["color"].as_color(),
              entry.int_or("radius", Light{}.radius, 1, largest_light_radius),
              entry.find_as<Direction>("side")};
  if (!is_second_version) return light;
  if (const auto height = entry.find("height")) light.height = height->as_int(0, highest_light);
  if (const auto power = entry.find("power"))
    light.power = power->as_int(least_light_power, greatest_light_power);
  return light;
}

JsonValue conditional_entry(const Conditional& conditional) {
  JsonValue entry = JsonValue::object().set("while", conditional.condition.text());
  match(
      conditional.thing, [&](const Prop& prop) { entry.set("prop", prop_entry(prop)); },
      [&](const Light& light) { entry.set("light", light_entry(light)); },
      [&](const Feature& feature) { entry.set("feature", single_feature_entry(feature)); },
      [&](const FloorItem& item) { entry.set("item", item_entry(item)); },
      [&](const Redressing& change) {
        entry.set("dressing", entry_at(change.cell).set("kind", change.dressing));
      });
  return entry;
}

Conditional read_conditional(JsonNode entry, const Level& level) {
  const Expression condition = read_condition(entry, "while");
  if (condition.empty()) entry.fail("expected a condition in 'while'");
  if (const auto prop = entry.find("prop")) return {condition, read_prop(*prop, level)};
  if (const auto light = entry.find("light")) return {condition, read_light(*light, level, true)};
  if (const auto feature = entry.find("feature"))
    return {condition, read_conditional_feature(*feature, level.maze)};
  if (const auto item = entry.find("item")) return {condition, read_floor_item(*item, level.maze)};
  const auto dressing = entry.find("dressing");
  if (!dressing) entry.fail("expected a prop, light, feature, item or dressing");
  const Redressing change{read_cell(*dressing, level.maze), (*dressing)["kind"].as<Dressing>()};
  if (change.dressing == Dressing::rock) (*dressing)["kind"].fail("a dressed cell cannot turn to rock");
  return {condition, change};
}

}  // namespace delvewick
