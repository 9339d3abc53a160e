#include "game/rules/knowledge/memory.h"

#include <algorithm>

namespace delvewick::game {
namespace {

// The first glimpse of a den shows all of it, with its traps, so that nothing there can take the party
// unawares.
void meet_stalkers(Play& play) {
  LevelState& here = play.here();
  for (MonsterGroup& group : here.level.monsters) {
    if (!group.den || group.den->met) continue;
    Den& den = *group.den;
    for (const Cell cell : den.area)
      den.met = den.met || (here.level.maze.is_floor(cell) && here.knowledge.has_explored(cell));
    if (!den.met) continue;
    for (const Cell cell : den.area) {
      if (here.level.maze.is_floor(cell)) here.knowledge.explored[cell] = true;
      if (here.level.features.find<Trap>(cell) != nullptr) here.knowledge.known_traps.insert(cell);
    }
    den.wait = std::max(den.wait, 1);
    play.emit(StalkerActed{{group.type}, group.cell, StalkerAct::met});
  }
}

}  // namespace

bool is_stationary(const Content& content, const SeenGroup& group) {
  if (content.monsters[group.kind].stalks) return false;
  const EnumSet<Trait> traits = content.monsters[group.kind].traits;
  return group.activity == Activity::sleeping || group.activity == Activity::guarding ||
         traits.has(Trait::rooted);
}

std::vector<Sighting> sightings_with(Situation situation, const std::vector<Cell>& view) {
  std::vector<Sighting> sightings = situation.state.here().sightings;
  const std::vector<SeenGroup> groups = groups_in_view(situation, view);
  std::erase_if(sightings, [&](const Sighting& old) {
    // A mimic that true sight has shown is not forgotten when the spell ends.
    const auto there = std::ranges::find(groups, old.cell, &SeenGroup::cell);
    return std::ranges::binary_search(view, old.cell) && (there == groups.end() || !there->poses_as_chest);
  });
  for (const SeenGroup& group : groups) {
    if (!group.poses_as_chest && is_stationary(situation.content, group))
      sightings.push_back({group.cell, group.kind, group.activity});
  }
  std::ranges::stable_sort(sightings, {}, &Sighting::cell);
  return sightings;
}

bool has_loot(const Level& level, Cell cell) {
  const auto* chest = level.features.find<Chest>(cell);
  return (chest != nullptr && !chest->opened) ||
         std::ranges::find(level.items, cell, &FloorItem::cell) != level.items.end();
}

void mark_loot_here_seen(Play& play) {
  if (play.state.depth == town_depth) return;
  LevelState& here = play.here();
  if (has_loot(here.level, play.state.cell)) {
    here.loot_left.insert(play.state.cell);
  } else {
    here.loot_left.erase(play.state.cell);
  }
}

void remember_edge(LevelState& here, EdgeId id, bool is_open) {
  const Maze& maze = here.level.maze;
  if (here.knowledge.has_explored(id.cell) || here.knowledge.has_explored(maze.beyond(id)))
    here.knowledge.last_seen_open.try_emplace(maze.canonical(id), is_open);
}

std::vector<Cell> look_around(Play& play) {
  std::vector<Cell> view = cells_in_view(play);
  Grid<bool>& explored = play.here().knowledge.explored;
  for (const Cell cell : view) explored[cell] = true;
  meet_stalkers(play);
  std::erase_if(play.here().knowledge.last_seen_open, [&](const auto& memory) {
    return std::ranges::binary_search(view, memory.first.cell) ||
           std::ranges::binary_search(view, play.level().maze.beyond(memory.first));
  });
  play.here().sightings = sightings_with(play, view);
  return view;
}

}  // namespace delvewick::game
