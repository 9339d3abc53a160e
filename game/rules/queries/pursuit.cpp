#include "game/rules/queries/pursuit.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::game {
namespace {

std::optional<Cell> step_past_puzzles(const LevelState& here, EdgeId step) {
  const std::optional<Cell> to = step_leads_to(here.level, step, here.progress);
  return to && !is_in_unsolved_puzzle(here, *to) ? to : std::nullopt;
}

}  // namespace

bool is_finale(Situation situation) {
  return situation.state.party.has_goal && situation.content.outline.finale;
}

std::optional<Color> finale_light(Situation situation) {
  return is_finale(situation) ? std::optional{situation.content.outline.finale->light} : std::nullopt;
}

std::optional<Cell> pursuer_cell(const State& state) {
  return state.pursuit && state.pursuit->has_come ? std::optional{state.pursuit->cell} : std::nullopt;
}

std::vector<Cell> pursuers_way(const State& state) {
  const std::optional<Cell> from = pursuer_cell(state);
  if (!from) return {};
  const LevelState& here = state.here();
  const Paths paths{here.level.maze, *from, [&](EdgeId step) { return step_past_puzzles(here, step); }};
  if (!paths.reaches(state.cell)) return {};
  std::vector<Cell> cells;
  for (const EdgeId step : paths.steps_to(state.cell)) {
    if (step.cell != *from) cells.push_back(step.cell);
  }
  cells.push_back(state.cell);
  return cells;
}

bool is_in_pursuers_reach(const State& state, Cell cell) {
  const std::optional<Cell> from = pursuer_cell(state);
  if (!from) return false;
  const LevelState& here = state.here();
  return *from == cell || std::ranges::any_of(directions, [&](Direction way) {
    return step_leads_to(here.level, {*from, way}, here.progress) == cell;
  });
}

bool is_roof_falling(Situation situation, Cell cell) {
  // One cell in so many is cracked, and each of those falls once in so many turns.
  constexpr int cells_to_a_crack = 3;
  constexpr int turns_to_a_fall = 3;
  if (!is_finale(situation) || !situation.content.outline.finale->falls) return false;
  const State& state = situation.state;
  const LevelState& here = state.here();
  if (!situation.content.tuning.monsters_come || !here.level.maze.is_floor(cell) ||
      is_in_unsolved_puzzle(here, cell))
    return false;
  Random dice = Random::stream(state.seed, "roof", state.depth, cell.y * largest_maze_side + cell.x);
  if (dice.below(cells_to_a_crack) != 0) return false;
  return dice.below(turns_to_a_fall) == state.run_stats.turns % turns_to_a_fall;
}

std::vector<EdgeId> way_out(const LevelState& here, Cell from) {
  const Level& level = here.level;
  std::vector<Cell> ways_up;
  for (const Feature& feature : level.features) {
    const FloorLink* link = link_of(feature.kind);
    if (link != nullptr ? link->depth < level.depth : is<Entrance, StairsUp>(feature.kind))
      ways_up.push_back(feature.cell);
  }
  const auto is_unpleasant = [&](Cell cell) {
    const auto is_stalker_there = [&](const MonsterGroup& group) { return group.den && group.cell == cell; };
    return level.features.find<Hazard>(cell) != nullptr ||
           std::ranges::any_of(level.monsters, is_stalker_there);
  };
  for (const bool is_choosy : {true, false}) {
    const Paths paths{level.maze, from, [&](EdgeId step) -> std::optional<Cell> {
                        const std::optional<Cell> to = step_past_puzzles(here, step);
                        if (!to || !level.triggers.at(level.maze.beyond(step)).empty()) return std::nullopt;
                        if (step.cell != from && link_underfoot(level, step.cell, here.progress) != nullptr)
                          return std::nullopt;
                        return is_choosy && is_unpleasant(*to) ? std::nullopt : to;
                      }};
    const auto nearest = std::ranges::find_first_of(paths.reached(), ways_up);
    if (nearest != paths.reached().end()) return paths.steps_to(*nearest);
  }
  return {};
}

}  // namespace delvewick::game
