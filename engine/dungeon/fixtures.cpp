#include "engine/dungeon/fixtures.h"

#include "engine/dungeon/sight.h"

namespace delvewick {

bool is_shore(const Level& level, EdgeId id) {
  return !level.maze.joins_floors(id) && lets_sight_through(level, id);
}

std::vector<Fixture> fixtures_without_walls(const Level& level) {
  std::vector<Fixture> fixtures;
  const auto examine = [&](std::string_view name, Cell cell, std::optional<Direction> side) {
    if (side && is_shore(level, {cell, *side})) fixtures.push_back({std::string{name}, {cell, *side}});
  };
  for (const Trigger& trigger : level.triggers) {
    if (!trigger.look.empty()) examine(trigger.look, trigger.cell, trigger.side);
  }
  for (const Feature& feature : level.features) {
    if (const auto* inscription = std::get_if<Inscription>(&feature.kind))
      examine("inscription", feature.cell, inscription->side);
  }
  for (const Prop& prop : level.props) examine(prop.type, prop.cell, prop.side);
  for (const Light& light : level.lights) examine("light", light.cell, light.side);
  return fixtures;
}

}  // namespace delvewick
