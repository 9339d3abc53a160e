#pragma once

#include <optional>
#include <span>

#include "engine/dungeon/knowledge.h"
#include "engine/ui/painter.h"
#include "game/rules/queries/journal.h"
#include "game/rules/queries/surroundings.h"
#include "game/view/input/view_input.h"

namespace delvewick::scenes {

struct DangerMarks;

/// What a map shows. Only explored cells are drawn, and only as the party takes them to be.
struct MapContents {
  const Looks& looks;
  const Level& level;
  const Progress& progress;
  const Knowledge& knowledge;
  /// In reading order. The rest of the explored cells are dim grey.
  std::span<const Cell> visible;
  std::span<const game::SeenGroup> groups;
  view::Pose party;
  /// For designers: secret doors as what they are.
  bool shows_secrets = false;
  const DangerMarks* dangers = nullptr;
  std::span<const game::MapMark> marks;
  const view::PuzzleMotion* puzzle_motion = nullptr;
};

/// Where cells fall on the screen.
struct MapFrame {
  ui::Rect area;
  /// The place in the level, in cells, that lies in the middle of `area`.
  ui::Point focus;
  float cell_size = 16;

  /// The largest frame that shows all of the maze.
  static MapFrame fitting(ui::Rect area, const Maze& maze);

  ui::Point place(ui::Point in_cells) const { return area.centre() + (in_cells - focus) * cell_size; }
  ui::Rect square(Cell cell) const;
  Cell cell_at(ui::Point point) const;
};

void draw_map(const ui::Painter& painter, const MapFrame& frame, const MapContents& contents);

/// A thing's sign from the table of looks, with its north turned to `side`.
void draw_map_sign(const ui::Painter& painter, ui::Rect square, std::span<const MapShape> sign,
                   std::optional<Direction> side = std::nullopt, bool dim = false);
void draw_map_dressing(const ui::Painter& painter, ui::Rect square, Dressing dressing, bool dim = false);
void draw_map_group(const ui::Painter& painter, ui::Rect square, bool boss = false);
/// An edge's line, from end to end.
void draw_map_edge(const ui::Painter& painter, ui::Point from, ui::Point to, EdgeType type, bool dim = false);

}  // namespace delvewick::scenes
