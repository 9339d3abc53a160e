#include "game/scenes/dungeon/exploring_hud.h"

#include "game/scenes/dungeon/prompts.h"
#include "game/scenes/dungeon/warnings.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/party/sheets.h"

namespace delvewick::scenes {
namespace {

constexpr double log_seconds = 14;

// Returns the area of the supplies.
Rect draw_side_panels(PlayContext& context, const ui::Widgets& widgets, const ExploringHud& hud) {
  const std::function<void(Action)>& tap = hud.handlers.perform;
  const Rect supplies = draw_supplies(context, widgets);
  const Rect minimap = draw_minimap(context, widgets, hud.party_view.map(hud.pose));
  widgets.controls().add(
      {.id = {"minimap"}, .area = minimap, .activate = [tap] { tap(Action::map); }, .focusable = false});
  if (hud.takes_input)
    draw_shortcuts(context, widgets, {minimap.x + 20, minimap.bottom() + 8, minimap.width - 20, 0}, tap);
  return supplies;
}

void draw_notices(PlayContext& context, ui::Widgets& widgets, const ExploringHud& hud, Rect supplies,
                  Rect strip) {
  const float middle = strip.centre().x;
  const bool has_warned = draw_warning(context, widgets, {middle - 250, 90, 500, 110});
  const Rect side{supplies.x, supplies.bottom() + 10, 300, strip.y - 174 - supplies.bottom()};
  const std::vector<Aside>& asides = context.hud().asides;
  if (!asides.empty()) draw_aside(widgets, side, asides.front());
  if (const auto hint = context.hud().hint; hint && !has_warned && asides.empty())
    draw_hint(context, widgets, side, {middle - 340, 90, 680, 110}, *hint, hud.handlers.perform);
  if (const auto& banner = context.hud().banner) {
    draw_banner(widgets, *banner);
  } else if (hud.offers.empty()) {
    draw_threats(context, widgets, {middle - 230, 200, 460, strip.y - 300}, hud.party_view.groups());
  }
}

}  // namespace

void draw_exploring_hud(PlayContext& context, ui::Widgets& widgets, const ExploringHud& hud) {
  const game::State& state = context.state();
  const std::function<void(Action)>& tap = hud.handlers.perform;
  // First, so that every other control lies on top of it.
  if (hud.takes_input && !hud.is_walking) {
    add_trigger_control(context, widgets, tap);
    add_target_controls(context, widgets, hud.go_to);
  }
  draw_vignette(widgets.canvas());
  draw_header(context, widgets, state.depth);
  draw_compass(context, widgets, hud.pose.angle);
  const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(state);
  if (visit) hud.puzzle.draw(context, widgets, *visit, hud.party_view.map(hud.pose), hud.handlers);
  const Rect supplies = visit ? Rect{} : draw_side_panels(context, widgets, hud);

  const Rect strip = party_strip(widgets.canvas().bounds());
  draw_party(context, widgets, strip, state.party.heroes,
             {.numbered = true, .choose = [&context](int hero) { open_hero_sheet(context, hero); }});
  draw_log(context, widgets, {strip.x + 6, strip.y - 160, 410, 132}, log_seconds);
  if (!hud.takes_input) return;

  if (!hud.is_walking) {
    draw_use_prompt(context, widgets, {strip.centre().x, strip.y - 52}, tap);
    draw_offers(context, widgets, {strip.centre().x, strip.y - 190}, hud.offers, hud.take_offer);
  }
  if (context.device == platform::Device::mouse)
    draw_walking_pad(widgets, {strip.right() - 176, strip.y - 138, 176, 108}, tap);
  if (!visit) draw_notices(context, widgets, hud, supplies, strip);
}

}  // namespace delvewick::scenes
