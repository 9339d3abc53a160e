#include "game/scenes/dungeon/goal_moment.h"

#include <cmath>

#include "game/rules/queries/surroundings.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/hud/title_card.h"
#include "game/view/stage/particles.h"
#include "game/view/stage/projection.h"

namespace delvewick::scenes {
namespace {

// The room darkens and light gathers in the goal, until it bursts and streams to the party.
constexpr double goal_burst_seconds = 2.1;
constexpr double goal_moment_seconds = 5.4;

view::Spectacle goal_spectacle(const game::Goal& goal, const view::Sightlines& sight, view::Vec2 place,
                               double time, bool is_calm) {
  const view::Rgb color = view::light_from(goal.glow);
  const float gathered = ramp(time, 0.1, goal_burst_seconds);
  const float gone = ramp(time, goal_burst_seconds, goal_burst_seconds + 0.5);
  const float lasting = 1 - ramp(time, goal_burst_seconds + 1, goal_moment_seconds);
  const float flash = is_calm ? 0 : ramp(time, goal_burst_seconds - 0.15, goal_burst_seconds) * (1 - gone);
  const float light = (0.25F + 0.75F * gathered) * lasting;
  const view::Vec3 heart{place - sight.forward * 0.05F, 0.55F};

  view::Spectacle spectacle{.exposure = 1 - 0.65F * ramp(time, 0, 0.6) * (1 - gone) + 0.6F * flash};
  spectacle.actors.push_back({.name = goal.prop,
                              .pose = "",
                              .place = place,
                              .tint = view::Rgb{0.3F},
                              .glow = view::Rgb{1.6F + 2 * gathered},
                              .flash = color * flash,
                              .outline = color * (3 * gathered * gathered),
                              .opacity = 1 - gone});
  spectacle.lamps.push_back(
      {heart + view::Vec3{0, 0, 0.2F}, color * (4 * light), 2.5F + 4 * gathered, 0.015F, 0.6F});
  spectacle.glares.push_back({heart + view::Vec3{sight.forward * 0.1F, 0}, 0.3F + 0.35F * gathered,
                              color * (0.06F * light + flash)});
  if (is_calm) return spectacle;
  spectacle.glares.push_back(
      {heart + view::Vec3{sight.forward * 0.1F, 0}, 0.12F, color * (0.5F * gone * lasting), 12});
  view::add_stream({.from = {place, 0.2F},
                    .spread = {0.5F, 0.5F, 0.2F},
                    .drift = {0, 0, 0.8F},
                    .color = color * (4 * light),
                    .count = 60},
                   time * 0.5, spectacle);
  view::add_burst({.from = heart,
                   .spread = view::Vec3{0.08F},
                   .drift = {(sight.party - place) * 0.6F, 0},
                   .scatter = 1,
                   .color = color * 5.0F + 1.0F,
                   .count = 140,
                   .radius = 0.016F,
                   .seed = 9},
                  static_cast<float>((time - goal_burst_seconds) / 2.8), spectacle);
  return spectacle;
}

}  // namespace

bool GoalMoment::is_over() const { return seconds_ >= goal_moment_seconds; }

void GoalMoment::draw_view(const ScreenContext& context, platform::Canvas& canvas) const {
  const game::LevelState& here = context.state().levels.at(depth_);
  view::Pose camera = view::pose_at(party_, facing_);
  const view::Sightlines sight{camera};
  const bool is_ahead = here.altar != party_;
  const bool is_calm = context.settings.reduced_motion;
  const view::Spectacle spectacle =
      goal_spectacle(context.content().outline.goal.value(), sight,
                     sight.party + sight.forward * (is_ahead ? 1 : 0.36F), seconds_, is_calm);
  const float leaning = is_calm ? 0
                                : ramp(seconds_, 0, goal_burst_seconds) -
                                      ramp(seconds_, goal_moment_seconds - 1.6, goal_moment_seconds);
  if (is_ahead) {
    camera.x += 0.6F * leaning * sight.forward.x;
    camera.y += 0.6F * leaning * sight.forward.y;
  }
  context.viewport.draw(canvas, canvas.bounds(),
                        {.looks = context.content().looks,
                         .level = here.level,
                         .progress = here.progress,
                         .knowledge = here.knowledge,
                         .party = camera,
                         .light_radius = static_cast<float>(game::light_radius(context.campaign())),
                         .seconds = context.now,
                         .spectacle = &spectacle},
                        context.settings);
}

void GoalMoment::draw_words(const ViewContext& context, const ui::Painter& painter) const {
  const float staying = 1 - ramp(seconds_, goal_moment_seconds - 0.3, goal_moment_seconds);
  draw_title_card(context, painter,
                  {.title = context.phrases("hud.amulet"),
                   .line = context.phrases("sign", game::NoticeKind::goal_taken),
                   .icon = "icons/items/" + context.content().outline.goal.value().item.name,
                   .bars = ramp(seconds_, 0, 0.4) * staying,
                   .words = ramp(seconds_, goal_burst_seconds, goal_burst_seconds + 0.5) * staying});
}

}  // namespace delvewick::scenes
