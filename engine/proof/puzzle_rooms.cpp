#include "engine/proof/puzzle_rooms.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/dungeon/puzzle_board_search.h"
#include "engine/dungeon/puzzle_clues.h"
#include "engine/dungeon/puzzle_flaws.h"
#include "engine/dungeon/wiring.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::proof {
namespace {

Fault puzzle_fault(const Puzzle& puzzle, std::string_view problem, Cell cell) {
  return {FaultKind::broken_puzzle,
          fmt::format("the puzzle at {} {}", place_name({puzzle.area.x, puzzle.area.y}), problem),
          {cell}};
}

Fault puzzle_fault_at(const Puzzle& puzzle, std::string_view problem, Cell cell) {
  return puzzle_fault(puzzle, fmt::format("{} at {}", problem, place_name(cell)), cell);
}

std::optional<Fault> fault_in_walls(const Maze& maze, const Puzzle& puzzle) {
  for (const Cell cell : puzzle.area) {
    if (!maze.is_floor(cell)) return puzzle_fault_at(puzzle, "has rock", cell);
  }
  for (const Cell cell : puzzle.area) {
    for (const Direction side : directions) {
      const Edge& edge = maze.edge({cell, side});
      const bool is_door =
          EdgeId{cell, side} == puzzle.entrance || (cell == puzzle.goal && side == puzzle.exit);
      if (puzzle.area.contains(cell + side)) {
        if (!is<Opening>(edge)) return puzzle_fault_at(puzzle, "has a wall or a door inside it", cell);
      } else if (!is_door && (!is<Wall>(edge) || one_way_of(edge))) {
        return puzzle_fault_at(puzzle, "has a way in that is neither its entrance nor its exit", cell);
      } else if (is_door && (edge == Edge{Wall{}} || !maze.area().contains(cell + side))) {
        return puzzle_fault_at(puzzle, "has its door walled up", cell);
      }
    }
  }
  return std::nullopt;
}

std::optional<Fault> fault_in_contents(const Level& level, const Puzzle& puzzle) {
  for (const Feature& feature : level.features) {
    const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    if (teleporter != nullptr && !teleporter->link && puzzle.area.contains(teleporter->to))
      return puzzle_fault_at(puzzle, "has a teleporter's landing", teleporter->to);
    const auto* lever = std::get_if<Switch>(&feature.kind);
    if (lever != nullptr && lever->id == puzzle.flag)
      return puzzle_fault_at(puzzle, "shares its flag with the switch", feature.cell);
    const bool is_prize = feature.cell == puzzle.goal && is<Chest, Key, Switch, GoalItem>(feature.kind);
    if (!puzzle.area.contains(feature.cell) || is_prize || is<Inscription>(feature.kind)) continue;
    return puzzle_fault(puzzle,
                        fmt::format("may hold only a prize, on its goal, but has '{}' at {}",
                                    feature_names[feature.kind.index()], place_name(feature.cell)),
                        feature.cell);
  }
  for (const Trigger& trigger : level.triggers) {
    if (puzzle.area.contains(trigger.cell)) return puzzle_fault_at(puzzle, "has a trigger", trigger.cell);
    for (const TriggerAction& action : trigger.actions) {
      if (action.text == puzzle.flag.name && action.flag())
        return puzzle_fault_at(puzzle, "has its flag changed by the trigger", trigger.cell);
    }
  }
  for (const MonsterGroup& group : level.monsters) {
    if (puzzle.area.contains(group.cell)) return puzzle_fault_at(puzzle, "has monsters", group.cell);
  }
  return std::nullopt;
}

std::optional<Fault> fault_in_play(const Puzzle& puzzle) {
  const puzzle::Board board = puzzle::board_of(puzzle);
  if (puzzle.family == PuzzleFamily::clues && board.answer < 0) {
    const std::size_t answers = answers_to(puzzle.riddle, riddle_size(puzzle), puzzle.clues).size();
    return puzzle_fault(puzzle, fmt::format("has clues that admit {} answers, not one", answers),
                        puzzle.goal);
  }
  const std::optional<puzzle::StuckState> stuck = find_stuck_state(board);
  if (!stuck) return std::nullopt;
  if (stuck->state == puzzle::BoardState{board.entrance, board.start})
    return puzzle_fault(puzzle, "cannot be solved", puzzle.goal);
  return puzzle_fault_at(
      puzzle, stuck->can_be_solved ? "can cut a party off from its entrance" : "can strand a party",
      puzzle::cell_in(puzzle, stuck->state.spot));
}

}  // namespace

std::optional<Fault> find_broken_puzzle(const Level& level) {
  for (const Puzzle& puzzle : level.puzzles) {
    if (const auto flaw = flaw_in_parts(puzzle))
      return puzzle_fault(puzzle, "is malformed: " + *flaw, {puzzle.area.x, puzzle.area.y});
    if (auto fault = fault_in_walls(level.maze, puzzle)) return fault;
    if (auto fault = fault_in_contents(level, puzzle)) return fault;
    if (auto fault = fault_in_play(puzzle)) return fault;
  }
  return std::nullopt;
}

std::optional<Level> with_puzzle_triggers(const Level& level) {
  if (level.puzzles.empty()) return std::nullopt;
  const Progress wanted = progress_in_demand(level);
  std::optional<Level> wired;
  for (const Puzzle& puzzle : level.puzzles) {
    if (!wanted.switches.contains(puzzle.flag)) continue;
    if (!wired) wired = level;
    const std::vector<TriggerAction> solve{{TriggerVerb::set, puzzle.flag.name}};
    wired->triggers.add({puzzle.goal, std::nullopt, solve});
    // An answer to clues, or a bypass, sets the flag without a visit to the goal.
    wired->triggers.add({puzzle.entrance.cell, puzzle.entrance.side, solve});
  }
  return wired;
}

}  // namespace delvewick::proof
