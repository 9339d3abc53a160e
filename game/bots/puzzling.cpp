#include "game/bots/puzzling.h"

#include <algorithm>
#include <utility>

#include "engine/dungeon/puzzle_solver.h"
#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::sim {
namespace {

game::Command command_of(PuzzleAction action) {
  if (action.kind == PuzzleAction::Kind::step) return game::Step{action.way};
  return action.kind == PuzzleAction::Kind::reset ? game::Command{game::ResetPuzzle{}} : game::Use{};
}

}  // namespace

Bot solving_puzzles(Bot bot) {
  return [bot = std::move(bot), plan = std::vector<SolutionStep>{}](
             game::Situation situation) mutable -> std::optional<game::Command> {
    const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(situation.state);
    if (!visit || game::phase_of(situation.state) != game::Phase::exploring) {
      plan.clear();
      return bot(situation);
    }
    if (std::ranges::count(plan, visit->state, &SolutionStep::from) == 0)
      plan = solve_puzzle(visit->puzzle, visit->state).value_or(std::vector<SolutionStep>{});
    const auto next = std::ranges::find(plan, visit->state, &SolutionStep::from);
    if (next == plan.end()) return std::nullopt;
    const Direction facing = game::facing_for_own_part(*visit, situation.state.facing);
    if (next->action.kind == PuzzleAction::Kind::use && facing != situation.state.facing)
      return game::Face{facing};
    return command_of(next->action);
  };
}

}  // namespace delvewick::sim
