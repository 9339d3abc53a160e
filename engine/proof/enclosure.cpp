#include "engine/proof/enclosure.h"

#include <fmt/core.h>

#include <set>
#include <vector>

#include "engine/dungeon/mechanisms.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::proof {
namespace {

constexpr std::size_t most_barriers_named = 3;

std::string_view barrier_name(Passage way) {
  if (way == Passage::barred) return "gate";
  if (way == Passage::locked) return "locked door";
  return way == Passage::wrong_way ? "one-way door" : "";
}

}  // namespace

std::string enclosure_name(const Level& level, Cell start, const Progress& progress, Secrets secrets) {
  std::vector<Cell> cells{start};
  std::set<Cell> reached{start};
  std::vector<EdgeId> barriers;
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction side : directions) {
      const EdgeId step{cells[next], side};
      if (result_of(level, progress, Touch::using_side(step)).progress) return "";
      if (const auto end = step_leads_to(level, step, progress, secrets)) {
        if (step_changes_progress(level, progress, step, *end)) return "";
        if (reached.insert(*end).second) cells.push_back(*end);
      } else if (!barrier_name(passage(level.maze, step, progress)).empty()) {
        barriers.push_back(step);
      }
    }
  }
  std::erase_if(barriers, [&](EdgeId step) { return reached.contains(level.maze.beyond(step)); });

  std::string words;
  for (std::size_t index = 0; index < barriers.size(); ++index) {
    if (index == most_barriers_named) return fmt::format("{} and {} more", words, barriers.size() - index);
    const EdgeId step = barriers[index];
    words += fmt::format("{}the {} {} of {}", index == 0 ? "" : " and ",
                         barrier_name(passage(level.maze, step, progress)), name_of(step.side),
                         place_name(step.cell));
  }
  return words;
}

}  // namespace delvewick::proof
