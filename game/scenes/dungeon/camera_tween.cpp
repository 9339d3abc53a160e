#include "game/scenes/dungeon/camera_tween.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include "game/rules/model/puzzle_changes.h"

namespace delvewick::scenes {
namespace {

constexpr double step_seconds = 0.12;
constexpr double door_seconds = 0.3;
constexpr float steps_until_caught = 3.3F;
constexpr float half_turn = std::numbers::pi_v<float>;

}  // namespace

void CameraTween::start_move() {
  if (progress_ == 0) return;
  from_ = to_;
  bump_offset_ = {};
  length_ = travel_share_ = 1;
  progress_ = 0;
}

void CameraTween::follow(const game::Events& events) {
  const auto select_tab = [this](Direction facing) {
    start_move();
    to_.angle = from_.angle + std::remainder(view::pose_at({}, facing).angle - from_.angle, 2 * half_turn);
  };
  const auto swing = [this](EdgeId edge, bool opening) {
    std::erase_if(doors_, [&](const MovingDoor& door) { return door.edge == edge; });
    doors_.push_back({edge, opening});
    start_move();
  };
  for (const game::Event& event : events) {
    match(
        event,
        [&](const game::Stepped& step) {
          start_move();
          // Use the direction, not the new cell, so that a step across a wrapping border animates normally.
          const view::Pose goal = view::pose_at(step.from + step.way, step.way);
          to_ = {goal.x, goal.y, to_.angle};
        },
        [&](const game::Slid& slide) {
          const Cell glide = slide.to - slide.from;
          to_ = {to_.x + static_cast<float>(glide.x), to_.y + static_cast<float>(glide.y), to_.angle};
          length_ += static_cast<float>(manhattan_distance(slide.from, slide.to));
        },
        [&](const game::PuzzleChanged& changed) {
          if (changed.change != game::PuzzleChange::caught) return;
          // The party sees the sentinel arrive before it is put back.
          start_move();
          length_ = steps_until_caught;
          travel_share_ = 1 / length_;
        },
        [&](const game::Turned& turn) { select_tab(turn.facing); },
        [&](const game::Spun& spin) { select_tab(spin.facing); },
        [&](const game::DoorOpened& door) { swing(door.edge, true); },
        [&](const game::DoorClosed& door) { swing(door.edge, false); }, [](const auto&) {});
  }
}

void CameraTween::bump(Direction way) {
  start_move();
  bump_offset_ = offset_of(way);
}

void CameraTween::jump_to(view::Pose pose) {
  from_ = to_ = pose;
  progress_ = 1;
}

void CameraTween::advance(double seconds) {
  progress_ = std::min(1.0F, progress_ + static_cast<float>(seconds / step_seconds) / length_);
  for (MovingDoor& door : doors_) door.progress += static_cast<float>(seconds / door_seconds);
  std::erase_if(doors_, [](const MovingDoor& door) { return door.progress >= 1; });
}

view::Pose CameraTween::pose() const {
  const float sway = 0.07F * std::sin(progress_ * half_turn);
  const float travelled = std::min(progress_ / travel_share_, 1.0F);
  return {std::lerp(from_.x, to_.x, travelled) + sway * static_cast<float>(bump_offset_.x),
          std::lerp(from_.y, to_.y, travelled) + sway * static_cast<float>(bump_offset_.y),
          std::lerp(from_.angle, to_.angle, progress_ * progress_ * (3 - 2 * progress_))};
}

std::vector<view::DoorSwing> CameraTween::swings() const {
  std::vector<view::DoorSwing> swings;
  swings.reserve(doors_.size());
  for (const MovingDoor& door : doors_)
    swings.push_back({door.edge, door.opening ? door.progress : 1 - door.progress});
  return swings;
}

}  // namespace delvewick::scenes
