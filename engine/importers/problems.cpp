#include <fmt/core.h>

#include "engine/importers/reach.h"
#include "engine/importers/repair.h"

namespace delvewick::importers {

std::vector<std::string> problems_of(const Level& level) {
  const std::vector<Cell> floor = level.maze.floor_cells();
  if (floor.empty()) return {"there is no floor"};
  std::vector<std::string> problems;
  if (!way_up(level)) problems.emplace_back("there is no entrance or up stairs");
  const auto down = level.features.locate<StairsDown>();
  if (!down) {
    problems.emplace_back("there are no down stairs");
  } else if (!explore(level, Secrets::as_walls).paths.reaches(*down)) {
    problems.push_back(fmt::format("no open way leads to the down stairs at {}", words_for(*down)));
  }
  const Progress missing = missing_openers(level);
  for (const KeyId& key : missing.keys)
    problems.push_back(fmt::format("there are locks but no key '{}'", key.name));
  for (const SwitchId& lever : missing.switches)
    problems.push_back(fmt::format("there are gates but no switch '{}'", lever.name));
  const std::size_t reached = explore(level, Secrets::found).paths.reached().size();
  if (reached < floor.size()) {
    problems.push_back(
        fmt::format("{} of {} floor cells cannot be reached", floor.size() - reached, floor.size()));
  }
  for (const Secrets secrets : {Secrets::as_walls, Secrets::found}) {
    if (const auto cell = find_stranding(level, secrets)) {
      problems.push_back(fmt::format("a party with empty hands has no way up from {}", words_for(*cell)));
      break;
    }
  }
  return problems;
}

}  // namespace delvewick::importers
