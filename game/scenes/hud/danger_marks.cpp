#include "game/scenes/hud/danger_marks.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "game/rules/queries/pursuit.h"
#include "game/scenes/hud/map_painter.h"

namespace delvewick::scenes {
namespace {

constexpr Color stalker_color = rgb(0xff9a30);
constexpr Color struck_color = rgb(0xff4030);

std::vector<Cell> mapped_way_out(const game::State& state) {
  const game::LevelState& here = state.here();
  std::vector<Cell> cells;
  for (const EdgeId step : game::way_out(here, state.cell)) {
    cells.push_back(here.level.maze.beyond(step));
    if (!here.knowledge.has_explored(cells.back())) return {};
  }
  return cells;
}

void draw_struck_cell(const ui::Painter& painter, ui::Rect square) {
  platform::Canvas& canvas = painter.canvas();
  canvas.fill(square.inset(square.width * 0.06F), struck_color.with_alpha(170));
  const ui::Rect cross = square.inset(square.width * 0.28F);
  const float thickness = std::max(1.4F, square.width * 0.1F);
  canvas.line({cross.x, cross.y}, {cross.right(), cross.bottom()}, rgb(0xffffff), thickness);
  canvas.line({cross.x, cross.bottom()}, {cross.right(), cross.y}, rgb(0xffffff), thickness);
}

}  // namespace

DangerMarks danger_marks_of(game::Situation situation) {
  DangerMarks marks{.pursuer = game::pursuer_cell(situation.state)};
  for (const game::Stalker& stalker : game::known_stalkers(situation))
    marks.stalkers.push_back({stalker, is_prowling(situation, stalker), forecast_of(situation, stalker)});
  if (game::is_finale(situation)) marks.way_out = mapped_way_out(situation.state);
  const Cell party = situation.state.cell;
  const Maze& maze = situation.state.here().level.maze;
  // Only the next step can be hit, so a mark farther off would mislead.
  for (const Direction way : directions) {
    const Cell next = maze.beyond({party, way});
    if (lets_sight_through(maze.edge({party, way})) && game::is_roof_falling(situation, next))
      marks.falling.push_back(next);
  }
  return marks;
}

void draw_danger_grounds(const ui::Painter& painter, const MapFrame& frame, const Maze& maze,
                         const DangerMarks& marks) {
  platform::Canvas& canvas = painter.canvas();
  for (const DangerMarks::OfStalker& each : marks.stalkers) {
    if (!each.is_prowling) continue;
    for (const Cell cell : each.stalker.den.area) {
      if (!maze.is_floor(cell)) continue;
      const ui::Rect square = frame.square(cell);
      canvas.line({square.x, square.bottom()}, {square.right(), square.y}, stalker_color.with_alpha(90));
    }
  }
  for (const Cell cell : marks.way_out) {
    const ui::Rect square = frame.square(cell);
    canvas.fill(square.inset(square.width * 0.36F), rgb(0x9fd4ff));
  }
}

void draw_danger_marks(const ui::Painter& painter, const MapFrame& frame, const DangerMarks& marks) {
  for (const DangerMarks::OfStalker& each : marks.stalkers) {
    for (const Cell cell : each.forecast.steps) {
      const ui::Rect square = frame.square(cell);
      painter.canvas().ellipse(square.inset(square.width * 0.33F), stalker_color, stalker_color);
    }
    for (const Cell cell : each.forecast.struck) draw_struck_cell(painter, frame.square(cell));
    draw_map_stalker(painter, frame.square(each.stalker.cell), each.stalker.facing, each.is_prowling);
  }
  for (const Cell cell : marks.falling) draw_struck_cell(painter, frame.square(cell));
  if (marks.pursuer) draw_map_pursuer(painter, frame.square(*marks.pursuer));
}

void draw_map_stalker(const ui::Painter& painter, ui::Rect square, Direction facing, bool is_prowling) {
  const Cell ahead = offset_of(facing);
  painter.diamond(square.centre(), square.width * 0.62F, rgb(0x100808));
  painter.diamond(square.centre(), square.width * 0.52F, is_prowling ? stalker_color : ui::palette::muted);
  if (!is_prowling) return;
  painter.arrow(square.centre(),
                ui::Point{static_cast<float>(ahead.x), static_cast<float>(ahead.y)} * (square.width * 0.22F),
                rgb(0x100808));
}

void draw_map_pursuer(const ui::Painter& painter, ui::Rect square) {
  painter.canvas().fill(square.inset(square.width * 0.08F), rgb(0x100808));
  painter.canvas().ring(square.inset(square.width * 0.08F), struck_color,
                        std::max(1.5F, square.width * 0.14F));
  painter.canvas().ellipse(square.inset(square.width * 0.32F), rgb(0xfff0b0), stalker_color);
}

}  // namespace delvewick::scenes
