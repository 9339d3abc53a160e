#include "game/rules/explore/told_places.h"

#include <algorithm>
#include <cstdlib>

namespace delvewick::game {
namespace {

bool is_worth_marking(const LevelState& here, const Feature& feature, std::string_view subject) {
  return match(
      feature.kind, [&](const Chest& chest) { return subject == "treasure" && !chest.opened; },
      [&](const Key& key) { return subject == "key" && !here.progress.keys.contains(key.id); },
      [&](const Switch& lever) { return subject == "switch" && here.progress.value_of(lever.id) == 0; },
      [&](const Trap& trap) { return subject == "trap" && is_armed(trap, here.progress); },
      [&](const Trader&) { return subject == "trader"; },
      [&](const Fountain& fountain) { return subject == "fountain" && !fountain.dry; },
      [](const auto&) { return false; });
}

std::vector<Cell> cells_with_subject(const LevelState& here, std::string_view subject) {
  const Level& level = here.level;
  std::vector<Cell> cells;
  if (const auto goal = goal_of(level); goal && subject == "stairs") cells.push_back(*goal);
  for (const Feature& feature : level.features) {
    if (is_worth_marking(here, feature, subject)) cells.push_back(feature.cell);
  }
  for (const MonsterGroup& group : level.monsters) {
    if (group.boss && subject == "boss") cells.push_back(group.cell);
  }
  if (subject != "secret_door") return cells;
  for (const EdgeId edge : level.maze.built_edges()) {
    if (door_in_state<Secret>(level.maze.edge(edge)) == nullptr) continue;
    const Cell beyond = level.maze.beyond(edge);
    cells.push_back(here.knowledge.explored[beyond] ? beyond : edge.cell);
  }
  return cells;
}

}  // namespace

void mark_place(Play& play, Cell cell, std::string_view subject) {
  State& state = play.state;
  if (!state.story.spent.insert(fmt::format("place {} {},{} {}", state.depth, cell.x, cell.y, subject))
           .second)
    return;
  state.story.places.push_back({state.depth, cell, std::string{subject}});
  play.emit(JournalChanged{JournalChange::place, std::string{subject}});
}

void mark_nearest(Play& play, std::string_view subject) {
  const State& state = play.state;
  std::vector<Cell> cells = cells_with_subject(play.here(), subject);
  std::erase_if(cells, [&](Cell cell) {
    return std::ranges::count(state.story.places, ToldPlace{state.depth, cell, std::string{subject}}) > 0;
  });
  const auto distance = [&](Cell cell) {
    return std::abs(cell.x - state.cell.x) + std::abs(cell.y - state.cell.y);
  };
  if (!cells.empty()) mark_place(play, std::ranges::min(cells, {}, distance), subject);
}

void forget_place_reached(State& state) {
  std::erase_if(state.story.places, [&](const ToldPlace& place) {
    return place.depth == state.depth && place.cell == state.cell;
  });
}

}  // namespace delvewick::game
