#include "game/scenes/dungeon/party_view.h"

#include <cmath>
#include "game/rules/queries/pursuit.h"
#include "game/rules/routes/party_map.h"
#include "game/scenes/context/viewport.h"

namespace delvewick::scenes {
namespace {

std::string_view pose_of_stalker(const DangerMarks::OfStalker& each) {
  if (!each.is_prowling) return "hurt";
  return each.stalker.den.mark ? "attack" : "idle";
}

}  // namespace

PartyView::PartyView(const game::Campaign& campaign, bool whole_map)
    : campaign_{&campaign},
      cells_{game::cells_in_view(campaign)},
      groups_{game::groups_in_view(campaign, cells_)},
      dangers_{danger_marks_of(campaign)},
      marks_{game::map_marks(campaign, campaign.state().depth)} {
  const game::LevelState& here = campaign.state().here();
  std::erase_if(groups_, [](const game::SeenGroup& group) { return group.poses_as_chest; });
  for (const Cell cell : game::false_chests(campaign, cells_)) {
    if (!disguised_) disguised_ = here.level;
    disguised_->features.add(cell, Chest{});
  }
  if (whole_map) {
    whole_map_ = full_knowledge_of(here.level);
    whole_map_->notes = here.knowledge.notes;
  }
}

const Level& PartyView::level() const { return disguised_ ? *disguised_ : campaign_->state().here().level; }

const Knowledge& PartyView::knowledge() const {
  return whole_map_ ? *whole_map_ : campaign_->state().here().knowledge;
}

MapContents PartyView::map(view::Pose party) const {
  return {campaign_->content().looks,
          level(),
          campaign_->state().here().progress,
          knowledge(),
          cells_,
          groups_,
          party,
          whole_map_.has_value(),
          &dangers_,
          marks_,
          puzzle_motion_};
}

void PartyView::draw_view(const ViewContext& context, Viewport& viewport, platform::Canvas& canvas,
                          view::Pose party, std::span<const view::DoorSwing> swings) const {
  const game::LevelState& here = campaign_->state().here();
  std::vector<view::MonsterSprite> figures;
  figures.reserve(groups_.size());
  for (const game::SeenGroup& group : groups_) {
    if (context.content().monsters[group.kind].stalks) continue;
    const view::Pose place = view::pose_at(group.cell, group.facing);
    figures.push_back(
        {group.kind.name, group.activity == Activity::chasing ? "attack" : "idle", place.x, place.y});
  }
  view::Omens omens{.light = game::finale_light(*campaign_)};
  std::vector<Cell> struck = dangers_.falling;
  // A stalker shows even beyond the party's light, as it does on the map.
  for (const DangerMarks::OfStalker& each : dangers_.stalkers) {
    view::Pose place = view::pose_at(each.stalker.cell, each.stalker.facing);
    // A little towards the eye, so that it stands in front of the chest that it guards.
    place.x -= 0.12F * std::sin(party.angle);
    place.y += 0.12F * std::cos(party.angle);
    figures.push_back({each.stalker.kind.name, pose_of_stalker(each), place.x, place.y});
    struck.insert(struck.end(), each.forecast.struck.begin(), each.forecast.struck.end());
  }
  omens.struck = struck;
  if (dangers_.pursuer) {
    const view::Pose place = view::pose_at(*dangers_.pursuer, Direction::north);
    omens.pursuer = {context.content().outline.finale.value().pursuer.name, place.x, place.y};
  }
  viewport.draw(canvas, canvas.bounds(),
                {context.content().looks,
                 level(),
                 here.progress,
                 here.knowledge,
                 party,
                 static_cast<float>(game::light_radius(*campaign_)),
                 context.now,
                 figures,
                 swings,
                 {},
                 nullptr,
                 omens,
                 puzzle_motion_},
                context.settings);
}

}  // namespace delvewick::scenes
