#pragma once

#include <optional>
#include <vector>

#include "engine/ui/painter.h"
#include "game/rules/queries/stalkers.h"

namespace delvewick::scenes {

struct MapFrame;

/// What the party can tell of the stalkers and the pursuer on its level.
struct DangerMarks {
  struct OfStalker {
    game::Stalker stalker;
    bool is_prowling = false;
    game::StalkForecast forecast;
  };
  std::vector<OfStalker> stalkers;
  std::optional<Cell> pursuer;
  /// Those beside the party whose roofs are coming down.
  std::vector<Cell> falling;
  /// In the finale, the cells of the way out, if the party's map has all of it.
  std::vector<Cell> way_out;
};

DangerMarks danger_marks_of(game::Situation situation);

/// The floors of dens and the way out, which go under everything else on a map.
void draw_danger_grounds(const ui::Painter& painter, const MapFrame& frame, const Maze& maze,
                         const DangerMarks& marks);
void draw_danger_marks(const ui::Painter& painter, const MapFrame& frame, const DangerMarks& marks);

void draw_map_stalker(const ui::Painter& painter, ui::Rect square, Direction facing, bool is_prowling = true);
void draw_map_pursuer(const ui::Painter& painter, ui::Rect square);

}  // namespace delvewick::scenes
