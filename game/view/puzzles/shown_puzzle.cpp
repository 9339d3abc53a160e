#include "game/view/puzzles/shown_puzzle.h"

#include <algorithm>
#include <glm/common.hpp>

#include "engine/raycaster/render_grid.h"

namespace delvewick::view {

ShownPuzzle::ShownPuzzle(const Puzzle& room, const Progress& state, const PuzzleMotion* moving)
    : puzzle{room},
      motion{moving != nullptr && moving->room == room.area ? moving : nullptr},
      setting{setting_of(room, state)},
      before{motion == nullptr ? setting : motion->before},
      progress{motion == nullptr ? 1 : glm::smoothstep(0.0F, 1.0F, motion->progress)} {
  if (is_solved(room, state)) presence = 1 - progress;
}

float ShownPuzzle::share_on(const PuzzlePart& part) const {
  const auto share = [&](PuzzleSetting at) { return is_on(puzzle, part, at) ? 1.0F : 0.0F; };
  return glm::mix(share(before), share(setting), progress);
}

float ShownPuzzle::share_open(const PuzzleGate& gate) const {
  if (presence < 1) return is_open(puzzle, gate, before) ? 1 : progress;
  const auto share = [&](PuzzleSetting at) { return is_open(puzzle, gate, at) ? 1.0F : 0.0F; };
  return glm::mix(share(before), share(setting), progress);
}

raycaster::Vec2 ShownPuzzle::sentinel_place() const {
  if (motion == nullptr || motion->sentinel_path.size() < 2)
    return raycaster::middle_of(sentinel_cell(puzzle, setting).value());
  const std::vector<Cell>& path = motion->sentinel_path;
  const float walked = progress * static_cast<float>(path.size() - 1);
  const std::size_t leg = std::min(static_cast<std::size_t>(walked), path.size() - 2);
  return glm::mix(raycaster::middle_of(path[leg]), raycaster::middle_of(path[leg + 1]),
                  walked - static_cast<float>(leg));
}

}  // namespace delvewick::view
