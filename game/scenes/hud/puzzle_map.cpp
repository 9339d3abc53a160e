#include "game/scenes/hud/puzzle_map.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/scenes/words/puzzle_words.h"
#include "game/view/puzzles/puzzle_signs.h"

namespace delvewick::scenes {
namespace {

using ui::Point;
using ui::Rect;

constexpr Color map_ice = rgb(0x5c9cc8);
constexpr Color map_gravel = rgb(0x6b4c2c);
constexpr Color map_slab = rgb(0x34323c);
constexpr Color map_beam = rgb(0xff9830);

Color color_of_sign(int sign) { return view::puzzle_sign_looks.at(sign).color; }

struct PuzzleMapPainter {
  const ui::Painter& painter;
  const MapFrame& frame;
  platform::Canvas& canvas = painter.canvas();
  float size = frame.cell_size;

  Point towards(Direction way) const {
    return Point{static_cast<float>(offset_of(way).x), static_cast<float>(offset_of(way).y)} * size;
  }
  Point middle_of(Cell cell) const { return frame.square(cell).centre(); }
  Point middle_of(EdgeId edge) const { return middle_of(edge.cell) + towards(edge.side) * 0.5F; }
  Rect box(Point middle, float share) const { return Rect::around(middle, share * size, share * size); }
  float thickness(float share) const { return std::max(share * size, 1.5F); }

  /// The part of an edge between two shares of its length, from -0.5 to 0.5.
  void bar(EdgeId edge, float from, float to, Color color, float share) const {
    const Point along = towards(right_of(edge.side));
    canvas.line(middle_of(edge) + along * from, middle_of(edge) + along * to, color, thickness(share));
  }

  void dots(Point from, Point to, Color color) const {
    const int count = std::max(1, static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / size * 5));
    for (int dot = 1; dot <= count; ++dot)
      canvas.ellipse(box(from + (to - from) * (static_cast<float>(dot) / static_cast<float>(count)), 0.1F),
                     color, color);
  }

  void draw_ground(const Puzzle& puzzle, Cell cell) const {
    const Rect square = frame.square(cell).inset(size * 0.02F);
    if (puzzle.family != PuzzleFamily::ice) {
      canvas.fill(square, map_slab);
    } else if (is_ice(puzzle, cell)) {
      canvas.fill(square, map_ice);
      canvas.line(square.centre() + Point{-0.3F, -0.1F} * size, square.centre() + Point{-0.1F, -0.3F} * size,
                  rgb(0x9cd0ee), thickness(0.03F));
    } else {
      canvas.fill(square, map_gravel);
      for (const Point pebble : {Point{-0.3F, -0.25F}, Point{0.1F, -0.33F}, Point{0.32F, 0},
                                 Point{-0.28F, 0.2F}, Point{0.12F, 0.3F}})
        canvas.fill(box(square.centre() + pebble * size, 0.1F), rgb(0xb08c5c));
    }
  }

  // A shut gate is a solid bar, and an open one only its two ends round a smaller sign.
  void draw_gate(const view::ShownPuzzle& shown, const PuzzleGate& gate) const {
    const bool has_sign = shown.puzzle.family != PuzzleFamily::clues;
    const Color color = has_sign ? color_of_sign(gate.sign) : ui::palette::gold;
    const float openness = shown.share_open(gate);
    for (const float hand : {-1.0F, 1.0F}) bar(gate.edge, 0.5F * hand, 0.3F * openness * hand, color, 0.19F);
    if (has_sign) {
      painter.picture(box(middle_of(gate.edge), 0.48F - 0.1F * openness), sign_picture(gate.sign),
                      ui::faded(platform::untinted, 1 - 0.15F * openness));
    }
  }

  // It keeps to the middle of its cell, clear of the signs of gates.
  void draw_lever(const PuzzlePart& lever, float share_on) const {
    const Point middle = middle_of(lever.cell);
    const Point knob = middle + Point{0.56F * share_on - 0.28F, -0.3F} * size;
    canvas.line(middle, knob, ui::palette::muted, thickness(0.08F));
    canvas.ellipse(box(knob, 0.18F), ui::palette::parchment, ui::palette::parchment);
    canvas.fill(Rect::around(middle + Point{0, 0.14F} * size, 0.62F * size, 0.2F * size), rgb(0xb08030));
    painter.picture(box(middle, 0.44F), sign_picture(lever.sign));
  }

  void draw_plate(const Puzzle& puzzle, const PuzzlePart& plate, bool is_loaded) const {
    const Point middle = middle_of(plate.cell);
    const bool has_sign = view::shows_its_sign(puzzle, plate);
    const Color color = has_sign ? color_of_sign(plate.sign) : ui::palette::muted;
    canvas.fill(box(middle, 0.72F), color.with_alpha(70));
    canvas.outline(box(middle, 0.72F), color, thickness(0.05F));
    if (is_loaded) painter.picture(box(middle, 0.7F), "puzzles/stone");
    if (has_sign)
      painter.picture(is_loaded ? box(middle + Point{0.22F, 0.22F} * size, 0.38F) : box(middle, 0.46F),
                      sign_picture(plate.sign));
  }

  void draw_part(const view::ShownPuzzle& shown, const PuzzlePart& part) const {
    const Point middle = middle_of(part.cell);
    const bool is_set = part.has_sign() && is_on(shown.puzzle, part, shown.setting);
    const auto picture = [&](std::string_view name, float share = 0.8F) {
      painter.picture(box(middle, share), name);
    };
    switch (part.kind) {
      case PuzzlePartKind::lever:
        draw_lever(part, shown.share_on(part));
        break;
      case PuzzlePartKind::plate:
        draw_plate(shown.puzzle, part, is_set);
        break;
      case PuzzlePartKind::mirror: {
        const float angle = (shown.share_on(part) - 0.5F) * std::numbers::pi_v<float> / 2;
        const Point half = Point{std::cos(angle), std::sin(angle)} * (0.42F * size);
        canvas.ring(box(middle, 0.6F), rgb(0xb08030), thickness(0.05F));
        canvas.line(middle - half, middle + half, rgb(0xb08030), thickness(0.18F));
        canvas.line(middle - half * 0.9F, middle + half * 0.9F, rgb(0x9cdcff), thickness(0.12F));
        break;
      }
      case PuzzlePartKind::statue:
        painter.picture(box(middle - Point{0.18F, 0} * size, 0.92F),
                        is_set ? "puzzles/statue_honest" : "puzzles/statue_plain");
        painter.picture(box(middle + Point{0.2F, 0.1F} * size, 0.5F), sign_picture(part.sign));
        break;
      case PuzzlePartKind::bell:
        picture("puzzles/bell");
        break;
      case PuzzlePartKind::tablet:
        picture("props/inscription");
        break;
    }
  }

  void draw_beam(const view::ShownPuzzle& shown) const {
    const std::vector<EdgeId> beam = beam_of(shown.puzzle, shown.setting);
    if (beam.empty()) return;
    Point from = middle_of(*shown.puzzle.lamp);
    for (const EdgeId leg : beam) {
      for (const Point to : {middle_of(leg.cell), middle_of(leg)}) {
        canvas.line(from, to, map_beam.with_alpha(110), thickness(0.2F));
        canvas.line(std::exchange(from, to), to, map_beam, thickness(0.09F));
      }
    }
    painter.picture(box(middle_of(*shown.puzzle.lamp) + towards(shown.puzzle.lamp->side) * 0.16F, 0.62F),
                    "puzzles/lamp");
    for (const BeamReceiver& receiver : shown.puzzle.receivers) {
      const Point place = middle_of(receiver.edge) + towards(receiver.edge.side) * 0.16F;
      const Color color = color_of_sign(receiver.sign);
      if (receiver.edge == beam.back())
        canvas.ellipse(box(place, 1.3F), platform::untinted, color.with_alpha(0));
      painter.diamond(place, 0.33F * size, color);
      painter.picture(box(place, 0.46F), sign_picture(receiver.sign));
    }
  }

  void draw_room(const view::ShownPuzzle& shown) const {
    const Puzzle& puzzle = shown.puzzle;
    for (const Cell cell : puzzle.area) draw_ground(puzzle, cell);
    canvas.fill(box(middle_of(puzzle.goal), 0.9F), ui::palette::gold.with_alpha(80));
    canvas.outline(box(middle_of(puzzle.goal), 0.9F), ui::palette::gold, thickness(0.04F));
    painter.picture(box(middle_of(puzzle.goal), 0.76F), "puzzles/flag");
    for (const EdgeId railing : puzzle.railings) bar(railing, -0.57F, 0.57F, ui::palette::ink, 0.2F);
    for (const EdgeId railing : puzzle.railings) bar(railing, -0.54F, 0.54F, ui::palette::parchment, 0.11F);
    draw_beam(shown);
    for (const PuzzlePart& part : puzzle.parts) draw_part(shown, part);
    for (const PuzzleGate& gate : puzzle.gates) draw_gate(shown, gate);
    if (!puzzle.sentinel) return;
    const Point place = frame.place({shown.sentinel_place().x, shown.sentinel_place().y});
    canvas.ellipse(box(place, 0.86F), rgb(0xff8070), rgb(0xa02018));
    painter.picture(box(place, 0.84F), "puzzles/sentinel");
  }

  void draw_step(const game::PuzzleVisit& visit, Direction way, bool is_ahead) const {
    const PuzzleOutcome outcome = visit.after_step(way);
    if (outcome.path.empty() || outcome.result == PuzzleResult::left) return;
    const Point end = middle_of(outcome.path.back());
    if (outcome.result == PuzzleResult::caught) {
      for (const float hand : {-0.3F, 0.3F})
        canvas.line(end - Point{hand, 0.3F} * size, end + Point{hand, 0.3F} * size, ui::palette::bad,
                    thickness(0.08F));
    }
    if (!is_ahead) return;
    if (visit.puzzle.family == PuzzleFamily::ice) {
      dots(middle_of(visit.state.cell), end, platform::untinted);
      canvas.ring(box(end, 0.5F), platform::untinted, thickness(0.05F));
    }
    if (outcome.sentinel_path.empty()) return;
    std::vector<Cell> path = outcome.sentinel_path;
    path.insert(path.begin(), sentinel_cell(visit.puzzle, visit.state.setting).value());
    draw_map_route(painter, frame, path, ui::palette::bad);
  }
};

}  // namespace

void draw_puzzle_on_map(const ui::Painter& painter, const MapFrame& frame, const view::ShownPuzzle& shown) {
  PuzzleMapPainter{painter, frame}.draw_room(shown);
}

void draw_puzzle_forecast(const ui::Painter& painter, const MapFrame& frame, const game::PuzzleVisit& visit,
                          Direction facing) {
  const PuzzleMapPainter map{painter, frame};
  for (const Direction way : directions) map.draw_step(visit, way, way == facing);
  const PuzzlePart* part = game::part_in_reach(visit, facing);
  if (part == nullptr) return;
  painter.canvas().outline(map.box(map.middle_of(part->cell), 0.94F), platform::untinted,
                           map.thickness(0.03F));
  for (const PuzzleGate& gate : visit.puzzle.gates) {
    if (part->kind == PuzzlePartKind::mirror || view::cell_that_works(visit.puzzle, gate.sign) != part->cell)
      continue;
    map.dots(map.middle_of(part->cell), map.middle_of(gate.edge), color_of_sign(gate.sign).with_alpha(170));
  }
}

void draw_map_route(const ui::Painter& painter, const MapFrame& frame, std::span<const Cell> cells,
                    Color color) {
  if (cells.size() < 2) return;
  const PuzzleMapPainter map{painter, frame};
  for (std::size_t leg = 1; leg < cells.size(); ++leg)
    map.dots(map.middle_of(cells[leg - 1]), map.middle_of(cells[leg]), color);
  const Point end = map.middle_of(cells.back());
  const Point last_leg = end - map.middle_of(cells[cells.size() - 2]);
  painter.arrow(end, last_leg * (0.2F * frame.cell_size / std::hypot(last_leg.x, last_leg.y)), color);
}

}  // namespace delvewick::scenes
