#include "game/scenes/hud/map_painter.h"

#include <cmath>
#include <vector>
#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/looks/dressing_marks.h"
#include "engine/looks/feature_looks.h"
#include "game/scenes/hud/danger_marks.h"
#include "game/scenes/hud/puzzle_map.h"
#include "game/scenes/hud/story_marks.h"

namespace delvewick::scenes {
namespace {

using ui::Point;
using ui::Rect;
namespace palette = ui::palette;

constexpr Color explored_floor = rgb(0x36353b);
constexpr Color explored_wall = rgb(0x9c9aa2);

Point corner_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

Color dimmed(Color color, bool dim) { return dim ? ui::mix(color, explored_floor, 0.3F) : color; }

/// `north` is a whole cell long, and points to where the shape's own north is to lie.
void draw_map_shape(const ui::Painter& painter, Rect square, Point north, const MapShape& shape,
                    Color color) {
  platform::Canvas& canvas = painter.canvas();
  const float cell = square.width;
  const auto turned = [&](ShapePoint point) { return Point{-north.y, north.x} * point.x - north * point.y; };
  const Point middle = square.centre() + turned(shape.at);
  const Point half = turned(shape.half);
  const Rect box = Rect::around(middle, 2 * std::abs(half.x), 2 * std::abs(half.y));
  const float diameter = (2 * shape.size + shape.width) * cell;
  std::vector<Point> points;
  points.reserve(shape.points.size());
  for (const ShapePoint point : shape.points) points.push_back(square.centre() + turned(point));
  switch (shape.form) {
    case ShapeForm::line:
      for (std::size_t end = 1; end < points.size(); ++end)
        canvas.line(points[end - 1], points[end], color, std::max(shape.width * cell, 1.5F));
      break;
    case ShapeForm::polygon:
      canvas.polygon(points, color);
      break;
    case ShapeForm::box:
      canvas.fill(box, color);
      break;
    case ShapeForm::frame:
      canvas.outline(box, color);
      break;
    case ShapeForm::disc:
      canvas.ellipse(Rect::around(middle, diameter, diameter), color, color);
      break;
    case ShapeForm::ring:
      canvas.ring(Rect::around(middle, diameter, diameter), color, shape.width * cell);
      break;
    case ShapeForm::text:
      canvas.text(shape.text,
                  middle - Point{canvas.text_width(shape.text, shape.size * cell, ui::Weight::bold) / 2, 0},
                  shape.size * cell, ui::Weight::bold, color);
      break;
    case ShapeForm::icon:
      painter.picture(Rect::around(middle, cell, cell), "icons/ui/" + shape.text, color);
      break;
  }
}

void draw_edges(const ui::Painter& painter, const MapFrame& frame, const MapContents& map, Cell drawn_at,
                bool dim) {
  const Rect square = frame.square(drawn_at);
  for (const Direction side : directions) {
    const EdgeId id{map.level.maze.wrapped(drawn_at), side};
    if (is_shore(map.level, id)) continue;
    const Edge edge =
        map.shows_secrets ? map.level.maze.edge(id) : apparent_edge(map.level.maze, id, map.knowledge);
    const auto* gate = std::get_if<Gate>(&edge);
    const Point out = corner_of(offset_of(side)) * (square.width / 2);
    const Point middle = square.centre() + out;
    const Point along{-out.y, out.x};
    draw_map_edge(painter, middle - along, middle + along,
                  gate && is_raised(*gate, map.progress) ? EdgeType::archway : type_of(edge), dim);
    if (const auto way = one_way_of(edge)) {
      painter.arrow(middle, corner_of(offset_of(*way)) * (square.width * 0.28F), palette::magic);
    }
  }
}

void draw_cell_contents(const ui::Painter& painter, Rect square, const MapContents& contents, Cell cell,
                        bool dim) {
  platform::Canvas& canvas = painter.canvas();
  const float size = square.width;
  const auto draw_trigger = [&](std::optional<Direction> side) {
    const std::string_view look = apparent_look(contents.level, cell, side, contents.knowledge);
    if (look.empty()) return;
    const std::span<const Trigger> place = contents.level.triggers.at(cell, side);
    const std::string_view state = on_or_off(shows_as_on(place, contents.progress));
    draw_map_sign(painter, square, contents.looks.trigger(look, place.front().event()).in_state(state).sign,
                  side, dim);
  };
  if (!contents.level.triggers.empty()) {
    draw_trigger(std::nullopt);
    for (const Direction side : directions) draw_trigger(side);
  }
  for (const Feature& feature : contents.level.features.at(cell)) {
    if (is_apparent(contents.level, feature, contents.progress, contents.knowledge)) {
      const Depiction& shown =
          contents.looks.of(feature.kind).in_state(state_of(feature.kind, contents.progress));
      draw_map_sign(painter, square, shown.sign, std::nullopt, dim);
    }
  }
  if (std::ranges::find(contents.level.items, cell, &FloorItem::cell) != contents.level.items.end()) {
    painter.diamond(square.centre(), size * 0.17F, dim ? palette::muted : palette::gold);
  }
  if (contents.knowledge.notes.contains(cell)) canvas.outline(square.inset(size * 0.14F), palette::magic);
  const auto group = std::ranges::find(contents.groups, cell, &game::SeenGroup::cell);
  if (group != contents.groups.end()) draw_map_group(painter, square, group->boss);
}

bool is_all_explored(Area area, const Knowledge& knowledge) {
  for (const Cell cell : area) {
    if (!knowledge.has_explored(cell)) return false;
  }
  return true;
}

}  // namespace

MapFrame MapFrame::fitting(Rect area, const Maze& maze) {
  const Point size = corner_of({maze.width(), maze.height()});
  return {area, size * 0.5F, std::min({area.width / (size.x + 1), area.height / (size.y + 1), 40.0F})};
}

Rect MapFrame::square(Cell cell) const {
  const Point corner = place(corner_of(cell));
  return {corner.x, corner.y, cell_size, cell_size};
}

Cell MapFrame::cell_at(Point point) const {
  const Point cells = focus + (point - area.centre()) * (1 / cell_size);
  return {static_cast<int>(std::floor(cells.x)), static_cast<int>(std::floor(cells.y))};
}

void draw_map_edge(const ui::Painter& painter, Point from, Point to, EdgeType type, bool dim) {
  const float length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
  // Draws the part of the edge between two fractions of its length.
  const auto bar = [&](float start, float end, float thickness, Color color) {
    const Point a = from + (to - from) * start;
    const Point b = from + (to - from) * end;
    const float half = std::max(thickness * length, 1.4F) / 2;
    painter.canvas().fill(
        Rect{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(b.x - a.x), std::abs(b.y - a.y)}.inset(
            a.x == b.x ? -half : 0, a.y == b.y ? -half : 0),
        color);
  };
  if (type == EdgeType::opening) return;
  const Color wall = dim ? explored_wall : palette::parchment;
  const bool whole = type == EdgeType::wall || type == EdgeType::secret_door;
  bar(-0.04F, whole ? 1.04F : 0.2F, 0.09F, wall);
  if (!whole) bar(0.8F, 1.04F, 0.09F, wall);
  if (type == EdgeType::secret_door) bar(0.25F, 0.75F, 0.24F, rgb(0xe070e0));
  if (type == EdgeType::closed_door) bar(0.2F, 0.8F, 0.24F, palette::ember);
  if (type == EdgeType::open_door || type == EdgeType::broken_door) bar(0.14F, 0.3F, 0.3F, palette::ember);
  if (type == EdgeType::locked_door) {
    bar(0.2F, 0.8F, 0.24F, palette::bad);
    painter.diamond((from + to) * 0.5F, length * 0.3F, palette::bad);
  }
  if (type == EdgeType::gate) {
    for (const float post : {0.26F, 0.45F, 0.64F}) bar(post, post + 0.1F, 0.28F, rgb(0x9fd4e8));
  }
}

void draw_map_sign(const ui::Painter& painter, Rect square, std::span<const MapShape> sign,
                   std::optional<Direction> side, bool dim) {
  const Point north = corner_of(offset_of(side.value_or(Direction::north))) * square.width;
  for (const MapShape& shape : sign)
    draw_map_shape(painter, square, north, shape, dimmed(shape.color.value(), dim && shape.fades));
}

void draw_map_dressing(const ui::Painter& painter, Rect square, Dressing dressing, bool dim) {
  if (const auto ground = dressing_ground(dressing, MapMedium::screen))
    painter.canvas().fill(square, dimmed(*ground, dim));
  draw_map_sign(painter, square, dressing_mark(dressing, MapMedium::screen), std::nullopt, dim);
}

void draw_map_group(const ui::Painter& painter, Rect square, bool boss) {
  painter.canvas().ellipse(square.inset(square.width * (boss ? 0.1F : 0.22F)), rgb(0xff8070), rgb(0xc02820));
}

void draw_map(const ui::Painter& painter, const MapFrame& frame, const MapContents& contents) {
  platform::Canvas& canvas = painter.canvas();
  if (canvas.is_dry()) return;
  const Maze& maze = contents.level.maze;
  const Cell first = frame.cell_at({frame.area.x, frame.area.y});
  const Cell last = frame.cell_at({frame.area.right(), frame.area.bottom()});
  // Calls `paint(cell, drawn_at, dim)`. The two cells differ past the border of a level that wraps.
  const auto each_known = [&](const auto& paint) {
    for (const Cell drawn_at : Area{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}) {
      const Cell cell = maze.wrapped(drawn_at);
      if (contents.knowledge.has_explored(cell) && is_open_air(contents.level, cell)) {
        paint(cell, drawn_at, !std::ranges::binary_search(contents.visible, cell));
      }
    }
  };
  const float size = frame.cell_size;
  const Color own_floor = contents.looks.theme(contents.level.theme).floor;
  const auto floor_of = [&](Cell cell) {
    const std::string_view id = painted_district_at(contents.level, cell);
    const District* painted = id.empty() ? nullptr : contents.looks.find_district(id);
    return painted != nullptr ? contents.looks.theme(painted->theme).floor : own_floor;
  };
  canvas.clip(frame.area);
  each_known([&](Cell cell, Cell drawn_at, bool dim) {
    const Rect square = frame.square(drawn_at);
    const float grid_line = 1 / canvas.scale();
    canvas.fill({square.x, square.y, size - grid_line, size - grid_line},
                dim ? explored_floor : floor_of(cell));
    draw_map_dressing(painter, square, dressing_at(contents.level, cell), dim);
  });
  if (contents.dangers) draw_danger_grounds(painter, frame, maze, *contents.dangers);
  for (const bool dim_pass : {true, false}) {
    each_known([&](Cell, Cell drawn_at, bool dim) {
      if (dim == dim_pass) draw_edges(painter, frame, contents, drawn_at, dim);
    });
  }
  each_known([&](Cell cell, Cell drawn_at, bool dim) {
    draw_cell_contents(painter, frame.square(drawn_at), contents, cell, dim);
  });
  if (contents.dangers) draw_danger_marks(painter, frame, *contents.dangers);
  for (const Puzzle& puzzle : contents.level.puzzles) {
    if (!is_solved(puzzle, contents.progress) && is_all_explored(puzzle.area, contents.knowledge))
      draw_puzzle_on_map(painter, frame, {puzzle, contents.progress, contents.puzzle_motion});
  }
  draw_story_marks(painter, frame, contents.marks);
  const view::Pose& party = contents.party;
  const Point ahead = Point{std::sin(party.angle), -std::cos(party.angle)} * std::min(size * 0.42F, 15.0F);
  const Point here = frame.place({party.x, party.y});
  const Point side = Point{-ahead.y, ahead.x} * 0.75F;
  const auto draw_party = [&](float scale, Color color) {
    for (const float hand : {-1.0F, 1.0F})
      canvas.polygon(
          {here + ahead * scale, here + (side * hand - ahead * 0.8F) * scale, here - ahead * 0.35F * scale},
          color);
  };
  // On a large map it may stand on a pale picture.
  if (size > 30) draw_party(1.35F, palette::ink);
  draw_party(1, rgb(0xffffff));
  canvas.clip(std::nullopt);
}

}  // namespace delvewick::scenes
