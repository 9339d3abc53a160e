#include "game/designer/model/level_analysis.h"

#include <algorithm>

namespace delvewick::designer {

bool LevelAnalysis::is_unproved() const {
  return std::ranges::any_of(proof.faults, is_of_the_proof, &Fault::kind);
}

std::vector<Cell> LevelAnalysis::flagged_cells() const {
  std::vector<Cell> cells;
  for (const Fault& fault : proof.faults) std::ranges::copy(fault.cells, std::back_inserter(cells));
  return cells;
}

LevelAnalysis analyse_level(const Level& level, const game::Content& content,
                            const game::PictureCheck& pictures) {
  return {game::check_playable(content, level, pictures), measure(level),
          route_to_goal(level).value_or(Route{})};
}

}  // namespace delvewick::designer
