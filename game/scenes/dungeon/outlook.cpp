#include "game/scenes/dungeon/outlook.h"

#include "game/scenes/shell/viewport.h"

namespace delvewick::scenes {

Outlook::Outlook(const game::Campaign& campaign)
    : campaign_{&campaign},
      cells_{game::cells_in_view(campaign)},
      groups_{game::groups_in_view(campaign, cells_)} {}

MapContents Outlook::map(view::Pose party) const {
  const game::LevelState& here = campaign_->state().here();
  return {here.level, here.progress, here.knowledge, cells_, groups_, party};
}

void Outlook::draw_view(const Stage& stage, platform::Canvas& canvas, view::Pose party,
                        std::span<const view::Swing> swings) const {
  const game::LevelState& here = campaign_->state().here();
  std::vector<view::Figure> figures;
  // Copied only for a mimic, which the view must take for an ordinary chest.
  std::optional<Level> disguised;
  for (const game::SeenGroup& group : groups_) {
    if (group.poses_as_chest) {
      if (!disguised) disguised = here.level;
      disguised->features.add(group.cell, Chest{});
      continue;
    }
    const view::Pose place = view::pose_at(group.cell, group.facing);
    figures.push_back(
        {group.kind.name, group.activity == Activity::chasing ? "attack" : "idle", place.x, place.y});
  }
  stage.viewport.draw(canvas, canvas.bounds(),
                      {disguised ? *disguised : here.level, here.progress, here.knowledge, party,
                       static_cast<float>(game::light_radius(*campaign_)), stage.now, figures, swings},
                      stage.settings);
}

}  // namespace delvewick::scenes
