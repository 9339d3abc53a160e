#pragma once

#include <vector>

#include "game/scenes/context/view_context.h"
#include "game/scenes/hud/danger_marks.h"
#include "game/scenes/hud/map_painter.h"

namespace delvewick::scenes {

/// What the party can see from where it stands, worked out once for the view and the map.
class PartyView {
 public:
  /// `whole_map` is for designers. It changes the map only, and not the view.
  explicit PartyView(const game::Campaign& campaign, bool whole_map = false);

  /// The knowledge that the map is drawn from.
  const Knowledge& knowledge() const;
  /// Leaves out mimics that look like chests.
  std::span<const game::SeenGroup> groups() const { return groups_; }
  /// Both the map and the view then show it. It must outlive this.
  void set_puzzle_motion(const view::PuzzleMotion* motion) { puzzle_motion_ = motion; }
  MapContents map(view::Pose party) const;
  void draw_view(const ViewContext& context, Viewport& viewport, platform::Canvas& canvas, view::Pose party,
                 std::span<const view::DoorSwing> swings) const;

 private:
  const Level& level() const;

  const game::Campaign* campaign_;
  const view::PuzzleMotion* puzzle_motion_ = nullptr;
  std::vector<Cell> cells_;
  std::vector<game::SeenGroup> groups_;
  DangerMarks dangers_;
  std::vector<game::MapMark> marks_;
  /// A copy with a chest for each mimic, made only if there is one.
  std::optional<Level> disguised_;
  std::optional<Knowledge> whole_map_;
};

}  // namespace delvewick::scenes
