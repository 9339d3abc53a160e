#pragma once

#include <gtest/gtest.h>
#include <cmath>

#include "engine/core/random.h"
#include "engine/dungeon/sight.h"
#include "game/view/stage/projection.h"
#include "game/view/stage/staging.h"

namespace delvewick::view {

/// What the fight screen leaves free at 16:9, 4:3 and 32:9, and a whole frame.
inline std::array<StageFrame, 4> usual_framings() {
  return {{{{1280, 720}, {292, 44}, {1266, 408}},
           {{1280, 960}, {292, 44}, {1266, 648}},
           {{2560, 720}, {808, 44}, {2030, 408}},
           whole_frame(1920, 1080)}};
}

inline std::vector<CastRank> any_cast(Random& dice) {
  constexpr std::array<FigureSize, 5> sizes{
      {{0.55F, 0.5F}, {0.7F, 0.77F}, {0.85F, 0.69F}, {1.17F, 0.95F}, {0.7F, 0.42F}}};
  std::vector<CastRank> cast(dice.between(1, 4));
  for (CastRank& rank : cast) {
    rank.size = sizes[dice.between(0, 4)];
    rank.count = dice.between(1, 6);
    rank.flies = dice.chance(20);
  }
  if (dice.chance(20))
    cast[dice.between(0, static_cast<int>(cast.size()) - 1)] = {.size = {1.1F, 1.05F}, .is_boss = true};
  return cast;
}

/// It checks by the level's own rules of sight, and not by those of the staging.
inline void expect_on_open_floor(const OpenFloor& floor, Pose camera, const CastRank& rank,
                                 const Mark& mark) {
  const Maze& maze = floor.level.maze;
  const Cell cell = raycaster::cell_at(mark.place);
  EXPECT_TRUE(maze.is_floor(maze.wrapped(cell)));
  for (const Direction way : directions) {
    const bool is_near_edge = raycaster::cell_at(mark.place + raycaster::vector_of(way) * 0.15F) != cell;
    EXPECT_TRUE(!is_near_edge || is<Opening>(maze.edge({maze.wrapped(cell), way})));
  }
  for (const Stonework::Column& column : floor.masonry.columns)
    EXPECT_GT(glm::distance(column.place, mark.place), column.radius);
  EXPECT_LE(mark.hover + rank.size.top * mark.scale, floor.masonry.ceiling_over(mark.place));
  EXPECT_EQ(mark.hover > 0, rank.flies);
  EXPECT_GT(Sightlines{camera}.depth_of(mark.place), 0.9F);
}

inline void expect_sound_staging(const OpenFloor& floor, const Meeting& meeting,
                                 std::span<const CastRank> cast, const StageFrame& framing) {
  const Staging staging = stage_fight(floor, meeting, cast, framing);
  const Maze& maze = floor.level.maze;
  ASSERT_TRUE(maze.is_floor(maze.wrapped(raycaster::cell_at({staging.camera.x, staging.camera.y}))));
  ASSERT_EQ(staging.ranks.size(), cast.size());
  const ScreenProjection projection{
      staging.camera, {.horizon = staging.horizon, .centre = staging.centre}, framing.frame};
  std::vector<float> leaders;
  for (std::size_t rank = 0; rank < cast.size(); ++rank) {
    ASSERT_FALSE(staging.ranks[rank].empty());
    ASSERT_LE(std::ssize(staging.ranks[rank]), cast[rank].count);
    for (const Mark& mark : staging.ranks[rank]) {
      expect_on_open_floor(floor, staging.camera, cast[rank], mark);
      const Vec2 head = projection.point_of(mark.place, mark.hover + cast[rank].size.top * mark.scale);
      const Vec2 feet = projection.point_of(mark.place, mark.hover);
      EXPECT_GE(head.y, framing.top_left.y - 1);
      EXPECT_LE(feet.y, framing.bottom_right.y + 1);
      EXPECT_TRUE(head.x > framing.top_left.x && head.x < framing.bottom_right.x) << head.x;
      EXPECT_GT(feet.y - head.y, 50) << "too small to read";
    }
    const float across = projection.point_of(staging.ranks[rank].front().place, 0).x;
    for (const float other : leaders) EXPECT_GT(std::abs(across - other), 40) << "one rank is behind another";
    leaders.push_back(across);
  }
}

}  // namespace delvewick::view
