#include "engine/dungeon/landings.h"

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/puzzle_rules.h"

namespace delvewick {
namespace {

// A party dropped beyond a lock's free side would not have opened the lock, and so could not come back
// through it.
bool would_unlock(const Level& level, EdgeId step, const Progress& progress) {
  const auto* lock = door_in_state<Locked>(level.maze.edge(step));
  return lock != nullptr && !progress.keys.contains(lock->key);
}

Paths walk_changing_nothing(const Level& level, const Progress& progress) {
  return {level.maze, arrival(level), [&](EdgeId step) {
            const auto end = step_leads_to(level, step, progress);
            const bool changes =
                end &&
                (link_underfoot(level, *end, progress) != nullptr || puzzle_at(level, *end) != nullptr ||
                 would_unlock(level, step, progress) || step_changes_progress(level, progress, step, *end));
            return changes ? std::nullopt : end;
          }};
}

}  // namespace

Cell arrival_from_below(const Level& level) {
  const auto stairs = way_down(level);
  return stairs ? *stairs : arrival(level);
}

std::vector<Cell> trap_landings(const Level& level, const Progress& progress) {
  const Cell start = arrival(level);
  if (result_of(level, progress, Touch::arriving(start)).progress) return {start};
  const Paths at_first = walk_changing_nothing(level, {});
  const Paths now = walk_changing_nothing(level, progress);
  std::vector<Cell> landings;
  for (const Cell cell : level.maze.area()) {
    if (at_first.reaches(cell) && now.reaches(cell) && level.features.at(cell).empty() &&
        level.triggers.at(cell).empty())
      landings.push_back(cell);
  }
  if (landings.empty()) landings.push_back(start);
  return landings;
}

}  // namespace delvewick
