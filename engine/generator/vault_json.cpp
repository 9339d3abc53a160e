#include "engine/generator/vault_json.h"

#include <algorithm>

#include "engine/generator/legend.h"
#include "engine/level_file/cell_json.h"

namespace delvewick::generator {
namespace {

char drawn_side(const Vault& vault, EdgeId id) {
  const Edge& edge = vault.maze.edge(id);
  if (std::ranges::count(vault.doorways, id) > 0 || door_in_state<Closed>(edge) != nullptr) return '+';
  if (door_in_state<Archway>(edge)) return '\'';
  if (door_in_state<Secret>(edge)) return '#';
  if (is<Gate>(edge)) return '"';
  if (is<Opening>(edge)) return ' ';
  return runs_east_west(id.side) ? '|' : '-';
}

}  // namespace

JsonValue vault_json(const Vault& vault) {
  Grid<char> drawing{2 * vault.maze.width() + 1, 2 * vault.maze.height() + 1, '-'};
  for (const Cell cell : vault.maze.area()) {
    const Cell spot{2 * cell.x + 1, 2 * cell.y + 1};
    drawing[spot] = vault.marks[cell];
    for (const Direction side : directions) drawing[spot + side] = drawn_side(vault, {cell, side});
  }
  JsonValue file = JsonValue::document("delvewick-vault", vault.legend == nullptr ? 1 : 2)
                       .set("themes", JsonValue::list(vault.themes, std::identity{}))
                       .set("first_depth", vault.first_depth)
                       .set_if(!vault.lair.empty(), "lair", vault.lair)
                       .set("plan", rows_of(drawing.area(), [&](Cell spot) { return drawing[spot]; }));
  if (vault.legend == nullptr) return file;
  for (const auto& [field, json] : vault.legend->fields) file.set(field, JsonValue::parsed(json));
  return file;
}

}  // namespace delvewick::generator
