#include "game/scenes/dungeon/puzzle_display.h"

#include <algorithm>
#include <array>

#include <cmath>
#include "game/rules/model/puzzle_changes.h"
#include "game/scenes/dungeon/puzzle_gaze.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/hud/puzzle_map.h"
#include "game/scenes/hud/puzzle_panel.h"
#include "game/scenes/words/puzzle_words.h"

namespace delvewick::scenes {
namespace {

constexpr float puzzle_panel_width = 350;
constexpr float puzzle_rules_width = 330;
constexpr float tallest_room_map = 330;
constexpr float largest_room_cell = 58;
/// In cells: room for what stands on the outer wall.
constexpr float room_map_margin = 1;
/// What is kept free above the party's cards, for the log.
constexpr float log_room = 150;
/// Clockwise from ahead.
constexpr std::array step_actions{Action::forward, Action::step_right, Action::back, Action::step_left};

// The map has north at the top, so it says which key leads where.
void draw_step_keys(const ViewContext& context, const ui::Painter& painter, const MapFrame& frame,
                    const game::PuzzleVisit& visit) {
  for (int quarters = 0; quarters < std::ssize(step_actions); ++quarters) {
    const Direction way = turned(context.state().facing, quarters);
    const std::string key = context.prompt_for(step_actions[quarters]);
    if (key.empty() || !visit.puzzle.area.contains(visit.state.cell + way) ||
        game::why_no_puzzle_step(visit, way))
      continue;
    const Point own = frame.square(visit.state.cell).centre();
    const Point middle = own + (frame.square(visit.state.cell + way).centre() - own) * 0.66F;
    const ui::TextStyle style = ui::small_text.sized(13).centred().in(palette::parchment);
    const Rect tag = Rect::around(middle, std::min(painter.width_of(key, style) + 6, frame.cell_size), 16);
    painter.canvas().fill(tag, palette::ink.with_alpha(190));
    painter.label(tag, key, style);
  }
}

// The party's arrow would hide a part in its cell, so it moves towards the side that it faces.
view::Pose clear_of_parts(const Puzzle& puzzle, view::Pose party) {
  float shared = 0;
  for (const PuzzlePart& part : puzzle.parts) {
    const view::Pose middle = view::pose_at(part.cell, {});
    shared = std::max(shared, 1 - std::hypot(middle.x - party.x, middle.y - party.y));
  }
  constexpr float shift = 0.28F;
  return {party.x + shift * shared * std::sin(party.angle), party.y - shift * shared * std::cos(party.angle),
          party.angle};
}

// Drops the part of a hint's route that has been walked, and all of it if the party has strayed or slid to
// its end.
void trim_route(PuzzleAdvice& advice, const game::PuzzleVisit& visit) {
  std::vector<Cell>& route = advice.route;
  route.erase(route.begin(), std::ranges::find(route, visit.state.cell));
  if (route.size() == 1 && visit.puzzle.family == PuzzleFamily::ice) route.clear();
}

// Each has a fixed place, so that none moves from under the pointer as the mouse takes over from the keys.
void draw_puzzle_shortcuts(const ViewContext& context, const ui::Widgets& widgets, Rect column,
                           const Puzzle& puzzle, const std::function<void(Action)>& perform) {
  using enum Action;
  const Rect panel = column.cut_top(64);
  widgets.canvas().fill(panel, palette::ink.with_alpha(205));
  widgets.canvas().outline(panel, palette::bronze);
  const auto offer = [&](Rect area, Action action, const std::string& label = {}) {
    widgets.shortcut({"puzzle", static_cast<int>(action)}, area,
                     {.label = label.empty() ? context.phrases("action", action) : label,
                      .action = [perform, action] { perform(action); },
                      .key = context.prompt_for(action)});
  };
  Rect wide = panel.inset(1, 4);
  if (context.device == platform::Device::gamepad) {
    // It has no buttons to spare, and finds these at the top of the list of actions.
    offer(wide.row(0, 2), actions,
          context.phrases(puzzle.is_on_main_route ? "puzzle.help_or_force" : "puzzle.help"));
    offer(wide.row(1, 2), menu);
    return;
  }
  const Rect narrow = wide.cut_left(120);
  offer(narrow.row(0, 2), puzzle_hint);
  offer(narrow.row(1, 2), menu);
  offer(wide.row(0, 2), puzzle_reset);
  if (puzzle.is_on_main_route) offer(wide.row(1, 2), puzzle_bypass);
}

bool has_change(const game::Events& events, game::PuzzleChange change) {
  return std::ranges::any_of(events, [change](const game::Event& event) {
    const auto* changed = event.find<game::PuzzleChanged>();
    return changed != nullptr && changed->change == change;
  });
}

std::string advice_text(const ViewContext& context, const PuzzleAdvice& advice) {
  if (advice.moves_left > 0)
    return context.phrases("puzzle_hint.moves_left", {{"count", advice.moves_left}, {"aim", advice.text}});
  if (advice.route.size() < 2) return advice.text;
  const Cell leg = advice.route[1] - advice.route[0];
  for (int quarters = 0; quarters < std::ssize(step_actions); ++quarters) {
    const Cell way = offset_of(turned(context.state().facing, quarters));
    const std::string key = context.prompt_for(step_actions[quarters]);
    if (way.x * leg.x + way.y * leg.y > 0 && !key.empty())
      return context.phrases("puzzle_hint.press", {{"hint", advice.text}, {"key", key}});
  }
  return advice.text;
}

}  // namespace

void PuzzleDisplay::follow(const ViewContext& context, const std::optional<game::PuzzleVisit>& before,
                           const game::Events& events) {
  const std::optional<game::PuzzleVisit> now = game::puzzle_visit(context.state());
  if (before && now) {
    judge(context, *before, *now, events);
  } else {
    verdict_.reset();
  }
  std::vector<Cell> sentinel_path;
  for (const game::Event& event : events) {
    if (const auto* moved = event.find<game::SentinelMoved>()) sentinel_path = moved->path;
  }
  const bool has_moved = !before || !now || now->state.setting != before->state.setting;
  if (advice_ && now && !has_moved && advice_->is_next_move) trim_route(*advice_, *now);
  if (advice_ && (has_moved || std::ranges::any_of(events, [](const game::Event& event) {
                    return is<game::Stepped>(event);
                  })))
    advice_->moves_left = 0;
  const bool is_spent = advice_ && advice_->is_next_move && (has_moved || advice_->route.empty());
  if (!now || is_spent || has_change(events, game::PuzzleChange::reset)) advice_.reset();
  if (!before || (!has_moved && sentinel_path.empty())) return;
  motion_seconds_ = has_change(events, game::PuzzleChange::solved) ? 1.6 : 0.4;
  motion_ = view::PuzzleMotion{before->puzzle.area, before->state.setting, 0, std::move(sentinel_path)};
}

void PuzzleDisplay::judge(const ViewContext& context, const game::PuzzleVisit& before,
                          const game::PuzzleVisit& now, const game::Events& events) {
  if (has_change(events, game::PuzzleChange::wrong_answer)) {
    verdict_ = verdict_on(context.phrases, before, *game::part_in_reach(before, context.state().facing));
  } else if (has_change(events, game::PuzzleChange::caught)) {
    verdict_ = {context.phrases("puzzle_event.caught")};
  } else if (now.state != before.state && is_lost(now)) {
    verdict_ = {context.phrases("puzzle_hint.reset")};
  } else if (now.state.setting != before.state.setting ||
             (now.state != before.state && now.puzzle.family != PuzzleFamily::clues)) {
    verdict_.reset();
  }
}

void PuzzleDisplay::advance(const ViewContext& context, double seconds) {
  constexpr double radians_a_second = 1.6;
  const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(context.state());
  wanted_gaze_ = visit && !context.settings.reduced_motion ? puzzle_gaze(*visit, context.state().facing) : 0;
  const auto turn = static_cast<float>(seconds * radians_a_second);
  gaze_ = std::clamp(wanted_gaze_, gaze_ - turn, gaze_ + turn);
  if (!motion_) return;
  motion_->progress += static_cast<float>(seconds / motion_seconds_);
  if (motion_->progress >= 1) motion_.reset();
}

void PuzzleDisplay::give_hint(ScreenContext& context) {
  const game::PuzzleVisit visit = game::puzzle_visit(context.state()).value();
  if (std::exchange(hinted_room_, visit.puzzle.area) != visit.puzzle.area) hints_given_ = 0;
  verdict_.reset();
  // Being told to reset does not use up a hint.
  if (!is_lost(visit)) ++hints_given_;
  advice_ = puzzle_advice(context.phrases, visit, hints_given_);
  context.audio.play("menu_accept");
}

Rect PuzzleDisplay::draw_room_map(const ViewContext& context, const ui::Widgets& widgets,
                                  const game::PuzzleVisit& visit, const MapContents& map,
                                  const Handlers& handlers) const {
  const Area room = visit.puzzle.area;
  const Point cells{static_cast<float>(room.width), static_cast<float>(room.height)};
  const float cell = std::min({(puzzle_panel_width - 18) / (cells.x + room_map_margin),
                               tallest_room_map / (cells.y + room_map_margin), largest_room_cell});
  const Rect panel = panel_bounds(widgets.canvas().bounds())
                         .cut_right(puzzle_panel_width)
                         .cut_top(cell * (cells.y + room_map_margin) + 18);
  widgets.panel(panel);
  const MapFrame frame{panel.inset(9),
                       Point{static_cast<float>(room.x), static_cast<float>(room.y)} + cells * 0.5F, cell};
  widgets.canvas().fill(frame.area, rgb(0x060508));
  MapContents shown = map;
  shown.party = clear_of_parts(visit.puzzle, map.party);
  draw_map(widgets, frame, shown);
  for (const Cell each : room) {
    widgets.controls().add({.id = {"room", (each.y - room.y) * room.width + each.x - room.x},
                            .area = frame.square(each),
                            .activate = [choose = handlers.choose_cell, each] { choose(each); },
                            .focusable = false});
  }
  if (advice_) draw_map_route(widgets, frame, advice_->route, palette::good);
  if (advice_ && advice_->mark && advice_->marks_sentinel) {
    widgets.canvas().outline(frame.square(*advice_->mark).inset(3), palette::good, 2);
    widgets.picture(frame.square(*advice_->mark).inset(5), "puzzles/sentinel_still", palette::good);
  } else if (advice_ && advice_->mark) {
    widgets.canvas().ring(frame.square(*advice_->mark), palette::good, cell * 0.08F);
  }
  const bool is_at_rest = map.party.x == view::pose_at(visit.state.cell, {}).x &&
                          map.party.y == view::pose_at(visit.state.cell, {}).y;
  if (is_at_rest && (!motion_ || motion_->sentinel_path.empty())) {
    draw_puzzle_forecast(widgets, frame, visit, context.state().facing);
    if (visit.puzzle.family == PuzzleFamily::ice || visit.puzzle.sentinel)
      draw_step_keys(context, widgets, frame, visit);
  }
  return panel;
}

void PuzzleDisplay::draw(const ViewContext& context, const ui::Widgets& widgets,
                         const game::PuzzleVisit& visit, const MapContents& map,
                         const Handlers& handlers) const {
  const Rect screen = widgets.canvas().bounds();
  Rect free = panel_bounds(screen);
  free.height = party_strip(screen).y - log_room - free.y;
  draw_puzzle_rules(context, widgets, free.cut_left(puzzle_rules_width, 10), visit,
                    verdict_ ? verdict_->clue : std::nullopt, handlers.use_part);
  Rect right = free.cut_right(puzzle_panel_width, 10);
  right.cut_top(draw_room_map(context, widgets, visit, map, handlers).height, 6);
  draw_puzzle_shortcuts(context, widgets, right, visit.puzzle, handlers.perform);

  free.cut_top(72);
  if (verdict_) {
    free.cut_top(draw_puzzle_note(widgets, free, verdict_->text, "", palette::bad), 6);
  } else if (advice_) {
    free.cut_top(draw_puzzle_note(widgets, free, advice_text(context, *advice_), "", palette::good), 6);
  }
  if (const auto side = side_of_unseen_sentinel(visit, context.state().facing))
    draw_puzzle_note(widgets, Rect{free}.cut_bottom(44), context.phrases(*side), "puzzles/sentinel",
                     palette::parchment);
  const PuzzlePart* part = game::part_in_reach(visit, context.state().facing);
  if (part != nullptr && part->kind == PuzzlePartKind::statue) {
    draw_puzzle_note(widgets, free, statue_speech(context.phrases, visit.puzzle, part->sign),
                     sign_picture(part->sign), palette::parchment);
  }
}

}  // namespace delvewick::scenes
