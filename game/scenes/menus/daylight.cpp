#include "game/scenes/menus/daylight.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/hud/title_card.h"
#include "game/view/stage/particles.h"
#include "game/view/stage/projection.h"

namespace delvewick::scenes {
namespace {

constexpr double outside_seconds = 2.6;
constexpr Color sunlight = rgb(0xfff2d8);

void draw_last_steps(const ScreenContext& context, platform::Canvas& canvas, const game::LevelState& top,
                     double time) {
  const Cell way_out = arrival(top.level);
  const Direction back = longest_view(top.level.maze, way_out);
  const bool is_calm = context.settings.reduced_motion;
  const float walked = is_calm ? 0 : ramp(time, 0, outside_seconds + 0.6);
  const float distance =
      std::min(static_cast<float>(view_length(top.level.maze, way_out, back)), 1.6F) * (1 - 0.6F * walked);
  view::Pose camera = view::pose_at(way_out, opposite(back));
  const view::Sightlines sight{camera};
  camera.x -= sight.forward.x * distance;
  camera.y -= sight.forward.y * distance;

  const float flood = ramp(time, 0, outside_seconds);
  const view::Rgb sun = view::light_from(sunlight) * view::Rgb{1, 0.85F, 0.35F};
  const view::Vec3 gap{sight.party - sight.forward * 0.1F, 0.68F};
  view::Spectacle spectacle{
      .lamps = {{gap, sun * (1 + 5 * flood * flood), 3 + 3 * flood, 0.03F + 0.06F * flood, 0.6F}},
      .glares = {{gap, 0.3F + 0.6F * flood, sun * (0.03F + 0.8F * flood * flood * flood)}}};
  if (!is_calm) {
    view::add_stream({.from = gap,
                      .spread = view::Vec3{0.35F},
                      .drift = {sight.forward * -0.9F, -0.2F},
                      .color = sun * 3.0F,
                      .count = 60,
                      .radius = 0.008F},
                     time * 0.3, spectacle);
  }
  context.viewport.draw(canvas, canvas.bounds(),
                        {.looks = context.content().looks,
                         .level = top.level,
                         .progress = top.progress,
                         .knowledge = top.knowledge,
                         .party = camera,
                         .seconds = context.now,
                         .spectacle = &spectacle},
                        context.settings);
}

}  // namespace

void draw_daylight(const ScreenContext& context, const ui::Painter& painter, double seconds,
                   const std::string& picture, const std::string& title, const std::string& line) {
  platform::Canvas& canvas = painter.canvas();
  const Rect screen = canvas.bounds();
  const bool is_calm = context.settings.reduced_motion;
  if (const auto top = context.state().levels.find(1);
      seconds < outside_seconds && top != context.state().levels.end()) {
    draw_last_steps(context, canvas, top->second, seconds);
  } else {
    const float zoom = is_calm ? 0 : 0.14F * (1 - ramp(seconds, outside_seconds - 2, daylight_seconds));
    painter.backdrop(screen.inset(-zoom * screen.width, -zoom * screen.height), picture);
  }
  const float dazzle = ramp(seconds, outside_seconds - 0.8, outside_seconds) -
                       ramp(seconds, outside_seconds, outside_seconds + 1.5);
  canvas.fill(screen, ui::faded(is_calm ? rgb(0) : sunlight, dazzle));
  const float staying = 1 - ramp(seconds, daylight_seconds - 0.4, daylight_seconds);
  draw_title_card(context, painter,
                  {.title = title,
                   .line = line,
                   .bars = ramp(seconds, 0, 0.4) * staying,
                   .words = ramp(seconds, outside_seconds + 1, outside_seconds + 1.7) * staying});
}

}  // namespace delvewick::scenes
