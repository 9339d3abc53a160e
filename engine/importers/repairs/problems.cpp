#include <fmt/core.h>

#include "engine/importers/repairs/reach_tracker.h"
#include "engine/importers/repairs/repair.h"
#include "engine/proof/proof.h"

namespace delvewick::importers {

std::vector<std::string> problems_of(const Level& level) {
  const std::vector<Cell> floor = level.maze.floor_cells();
  if (floor.empty()) return {"there is no floor"};
  const Proof proof = prove(level);
  std::vector<std::string> problems;
  problems.reserve(proof.faults.size());
  for (const Fault& fault : proof.faults) problems.push_back(fault.words);
  if (proof.holds() || proof.faults.front().kind != FaultKind::missing_stairs) return problems;

  // Most maps lack stairs. The proof stops at that fault, and would not report the others.
  for (std::string& line : describe_missing_openers(level)) problems.push_back(std::move(line));
  const ReachTracker reach{level, Secrets::found};
  const auto unreached = std::ranges::count_if(floor, [&](Cell cell) { return !reach.touches(cell); });
  if (unreached > 0)
    problems.push_back(fmt::format("{} of {} floor cells cannot be reached", unreached, floor.size()));
  return problems;
}

}  // namespace delvewick::importers
