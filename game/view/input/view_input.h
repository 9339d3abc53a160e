#pragma once

#include <numbers>
#include <span>
#include <string_view>

#include "engine/dungeon/knowledge.h"
#include "engine/looks/looks.h"

namespace delvewick::view {

/// A place and heading between cells. Cell x,y covers x..x+1 by y..y+1; in a level that wraps, the
/// place may lie beyond the borders.
struct Pose {
  float x = 0;
  float y = 0;
  /// Radians clockwise from north.
  float angle = 0;
};

/// In the middle of a cell.
constexpr Pose pose_at(Cell cell, Direction facing) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F,
          static_cast<float>(index_of(facing)) * std::numbers::pi_v<float> / 2};
}

/// A monster to show: the picture art/monsters/MONSTER_POSE.png, standing at x,y.
struct MonsterSprite {
  std::string_view monster;
  std::string_view pose = "idle";
  float x = 0;
  float y = 0;
};

/// A door or gate that is opening or closing, identified from either side. It overrides the level's state.
struct DoorSwing {
  EdgeId edge;
  /// From 0, shut, to 1.
  float openness = 0;
};

/// A picture under art/props that stands at x,y and is no part of the level.
struct Apparition {
  std::string_view picture;
  float x = 0;
  float y = 0;
};

/// What the rules warn the party of.
struct Omens {
  /// Cells on which a stalker is about to strike.
  std::span<const Cell> struck;
  std::optional<Apparition> pursuer;
  /// The colour that the finale has turned the level's light.
  std::optional<Color> light;
};

struct ViewOptions {
  /// Scales all light; 0.5 to 2 is a useful range.
  float brightness = 1;
  bool flicker = true;
  /// How far down the frame the horizon lies.
  float horizon = 0.41F;
  /// How far across the frame the way ahead lies.
  float centre = 0.5F;
  /// The frame is smaller than the window, to save time, so scenery is sampled as coarsely as in a wide one.
  bool is_reduced = false;
};

struct PuzzleMotion;
struct Spectacle;

/// The inputs for drawing one frame. It holds references, so make a new one for each frame.
struct ViewInput {
  const Looks& looks;
  const Level& level;
  const Progress& progress;
  const Knowledge& knowledge;
  Pose party;
  /// In cells: 1 with no light, 4 with a torch, or in between during a fade. The view itself dims the light
  /// on a dark cell.
  float light_radius = 4;
  double seconds = 0;
  std::span<const MonsterSprite> figures;
  std::span<const DoorSwing> swings;
  ViewOptions options;
  /// A fight or a high point that is staged in the view, if any.
  const Spectacle* spectacle = nullptr;
  Omens omens;
  const PuzzleMotion* puzzle_motion = nullptr;
};

}  // namespace delvewick::view
