#include "game/scenes/dungeon/puzzle_gaze.h"

#include <algorithm>
#include <cmath>

#include "engine/raycaster/render_scene.h"

namespace delvewick::scenes {
namespace {

/// Within this of the view's axis, no panel hides a thing.
constexpr float clear_bearing = 0.35F;
constexpr float widest_gaze = 0.65F;
constexpr float bearing_behind = 2.2F;

/// From the eye, clockwise from ahead.
float bearing_of(Cell target, Cell party, Direction facing) {
  const auto distance_along = [gap = target - party](Direction way) {
    return static_cast<float>(gap.x * offset_of(way).x + gap.y * offset_of(way).y);
  };
  return std::atan2(distance_along(right_of(facing)), distance_along(facing) + raycaster::eye_set_back);
}

}  // namespace

float puzzle_gaze(const game::PuzzleVisit& visit, Direction facing) {
  const Puzzle& puzzle = visit.puzzle;
  const Cell party = visit.state.cell;
  if (const std::optional<Cell> sentinel = sentinel_cell(puzzle, visit.state.setting)) {
    const float bearing = bearing_of(*sentinel, party, facing);
    if (std::abs(bearing) > bearing_behind) return 0;
    return std::copysign(std::clamp(std::abs(bearing) - clear_bearing, 0.0F, widest_gaze), bearing);
  }
  if (puzzle.family != PuzzleFamily::ice || puzzle.area.contains(party + facing)) return 0;
  const Cell beside = party + right_of(facing);
  const bool looks_right = puzzle.area.contains(beside) && (bearing_of(puzzle.goal, party, facing) >= 0 ||
                                                            !puzzle.area.contains(party + left_of(facing)));
  return looks_right ? widest_gaze : -widest_gaze;
}

std::optional<std::string_view> side_of_unseen_sentinel(const game::PuzzleVisit& visit, Direction facing) {
  const std::optional<Cell> sentinel = sentinel_cell(visit.puzzle, visit.state.setting);
  if (!sentinel) return std::nullopt;
  const float bearing = bearing_of(*sentinel, visit.state.cell, facing);
  if (std::abs(bearing) > bearing_behind) return "puzzle.sentinel_behind";
  if (std::abs(bearing) <= widest_gaze + 2 * clear_bearing) return std::nullopt;
  return bearing > 0 ? "puzzle.sentinel_right" : "puzzle.sentinel_left";
}

}  // namespace delvewick::scenes
