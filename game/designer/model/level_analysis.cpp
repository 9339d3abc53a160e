#include "game/designer/model/level_analysis.h"

#include <algorithm>

#include "game/rules/model/world.h"

namespace delvewick::designer {

bool LevelAnalysis::is_unproved() const {
  return std::ranges::any_of(proof.faults, is_of_the_proof, &Fault::kind);
}

std::vector<Cell> LevelAnalysis::flagged_cells() const {
  std::vector<Cell> cells;
  for (const Fault& fault : proof.faults) std::ranges::copy(fault.cells, std::back_inserter(cells));
  return cells;
}

void BackgroundAnalysis::start(Level level, std::shared_ptr<const game::World> world,
                               game::PictureCheck pictures) {
  job_.start([level = std::move(level), world = std::move(world),
              pictures = std::move(pictures)](const std::atomic<bool>& stop) {
    LevelAnalysis analysis;
    if (world != nullptr) analysis.proof = game::check_playable(world->content, level, pictures);
    if (!stop) analysis.metrics = measure(level);
    if (!stop) analysis.route = route_to_goal(level).value_or(Route{});
    return analysis;
  });
}

void BackgroundAnalysis::take(std::optional<LevelAnalysis> analysis) {
  if (!analysis) return;
  if (analysis->route != latest_.route || !analysis->proof.holds() || !latest_.proof.holds()) ++revision_;
  latest_ = *std::move(analysis);
}

}  // namespace delvewick::designer
