#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/view/stage/figure_size.h"
#include "game/view/stage/open_floor.h"
#include "game/view/stage/spectacle.h"

namespace delvewick::view {

/// A rank to be staged.
struct CastRank {
  std::string monster;
  FigureSize size;
  /// At least 1.
  int count = 1;
  bool flies = false;
  bool is_boss = false;
  /// The colour of a boss's light.
  Color aura;

  bool operator==(const CastRank&) const = default;
};

/// A frame, in any unit, and the part of it in which monsters may show.
struct StageFrame {
  Vec2 frame{};
  Vec2 top_left{};
  Vec2 bottom_right{};

  bool operator==(const StageFrame&) const = default;
};
/// For a frame that has nothing drawn over it.
StageFrame whole_frame(int width, int height);

/// A figure is mostly air. This share of its picture's width is taken to be its body.
inline constexpr float body_share = 0.7F;
/// The floor that a figure needs on each side of its place.
inline constexpr float footing_radius = 0.17F;

/// Where one monster stands.
struct Mark {
  Vec2 place{};
  float scale = 1;
  float hover = 0;
};

struct Staging {
  Pose camera;
  /// As in `ViewOptions`.
  float horizon = 0.41F;
  float centre = 0.5F;
  /// For each rank of the cast, its leader and as many of the others as there is room to show.
  std::vector<std::vector<Mark>> ranks;
  /// From 0 to 1: how near the monsters come to their full size, number and spread.
  float quality = 0;
};

/// Draws the cast up before a camera, which must be on floor and look along a row or a column. `cast` is
/// nearest first. The first two ranks take the flanks of a V, which opens on those behind or on a boss.
Staging draw_up(const OpenFloor& floor, Pose camera, std::span<const CastRank> cast,
                const StageFrame& framing);

}  // namespace delvewick::view
