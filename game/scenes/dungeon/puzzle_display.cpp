#include "game/scenes/dungeon/puzzle_display.h"

#include <algorithm>
#include <array>

#include <cmath>
#include "game/rules/model/puzzle_changes.h"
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

// The map has north at the top, so it says which key leads where.
void draw_step_keys(const ViewContext& context, const ui::Painter& painter, const MapFrame& frame,
                    const game::PuzzleVisit& visit) {
  constexpr std::array steps{Action::forward, Action::step_right, Action::back, Action::step_left};
  for (int quarters = 0; quarters < std::ssize(steps); ++quarters) {
    const Direction way = turned(context.state().facing, quarters);
    const std::string key = context.prompt_for(steps[quarters]);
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

}  // namespace

void PuzzleDisplay::follow(const game::State& state, const std::optional<game::PuzzleVisit>& before,
                           const game::Events& events) {
  const std::optional<game::PuzzleVisit> now = game::puzzle_visit(state);
  const auto has_change = [&](game::PuzzleChange change) {
    return std::ranges::any_of(events, [change](const game::Event& event) {
      const auto* changed = event.find<game::PuzzleChanged>();
      return changed != nullptr && changed->change == change;
    });
  };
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
  if (!now || is_spent || has_change(game::PuzzleChange::reset)) advice_.reset();
  if (!before || (!has_moved && sentinel_path.empty())) return;
  motion_seconds_ = has_change(game::PuzzleChange::solved) ? 1.1 : 0.4;
  motion_ = view::PuzzleMotion{before->puzzle.area, before->state.setting, 0, std::move(sentinel_path)};
}

void PuzzleDisplay::advance(double seconds) {
  if (!motion_) return;
  motion_->progress += static_cast<float>(seconds / motion_seconds_);
  if (motion_->progress >= 1) motion_.reset();
}

void PuzzleDisplay::give_hint(ScreenContext& context) {
  const game::PuzzleVisit visit = game::puzzle_visit(context.state()).value();
  if (std::exchange(hinted_room_, visit.puzzle.area) != visit.puzzle.area) hints_given_ = 0;
  advice_ = puzzle_advice(context.phrases, visit, ++hints_given_);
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
  const bool is_at_rest = map.party.x == view::pose_at(visit.state.cell, {}).x &&
                          map.party.y == view::pose_at(visit.state.cell, {}).y;
  if (is_at_rest && (!motion_ || motion_->sentinel_path.empty())) {
    draw_puzzle_forecast(widgets, frame, visit, context.state().facing);
    if (visit.puzzle.family == PuzzleFamily::ice || visit.puzzle.sentinel)
      draw_step_keys(context, widgets, frame, visit);
  }
  if (advice_ && advice_->mark) {
    draw_map_route(widgets, frame, advice_->route, palette::good);
    widgets.canvas().ring(frame.square(*advice_->mark), palette::good, cell * 0.08F);
  }
  return panel;
}

void PuzzleDisplay::draw(const ViewContext& context, const ui::Widgets& widgets,
                         const game::PuzzleVisit& visit, const MapContents& map,
                         const Handlers& handlers) const {
  const Rect screen = widgets.canvas().bounds();
  Rect free = panel_bounds(screen);
  free.height = party_strip(screen).y - log_room - free.y;
  draw_puzzle_rules(context, widgets, free.cut_left(puzzle_rules_width, 10), visit);
  Rect right = free.cut_right(puzzle_panel_width, 10);
  right.cut_top(draw_room_map(context, widgets, visit, map, handlers).height, 6);
  draw_puzzle_shortcuts(context, widgets, right, visit.puzzle, handlers.perform);

  free.cut_top(72);
  if (advice_) {
    const std::string text = advice_->moves_left == 0
                                 ? advice_->text
                                 : context.phrases("puzzle_hint.moves_left",
                                                   {{"count", advice_->moves_left}, {"aim", advice_->text}});
    free.cut_top(draw_puzzle_note(widgets, free, text, "", palette::good), 6);
  }
  const PuzzlePart* part = game::part_in_reach(visit, context.state().facing);
  if (part != nullptr && part->kind == PuzzlePartKind::statue) {
    draw_puzzle_note(widgets, free, statue_speech(context.phrases, visit.puzzle, part->sign),
                     sign_picture(part->sign), palette::parchment);
  }
}

}  // namespace delvewick::scenes
