#include "game/designer/model/preview_walker.h"

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/designer/adventure/known_names.h"

namespace delvewick::designer {

PreviewWalker::PreviewWalker(Level level)
    : level_{std::move(level)},
      everything_{full_knowledge_of(level_)},
      seen_{no_knowledge_of(level_)},
      cell_{arrival(level_)},
      facing_{longest_view(level_, cell_)} {
  update_conditionals(level_, progress_);
  look_around();
}

void PreviewWalker::follow(Level level) {
  const Cell cell = cell_;
  const Direction facing = facing_;
  *this = PreviewWalker{std::move(level)};
  if (!level_.maze.is_floor(cell)) return;
  seen_ = no_knowledge_of(level_);
  cell_ = cell;
  facing_ = facing;
  look_around();
}

void PreviewWalker::stand_at(Cell cell) {
  if (!level_.maze.is_floor(cell)) return;
  cell_ = cell;
  if (const Puzzle* puzzle = puzzle_at(level_, cell)) enter_puzzle(*puzzle, cell, progress_);
  work(Touch::arriving(cell));
  look_around();
}

void PreviewWalker::drop_in(Cell cell) {
  stand_at(cell);
  if (is<Wall>(level_.maze.edge({cell_, facing_})) && !lets_sight_through(level_, {cell_, facing_}))
    facing_ = longest_view(level_, cell_);
}

void PreviewWalker::take_pose(Cell cell, Direction facing, Progress progress) {
  if (!level_.maze.is_floor(cell)) return;
  cell_ = cell;
  facing_ = facing;
  progress_ = std::move(progress);
  look_around();
}

void PreviewWalker::open_door(EdgeId edge) {
  if (is<Door>(level_.maze.edge(edge)))
    level_.maze.set_edge(edge, Door{Open{}, one_way_of(level_.maze.edge(edge))});
}

game::Events PreviewWalker::step(Direction way) {
  const EdgeId edge{cell_, way};
  const auto to = step_leads_to(level_, edge, progress_, Secrets::found);
  if (!to) return {};
  if (passage(level_.maze, edge, progress_) != Passage::clear && is<Door>(level_.maze.edge(edge))) {
    open_door(edge);
    look_around();
    return {game::DoorOpened{edge}};
  }
  if (const Puzzle* puzzle = unsolved_puzzle_at(level_, cell_, progress_);
      puzzle != nullptr && edge != puzzle->entrance) {
    const PuzzleOutcome outcome = play(*puzzle, {PuzzleAction::Kind::step, way});
    if (outcome.path.empty() || outcome.result == PuzzleResult::caught) return {};
    return {game::Stepped{edge.cell, outcome.path.front(), way},
            game::Slid{outcome.path.front(), cell_, way}};
  }
  // Going in or out puts the room back as it began.
  for (const Cell end : {cell_, *to}) {
    if (const Puzzle* puzzle = puzzle_at(level_, end)) enter_puzzle(*puzzle, end, progress_);
  }
  for_each_touch(level_, edge, *to, [this](const Touch& touch) { work(touch); });
  cell_ = *to;
  look_around();
  return {game::Stepped{edge.cell, level_.maze.beyond(edge), way}};
}

game::Events PreviewWalker::face(Direction way) {
  facing_ = way;
  return {game::Turned{way}};
}

bool PreviewWalker::use() {
  if (const Puzzle* puzzle = unsolved_puzzle_at(level_, cell_, progress_)) {
    const PuzzleAction action{puzzle->sentinel ? PuzzleAction::Kind::wait : PuzzleAction::Kind::use};
    return play(*puzzle, action).part != nullptr || puzzle->sentinel.has_value();
  }
  work(Touch::using_side({cell_, facing_}));
  return !level_.triggers.at(cell_, facing_).empty();
}

void PreviewWalker::work(const Touch& touch) {
  log_.add_touch(level_, progress_, touch, KnownNames{});
  if (std::optional<Progress> after = result_of(level_, progress_, touch).progress)
    progress_ = *std::move(after);
  update_conditionals(level_, progress_);
}

void PreviewWalker::set_flag(const FlagId& flag, int value) {
  progress_.set(flag, value);
  update_conditionals(level_, progress_);
  look_around();
}

PuzzleOutcome PreviewWalker::play(const Puzzle& puzzle, PuzzleAction action) {
  PuzzleOutcome outcome = play_puzzle(puzzle, {cell_, setting_of(puzzle, progress_)}, action);
  record_outcome(puzzle, outcome, progress_);
  cell_ = outcome.state.cell;
  work(Touch::arriving(cell_));
  look_around();
  return outcome;
}

void PreviewWalker::look_around() {
  // A try that was rejected early may have no floor at all.
  if (!level_.maze.is_floor(cell_)) return;
  visible_ = visible_cells(level_, cell_, torch_radius);
  for (const Cell cell : visible_) seen_.explored[cell] = true;
}

}  // namespace delvewick::designer
