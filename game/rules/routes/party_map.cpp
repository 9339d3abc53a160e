#include "game/rules/routes/party_map.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "game/rules/knowledge/memory.h"

namespace delvewick::game {

std::vector<Cell> false_chests(Situation situation, const std::vector<Cell>& view) {
  const LevelState& here = situation.state.here();
  std::vector<Cell> cells;
  for (const SeenGroup& group : groups_in_view(situation, view)) {
    if (group.poses_as_chest) cells.push_back(group.cell);
  }
  for (const MonsterGroup& group : here.level.monsters) {
    if (!is_hidden_mimic(situation.content, group) || std::ranges::binary_search(view, group.cell)) continue;
    const bool unmasked =
        std::ranges::find(here.sightings, group.cell, &Sighting::cell) != here.sightings.end();
    if (!unmasked && !situation.content.monsters[{group.type}].traits.has(Trait::unseen))
      cells.push_back(group.cell);
  }
  return cells;
}

PartyMap::PartyMap(Situation situation) : here_{situation.state.here()}, knowledge_{here_.knowledge} {
  const std::vector<Cell> view = cells_in_view(situation);
  for (const Cell cell : view) knowledge_.explored[cell] = true;
  for (const Feature& feature : here_.level.features) {
    if (!has_seen(feature.cell) || !is_apparent(here_.level, feature, here_.progress, knowledge_)) continue;
    const auto* chest = std::get_if<Chest>(&feature.kind);
    features_.add(feature.cell, chest ? Chest{.opened = chest->opened} : feature.kind);
  }
  for (const Cell cell : false_chests(situation, view)) {
    if (has_seen(cell)) features_.add(cell, Chest{});
  }
  for (const FloorItem& item : here_.level.items) {
    if (has_seen(item.cell)) item_cells_.insert(item.cell);
  }
  sightings_ = sightings_with(situation, view);
  for (const SeenGroup& group : groups_in_view(situation, view)) {
    if (!group.poses_as_chest && !is_stationary(situation.content, group)) movers_.push_back(group);
  }
}

Edge PartyMap::edge(EdgeId id) const {
  return has_seen(id.cell) || has_seen(beyond(id)) ? apparent_edge(here_.level.maze, id, knowledge_)
                                                   : Opening{};
}

std::optional<Cell> PartyMap::end_of(EdgeId step) const {
  return expected_step(here_.level, step, here_.progress, knowledge_, step.cell);
}

bool PartyMap::is_one_way(EdgeId step) const {
  return !is_passable(passage(edge(step), opposite(step.side), here_.progress));
}

bool PartyMap::has_new_loot(Cell cell) const {
  const auto* chest = features_.find<Chest>(cell);
  return (has_items(cell) || (chest != nullptr && !chest->opened)) && !here_.loot_left.contains(cell);
}

bool PartyMap::has_mechanism_to_work(Cell cell) const {
  const auto* lever = features_.find<Switch>(cell);
  return features_.find<Key>(cell) != nullptr ||
         (lever != nullptr && !here_.progress.switches.contains(lever->id));
}

bool PartyMap::has_gate_to_look_at(Cell cell) const {
  return std::ranges::any_of(directions, [&](Direction side) {
    return knowledge_.last_seen_open.contains(here_.level.maze.canonical({cell, side})) &&
           is<Gate>(edge({cell, side}));
  });
}

bool PartyMap::has_untried_teleporter(Cell cell) const {
  const auto* teleporter = features_.find<Teleporter>(cell);
  return teleporter != nullptr && is_awake(*teleporter, here_.progress) &&
         (teleporter->link || !knowledge_.used_teleporters.contains(cell));
}

bool PartyMap::has_open_pit(Cell cell) const {
  const auto* pit = features_.find<Trap>(cell);
  return pit != nullptr && pit->is_open;
}

}  // namespace delvewick::game
