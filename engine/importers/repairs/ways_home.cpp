#include "engine/importers/repairs/ways_home.h"

#include "engine/importers/repairs/route_search.h"

namespace delvewick::importers {
namespace {

/// Tracks the cells that can get back to the arrival, and the cheapest repair for all others. Routes avoid
/// teleporters that need a switch, since those may be asleep or awake.
class HomeRoutes {
 public:
  HomeRoutes(LevelEditor& editor, Secrets secrets)
      : editor_{editor},
        level_{editor.level()},
        maze_{level_.maze},
        secrets_{secrets},
        has_way_home_{maze_.width(), maze_.height()} {
    for (const Feature& feature : level_.features) {
      const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
      if (teleporter && teleporter->switches.empty()) teleporters_to_[teleporter->to].push_back(feature.cell);
    }
    spread_from(arrival(level_));
  }

  /// Returns the steps of the way that it cleared.
  std::vector<EdgeId> open_from(Cell start) {
    if (has_way_home_[start]) return {};
    if (!search_) search_routes();
    std::vector<EdgeId> steps;
    for (RouteNode at{start}; at.entering || !has_way_home_[at.cell];) {
      const RouteLink link = *search_->link_of(at);
      const auto* teleporter = level_.features.find<Teleporter>(at.cell);
      if (!at.entering) {
        steps.push_back({at.cell, link.way});
        editor_.let_through(steps.back(), nothing_, secrets_);
      } else if (teleporter && (teleporter->to != link.other.cell || !teleporter->switches.empty())) {
        editor_.remove<Teleporter>(at.cell, "took away the teleporter");
      }
      at = link.other;
    }
    for (const EdgeId step : steps) spread_from(step.cell);
    return steps;
  }

 private:
  /// The cells that a party can step into to end up on this one.
  std::vector<Cell> entries_to(Cell cell) const {
    std::vector<Cell> entries;
    if (const auto found = teleporters_to_.find(cell); found != teleporters_to_.end())
      entries = found->second;
    std::erase_if(entries, [&](Cell entry) { return !level_.features.find<Teleporter>(entry); });
    if (!level_.features.find<Teleporter>(cell)) entries.push_back(cell);
    return entries;
  }

  void spread_from(Cell first) {
    if (std::exchange(has_way_home_[first], true)) return;
    std::vector<Cell> pending{first};
    while (!pending.empty()) {
      const std::vector<Cell> entries = entries_to(pending.back());
      pending.pop_back();
      editor_.count_steps(entries.size() * directions.size());
      for (const Cell entry : entries) {
        for (const Direction side : directions) {
          const EdgeId step = maze_.reversed({entry, side});
          if (is_passable(passage(maze_, step, nothing_), secrets_) &&
              !std::exchange(has_way_home_[step.cell], true))
            pending.push_back(step.cell);
        }
      }
    }
  }

  /// One search serves all starts, because a later route ends where it meets an earlier one.
  void search_routes() {
    RouteSearch& search = search_.emplace(maze_);
    search.add_source(arrival(level_));
    while (const auto to = search.next()) {
      if (!to->entering) {
        for (const Cell entry : entries_to(to->cell)) search.offer({entry, true}, {*to}, 0);
        search.offer({to->cell, true}, {*to}, cost_of_removing_teleporter);
        continue;
      }
      for (const Direction side : directions) {
        const EdgeId step = maze_.reversed({to->cell, side});
        search.offer({step.cell}, {*to, step.side}, cost_of(maze_, step, nothing_, secrets_));
      }
    }
    editor_.count_steps(search.offers());
  }

  LevelEditor& editor_;
  const Level& level_;
  const Maze& maze_;
  Secrets secrets_;
  Progress nothing_;
  Grid<bool> has_way_home_;
  std::map<Cell, std::vector<Cell>> teleporters_to_;
  std::optional<RouteSearch> search_;
};

/// Visits every cell that a party with all keys could reach, and opens a way back wherever it would be
/// stranded.
class StrandingRepair {
 public:
  StrandingRepair(LevelEditor& editor, Secrets secrets)
      : editor_{editor},
        level_{editor.level()},
        secrets_{secrets},
        everything_{wanted_openers(level_)},
        home_{editor, secrets},
        seen_{level_.maze.width(), level_.maze.height()} {}

  void mend() {
    visit(arrival(level_));
    if (const auto down = level_.features.locate<StairsDown>()) land_on(*down);
    while (!pending_.empty()) {
      const EdgeId step = pending_.front();
      pending_.pop();
      try_step(step);
    }
  }

 private:
  void visit(Cell cell) {
    if (std::exchange(seen_[cell], true)) return;
    for (const Direction side : directions) pending_.push({cell, side});
  }

  void land_on(Cell cell) {
    visit(cell);
    for (const EdgeId step : home_.open_from(cell)) {
      visit(step.cell);
      pending_.push(step);
    }
  }

  void try_step(EdgeId step) {
    editor_.count_steps(1);
    const Maze& maze = level_.maze;
    const auto passes = [&](EdgeId way, const Progress& held) {
      return is_passable(passage(maze, way, held), secrets_);
    };
    if (!passes(step, everything_)) return;
    const Cell next = maze.beyond(step);
    if (const auto* found = level_.features.find<Teleporter>(next)) {
      const Teleporter teleporter = *found;
      land_on(teleporter.to);
      if (!teleporter.switches.empty() || !level_.features.find<Teleporter>(next)) land_on(next);
      return;
    }
    const bool is_one_way = passes(step, {}) && !passes(maze.reversed(step), {});
    if (is_one_way || level_.features.find<Teleporter>(step.cell)) {
      land_on(next);
    } else {
      visit(next);
    }
  }

  LevelEditor& editor_;
  const Level& level_;
  Secrets secrets_;
  Progress everything_;
  HomeRoutes home_;
  Grid<bool> seen_;
  std::queue<EdgeId> pending_;
};

}  // namespace

void open_way_home_from_stairs(LevelEditor& editor) {
  if (const auto down = editor.level().features.locate<StairsDown>())
    HomeRoutes{editor, Secrets::as_walls}.open_from(*down);
}

void open_ways_home_from(LevelEditor& editor, std::span<const Cell> landings) {
  HomeRoutes routes{editor, Secrets::as_walls};
  for (const Cell landing : landings) routes.open_from(landing);
}

void open_all_ways_home(LevelEditor& editor) {
  for (const Secrets secrets : {Secrets::as_walls, Secrets::found}) StrandingRepair{editor, secrets}.mend();
}

}  // namespace delvewick::importers
