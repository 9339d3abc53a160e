#pragma once

#include <vector>

#include "game/scenes/hud/map_painter.h"
#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// What the party can see from where it stands, worked out once for the view and the map.
class Outlook {
 public:
  explicit Outlook(const game::Campaign& campaign);

  std::span<const game::SeenGroup> groups() const { return groups_; }
  MapContents map(view::Pose party) const;
  void draw_view(const Stage& stage, platform::Canvas& canvas, view::Pose party,
                 std::span<const view::Swing> swings) const;

 private:
  const game::Campaign* campaign_;
  std::vector<Cell> cells_;
  std::vector<game::SeenGroup> groups_;
};

}  // namespace delvewick::scenes
