#include "engine/story/proof/floor_walker.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/proof/puzzle_rooms.h"
#include "engine/story/level_links.h"

namespace delvewick::story {
namespace {

bool is_plain_step(const FloorExit& step, int state) {
  return step.state == state && step.trigger == nullptr;
}

}  // namespace

FloorWalker::FloorWalker(const Level& level) : level_{proof::with_puzzle_triggers(level).value_or(level)} {
  number_of({});
}

int FloorWalker::number_of(FloorState state) {
  const auto [found, is_new] = numbers_.try_emplace(std::move(state), static_cast<int>(states_.size()));
  if (is_new) states_.push_back(&found->first);
  return found->second;
}

const Trigger* FloorWalker::touch(FloorState& state, const Touch& what) const {
  TouchResult result = result_of(level_, state.progress, {what.kind, what.cell, what.side, false});
  if (result.progress) state.progress = *std::move(result.progress);
  if (level_.features.find<Waystone>(what.cell) != nullptr) state.has_waystone = true;
  const bool matters =
      result.trigger_run != nullptr && std::ranges::any_of(result.trigger_run->actions, is_story_action);
  return matters ? result.trigger_run : nullptr;
}

int FloorWalker::after_arriving(int state, Cell cell) {
  FloorState after = this->state(state);
  touch(after, Touch::arriving(cell));
  return number_of(std::move(after));
}

std::optional<FloorExit> FloorWalker::step_across(int state, EdgeId edge) {
  const FloorState& before = this->state(state);
  const auto* lock = door_in_state<Locked>(level_.maze.edge(edge));
  // Opening a lock from its free side is a move of its own, since it lasts.
  const bool is_open =
      lock != nullptr
          ? before.progress.keys.contains(lock->key) || before.opened.contains(level_.maze.canonical(edge))
          : is_passable(passage(level_.maze, edge, before.progress),
                        before.knows_secrets ? Secrets::found : Secrets::as_walls);
  if (!is_open) return std::nullopt;
  const Cell next = level_.maze.beyond(edge);
  FloorExit step{FloorExit::Kind::step, edge, landing(level_, next, before.progress), state};
  come_to_.insert(next);
  if (level_.features.at(next).empty() && level_.triggers.at(next).empty()) return step;
  FloorState after = before;
  step.trigger = touch(after, Touch::stepping_into(next));
  if (step.to != next) touch(after, Touch::arriving(step.to));
  step.state = number_of(std::move(after));
  return step;
}

std::set<Cell> FloorWalker::cells_around(int state, Cell start) {
  std::map<Cell, std::vector<Cell>> came_from{{start, {}}};
  for (std::vector<Cell> open{start}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction side : directions) {
      const std::optional<FloorExit> step = step_across(state, {cell, side});
      if (!step || !is_plain_step(*step, state)) continue;
      if (!came_from.contains(step->to)) open.push_back(step->to);
      came_from[step->to].push_back(cell);
    }
  }
  std::set<Cell> cells{start};
  for (std::vector<Cell> open{start}; !open.empty();) {
    const std::vector<Cell>& sources = came_from.at(open.back());
    open.pop_back();
    std::ranges::copy_if(sources, std::back_inserter(open),
                         [&](Cell source) { return cells.insert(source).second; });
  }
  return cells;
}

void FloorWalker::add_side_exits(int state, EdgeId edge, std::vector<FloorExit>& exits) {
  const auto add = [&](FloorExit::Kind kind, const auto& change) {
    FloorState after = this->state(state);
    const Trigger* trigger = change(after);
    const FloorExit exit{kind, edge, edge.cell, number_of(std::move(after)), trigger};
    if (!is_plain_step(exit, state)) exits.push_back(exit);
  };
  if (!level_.triggers.at(edge.cell, edge.side).empty())
    add(FloorExit::Kind::use, [&](FloorState& after) { return touch(after, Touch::using_side(edge)); });
  const auto* lock = door_in_state<Locked>(level_.maze.edge(edge));
  if (lock != nullptr && !this->state(state).progress.keys.contains(lock->key) &&
      (lock->free_way == edge.side || lock->breakable)) {
    add(lock->free_way == edge.side ? FloorExit::Kind::unlock : FloorExit::Kind::force,
        [&](FloorState& after) {
          after.opened.insert(level_.maze.canonical(edge));
          return nullptr;
        });
  }
  if (door_in_state<Secret>(level_.maze.edge(edge)) != nullptr) {
    add(FloorExit::Kind::search, [](FloorState& after) {
      after.knows_secrets = true;
      return nullptr;
    });
  }
}

void FloorWalker::add_cell_exits(int state, Cell cell, std::vector<FloorExit>& exits) const {
  const auto add_if = [&](bool is_here, FloorExit::Kind kind) {
    if (is_here) exits.push_back({kind, {cell}, cell, state});
  };
  for (const Feature& feature : level_.features.at(cell)) {
    const auto* trap = std::get_if<Trap>(&feature.kind);
    add_if(is<StairsUp, Entrance>(feature.kind), FloorExit::Kind::up);
    add_if(is<StairsDown>(feature.kind), FloorExit::Kind::down);
    add_if(is<GoalItem>(feature.kind), FloorExit::Kind::goal);
    add_if(trap != nullptr && trap->type == TrapType::pit && is_armed(*trap, this->state(state).progress),
           FloorExit::Kind::pit);
  }
  add_if(std::ranges::any_of(level_.monsters,
                             [&](const MonsterGroup& group) { return group.boss && group.cell == cell; }),
         FloorExit::Kind::boss);
}

const FloorPlace& FloorWalker::place_at(int state, Cell cell) {
  if (const auto known = places_.find({state, cell}); known != places_.end()) return *known->second;
  const std::set<Cell> cells = cells_around(state, cell);
  const auto place = std::make_shared<FloorPlace>(FloorPlace{*cells.begin()});
  for (const Cell from : cells) {
    come_to_.insert(from);
    places_[{state, from}] = place;
    add_cell_exits(state, from, place->exits);
    for (const Direction side : directions) {
      add_side_exits(state, {from, side}, place->exits);
      const std::optional<FloorExit> step = step_across(state, {from, side});
      if (step && (!is_plain_step(*step, state) || !cells.contains(step->to))) place->exits.push_back(*step);
    }
  }
  return *place;
}

}  // namespace delvewick::story
