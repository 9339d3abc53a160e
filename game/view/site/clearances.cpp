#include "game/view/site/clearances.h"

#include <algorithm>

namespace delvewick::view {

void Clearances::measure(const Survey& survey) {
  for (const Cell tile : Area{0, 0, raycaster::grid_side, raycaster::grid_side}.grown(margin)) {
    const Cell point = point_of(tile);
    distances_[point] = survey.is_open_corner(tile) ? farthest : 0;
    distances_[point + Cell{1, 0}] = survey.is_open(tile, Direction::north) ? farthest : 0;
    distances_[point + Cell{0, 1}] = survey.is_open(tile, Direction::west) ? farthest : 0;
    distances_[point + Cell{1, 1}] = survey.ground(tile) != Terrain::rock ? farthest : 0;
  }
  // Two sweeps, each taking the distances of the four neighbours that it has passed.
  const auto relax = [&](Cell point, int back) {
    float& distance = distances_[point];
    if (distance == 0) return;
    const float straight = std::min(distances_[point + Cell{back, 0}], distances_[point + Cell{0, back}]);
    const float slanted = std::min(distances_[point + Cell{-1, back}], distances_[point + Cell{1, back}]);
    distance = std::min({distance, straight + 0.5F, slanted + 0.7F});
  };
  for (const Cell point : Area{1, 1, side - 2, side - 2}) relax(point, -1);
  for (const Cell point : Area{1, 1, side - 2, side - 2}) relax(Cell{side - 1, side - 1} - point, 1);
}

}  // namespace delvewick::view
