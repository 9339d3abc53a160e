#include "game/rules/queries/stalkers.h"

#include <algorithm>
#include <cstdlib>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::game {
namespace {

constexpr int rest_after_charge = 2;
constexpr int creeping_steps = 2;
constexpr int turns_in_the_air = 2;
constexpr int rest_after_leap = 1;
constexpr int steps_shown = 3;
/// Stands for a party that is far from any den.
constexpr Cell no_party{-largest_maze_side, -largest_maze_side};

class StalkerTurn {
 public:
  StalkerTurn(const LevelState& here, Stalker& stalker, Cell party)
      : here_{here}, stalker_{stalker}, den_{stalker.den}, party_{party} {}

  StalkResult charge() {
    if (den_.mark) return run_down_lane();
    if (rests()) return StalkResult::nothing;
    for (const Direction way : directions) {
      const std::vector<Cell> cells = lane(way);
      if (std::ranges::count(cells, party_) == 0) continue;
      stalker_.facing = way;
      // It cannot see a trap in time, but one ends the charge.
      const auto trap = std::ranges::find_if(cells, [&](Cell cell) { return has_trap(cell); });
      den_.mark = trap == cells.end() ? cells.back() : *trap;
      return StalkResult::warns;
    }
    pace();
    return StalkResult::nothing;
  }

  StalkResult creep(bool is_watched) {
    const bool was_poised = std::exchange(den_.mark, std::nullopt).has_value();
    if (rests() || is_watched) return StalkResult::nothing;
    const std::vector<EdgeId> way = way_to_party();
    if (way.empty()) {
      if (const std::vector<EdgeId> home = way_home(); !home.empty()) step(home.front().side);
      return StalkResult::nothing;
    }
    for (int taken = 0; taken < creeping_steps && taken + 1 < std::ssize(way); ++taken) {
      if (step(way[taken].side)) return StalkResult::snared;
    }
    if (stalker_.cell != way.back().cell) return StalkResult::nothing;
    stalker_.facing = way.back().side;
    if (was_poised) return StalkResult::catches;
    den_.mark = party_;
    return StalkResult::warns;
  }

  StalkResult leap() {
    if (den_.mark) return --den_.wait > 0 ? StalkResult::nothing : land();
    if (rests()) return StalkResult::nothing;
    if (!is_free(party_)) {
      if (is_free(den_.post) && !has_trap(den_.post)) stalker_.cell = den_.post;
      return StalkResult::nothing;
    }
    den_.mark = party_;
    den_.wait = turns_in_the_air;
    return StalkResult::warns;
  }

  std::vector<Cell> struck_cells() const {
    if (!den_.mark) return {};
    if (stalker_.rule == StalkRule::charge) {
      std::vector<Cell> cells = lane(stalker_.facing);
      if (const auto end = std::ranges::find(cells, *den_.mark); end != cells.end())
        cells.erase(end + 1, cells.end());
      return cells;
    }
    std::vector<Cell> cells{*den_.mark};
    for (const Direction way : directions) {
      const std::optional<Cell> next = next_cell({*den_.mark, way});
      if (next && stalker_.rule == StalkRule::leap) cells.push_back(*next);
    }
    return cells;
  }

  std::vector<EdgeId> way_to_party() const {
    if (!den_.area.contains(party_)) return {};
    return Paths{here_.level.maze, stalker_.cell, [&](EdgeId edge) { return next_cell(edge); }}.steps_to(
        party_);
  }

 private:
  bool rests() {
    if (den_.wait == 0) return false;
    --den_.wait;
    return true;
  }

  bool has_trap(Cell cell) const {
    const auto* trap = here_.level.features.find<Trap>(cell);
    return trap != nullptr && !trap->link && is_armed(*trap, here_.progress);
  }

  bool is_free(Cell cell) const {
    if (!den_.area.contains(cell) || is_in_unsolved_puzzle(here_, cell)) return false;
    return std::ranges::none_of(here_.level.monsters, [&](const MonsterGroup& group) {
      return group.cell == cell && group.den.value_or(Den{}).area != den_.area;
    });
  }

  std::optional<Cell> next_cell(EdgeId edge) const {
    const Cell next = edge.cell + edge.side;
    const Maze& maze = here_.level.maze;
    const bool is_open = is_free(next) && passage(maze, edge, here_.progress) == Passage::clear &&
                         passage(maze, maze.reversed(edge), here_.progress) == Passage::clear;
    return is_open ? std::optional{next} : std::nullopt;
  }

  std::vector<Cell> lane(Direction way) const {
    std::vector<Cell> cells;
    for (auto next = next_cell({stalker_.cell, way}); next; next = next_cell({*next, way}))
      cells.push_back(*next);
    return cells;
  }

  // It knows its own den, so only the sight of the party makes it forget the traps.
  std::optional<Cell> safe_cell(EdgeId edge) const {
    const std::optional<Cell> next = next_cell(edge);
    return next && *next != party_ && !has_trap(*next) ? next : std::nullopt;
  }

  std::vector<EdgeId> way_home() const {
    if (stalker_.cell == den_.post) return {};
    return Paths{here_.level.maze, stalker_.cell, [&](EdgeId edge) { return safe_cell(edge); }}.steps_to(
        den_.post);
  }

  /// Returns whether a trap has caught it.
  bool move_to(Cell cell) {
    stalker_.cell = cell;
    den_.snared = has_trap(cell);
    den_.wounded = den_.wounded || den_.snared;
    return den_.snared;
  }

  bool step(Direction way) {
    stalker_.facing = way;
    return move_to(stalker_.cell + way);
  }

  // Straight on, and right at a wall.
  void pace() {
    for (const int quarters : {0, 1, 3, 2}) {
      const Direction way = turned(stalker_.facing, quarters);
      if (!safe_cell({stalker_.cell, way})) continue;
      step(way);
      return;
    }
  }

  StalkResult run_down_lane() {
    const std::vector<Cell> cells = struck_cells();
    den_.mark.reset();
    den_.wait = rest_after_charge;
    for (const Cell cell : cells) {
      if (cell == party_) return StalkResult::catches;
      if (move_to(cell)) return StalkResult::snared;
    }
    return StalkResult::misses;
  }

  StalkResult land() {
    const bool is_hit = std::ranges::count(struck_cells(), party_) > 0;
    const Cell mark = *std::exchange(den_.mark, std::nullopt);
    den_.wait = rest_after_leap;
    if (mark != party_ && is_free(mark) && move_to(mark)) return StalkResult::snared;
    return is_hit ? StalkResult::catches : StalkResult::misses;
  }

  const LevelState& here_;
  Stalker& stalker_;
  Den& den_;
  Cell party_;
};

}  // namespace

std::optional<Stalker> as_stalker(const Content& content, const MonsterGroup& group) {
  if (!group.den) return std::nullopt;
  const MonsterKind& kind = content.monsters[{group.type}];
  if (!kind.stalks) return std::nullopt;
  return Stalker{kind.id, *kind.stalks, group.cell, group.facing, *group.den};
}

std::vector<Stalker> known_stalkers(Situation situation) {
  std::vector<Stalker> stalkers;
  for (const MonsterGroup& group : situation.state.here().level.monsters) {
    std::optional<Stalker> stalker = as_stalker(situation.content, group);
    if (stalker && stalker->den.met) stalkers.push_back(*std::move(stalker));
  }
  return stalkers;
}

bool is_prowling(Situation situation, const Stalker& stalker) {
  return !stalker.den.snared && !is_finale(situation);
}

std::optional<Stalker> stalker_prowling_at(Situation situation, Cell cell) {
  for (const Stalker& stalker : known_stalkers(situation)) {
    if (stalker.den.area.contains(cell) && is_prowling(situation, stalker)) return stalker;
  }
  return std::nullopt;
}

bool is_in_a_den(const Level& level, Cell cell) {
  return std::ranges::any_of(
      level.monsters, [&](const MonsterGroup& group) { return group.den && group.den->area.contains(cell); });
}

bool fights_stalker(const State& state) {
  return state.fight && state.fight->group && state.fight->group->den;
}

bool is_watching(Cell party, Direction facing, Cell cell) {
  const Cell gap = cell - party;
  const Cell ahead = offset_of(facing);
  return gap.x * ahead.x + gap.y * ahead.y >= std::abs(gap.x * ahead.y - gap.y * ahead.x);
}

StalkResult stalk(const LevelState& here, Stalker& stalker, Cell party, Direction party_facing) {
  if (stalker.den.snared) return StalkResult::nothing;
  StalkerTurn turn{here, stalker, party};
  if (stalker.rule == StalkRule::charge) return turn.charge();
  if (stalker.rule == StalkRule::leap) return turn.leap();
  return turn.creep(is_watching(party, party_facing, stalker.cell));
}

StalkForecast forecast_of(Situation situation, const Stalker& stalker) {
  if (!is_prowling(situation, stalker)) return {};
  const LevelState& here = situation.state.here();
  Stalker copy = stalker;
  const StalkerTurn now{here, copy, situation.state.cell};
  StalkForecast forecast{.struck = now.struck_cells()};
  if (stalker.rule == StalkRule::creep) {
    for (const EdgeId edge : now.way_to_party()) {
      if (edge.cell != stalker.cell) forecast.steps.push_back(edge.cell);
    }
  } else if (stalker.rule == StalkRule::charge && !stalker.den.mark) {
    copy.den.wait = 0;
    for (int turn = 0; turn < steps_shown; ++turn) {
      StalkerTurn{here, copy, no_party}.charge();
      forecast.steps.push_back(copy.cell);
    }
  }
  return forecast;
}

}  // namespace delvewick::game
