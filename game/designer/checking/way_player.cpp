#include "game/designer/checking/way_player.h"

#include <algorithm>

#include "game/designer/model/workbench.h"

namespace delvewick::designer {
namespace {

constexpr double seconds_between_steps = 0.06;
constexpr double seconds_to_read_a_move = 0.9;

// Showing another floor of an adventure counts as work, but changes nothing.
int revision_of_design(const Workbench& workbench) {
  return workbench.adventure() == nullptr ? workbench.revisions().work : workbench.revisions().adventure;
}

bool is_on_show(const Workbench& workbench, int depth) {
  return workbench.adventure() == nullptr || workbench.floor_index() == static_cast<std::size_t>(depth - 1);
}

game::Events events_between(const WayPose& from, const WayPose& to) {
  if (from.depth != to.depth || !from.cell || !to.cell) return {};
  if (to.door) return {game::DoorOpened{*to.door}};
  if (from.cell == to.cell)
    return from.facing == to.facing ? game::Events{} : game::Events{game::Turned{to.facing}};
  if (*from.cell + from.facing == *to.cell) return {game::Stepped{*from.cell, *to.cell, from.facing}};
  return {};
}

}  // namespace

void WayPlayer::start(Workbench& workbench, Way way, std::string title) {
  way_ = std::move(way);
  title_ = std::move(title);
  workbench.look_at(std::nullopt);
  jump_to(workbench, 0);
  is_playing_ = true;
}

void WayPlayer::play(Workbench& workbench) {
  jump_to(workbench, pose_ + 1 == way_.poses.size() ? 0 : pose_);
  if (pose_ > 0) seconds_to_wait_ = 0;
  is_playing_ = true;
}

void WayPlayer::show_move(Workbench& workbench, std::size_t move) {
  pause();
  jump_to(workbench, way_.moves[std::min(move, way_.moves.size() - 1)].end);
}

void WayPlayer::step(Workbench& workbench, int poses) {
  pause();
  jump_to(workbench, std::clamp(static_cast<int>(pose_) + poses, 0, static_cast<int>(way_.poses.size()) - 1));
}

game::Events WayPlayer::advance(Workbench& workbench, double seconds) {
  if (is_open() && revision_ != revision_of_design(workbench)) close();
  if (!is_playing()) return {};
  const WayPose& from = way_.poses[pose_];
  // The designer has looked elsewhere, or taken the walker over.
  const bool has_left =
      from.cell && (!is_on_show(workbench, from.depth) || workbench.walker().cell() != from.cell);
  if (has_left || workbench.page() != Page::floors || pose_ + 1 == way_.poses.size()) {
    pause();
    return {};
  }
  seconds_to_wait_ -= seconds;
  if (seconds_to_wait_ > 0) return {};
  const WayPose& to = way_.poses[++pose_];
  if (to.depth == from.depth) {
    show_pose(workbench);
  } else {
    jump_to(workbench, pose_);
  }
  return events_between(from, to);
}

void WayPlayer::jump_to(Workbench& workbench, std::size_t pose) {
  pose_ = pose;
  const int depth = way_.poses[pose].depth;
  // The entrance stands for the town.
  workbench.show_floor(std::max(depth, 1) - 1);
  revision_ = revision_of_design(workbench);
  PreviewWalker& walker = workbench.walker();
  walker = PreviewWalker{workbench.level()};
  for (const WayPose& earlier : std::span{way_.poses}.first(pose)) {
    if (earlier.depth == depth && earlier.door) walker.open_door(*earlier.door);
  }
  show_pose(workbench);
}

void WayPlayer::show_pose(Workbench& workbench) {
  const WayPose& pose = way_.poses[pose_];
  if (pose.door) workbench.walker().open_door(*pose.door);
  if (pose.cell) workbench.walker().take_pose(*pose.cell, pose.facing, *pose.progress);
  const WayMove& current = way_.moves[move()];
  const bool is_news = current.end == pose_ && !current.words.starts_with("Walk ");
  seconds_to_wait_ = is_news ? seconds_to_read_a_move : seconds_between_steps;
}

}  // namespace delvewick::designer
