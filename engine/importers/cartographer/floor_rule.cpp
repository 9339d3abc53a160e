#include "engine/importers/cartographer/floor_rule.h"

#include <algorithm>

#include "engine/importers/cartographer/edges.h"
#include "engine/importers/cartographer/markers.h"
#include "engine/importers/cartographer/survey.h"

namespace delvewick::importers {
namespace {

std::vector<Cell> unfilled_cells(const Survey& survey) {
  std::vector<Cell> cells;
  for (const Cell cell : survey.frame()) {
    if (!survey.is_filled(cell)) cells.push_back(cell);
  }
  return cells;
}

/// What the walls and the rock enclose. A patch that is open to the border is floor too if it has a door,
/// a marker, paint or a free-standing wall.
std::set<Cell> unpainted_floor(const Survey& survey) {
  const auto is_used = [&](Cell cell) {
    if (!survey.is_outside(cell) || survey.signs(cell) > 0 || survey.ground(cell) == Ground::paint)
      return true;
    return std::ranges::any_of(directions, [&](Direction side) {
      return survey.sheet().edge({cell, side}) != 0 && survey.is_outside(cell + side);
    });
  };
  std::set<Cell> floor;
  for (const std::vector<Cell>& patch : survey.patches_of(unfilled_cells(survey))) {
    if (survey.edges().empty() || std::ranges::any_of(patch, is_used))
      floor.insert(patch.begin(), patch.end());
  }
  return floor;
}

/// Whether the paint hangs together, with all the doors and markers on it, not a few special cells.
bool paint_is_the_maze(const Survey& survey, const std::vector<Cell>& painted) {
  if (survey.signs_on(Ground::bare) > 0) return false;
  const auto borders_paint = [&](Cell cell) {
    return std::ranges::any_of(directions,
                               [&](Direction side) { return survey.ground(cell + side) == Ground::paint; });
  };
  return survey.signs_on(Ground::paint) > 0 && std::ranges::all_of(painted, borders_paint);
}

/// How many bare cells lie inside the walls with nothing between them and paint.
std::size_t bare_cells_joined_to_paint(const Survey& survey) {
  std::size_t joined = 0;
  for (const std::vector<Cell>& patch : survey.patches_of(unfilled_cells(survey))) {
    const auto painted =
        std::ranges::count_if(patch, [&](Cell cell) { return survey.ground(cell) == Ground::paint; });
    if (painted > 0 && !survey.is_outside(patch.front()))
      joined += patch.size() - static_cast<std::size_t>(painted);
  }
  return joined;
}

/// Who paints the floor puts the doors and markers on paint, and draws few edges away from it.
FloorRule likely_rule(const Survey& survey) {
  const std::vector<Cell> painted = survey.cells_of(Ground::paint);
  const std::size_t enclosed = unpainted_floor(survey).size();
  const bool signs_lean_to_bare = survey.signs_on(Ground::bare) > survey.signs_on(Ground::paint);
  if (painted.empty() || (signs_lean_to_bare && painted.size() * 2 < enclosed)) return FloorRule::unpainted;
  const bool is_maze = painted.size() * 4 >= enclosed && paint_is_the_maze(survey, painted);
  const auto away_from_paint = std::ranges::count_if(survey.edges(), [&](EdgeId id) {
    const Cell other = id.cell + id.side;
    if (survey.ground(id.cell) == Ground::paint || survey.ground(other) == Ground::paint) return false;
    if (survey.is_filled(id.cell) && survey.is_filled(other)) return false;
    // A painted maze may have a border drawn round the whole sheet.
    return !is_maze || (survey.frame().contains(id.cell) && survey.frame().contains(other));
  });
  if (away_from_paint * 4 > std::ssize(survey.edges())) return FloorRule::unpainted;
  return !is_maze && bare_cells_joined_to_paint(survey) > painted.size() ? FloorRule::unpainted
                                                                         : FloorRule::painted;
}

/// Takes in the patches that the rule left out, but that have doors and markers as the floor does.
void add_visited_patches(const Survey& survey, Sketch& sketch) {
  std::int64_t floor_signs = 0;
  for (const Cell cell : sketch.floor) floor_signs += survey.signs(cell);
  const std::int64_t floor_size = std::ssize(sketch.floor);
  for (const Ground ground : {Ground::rock, Ground::bare}) {
    std::vector<Cell> cells = survey.cells_of(ground);
    std::erase_if(cells, [&](Cell cell) {
      return sketch.floor.contains(cell) || (ground == Ground::bare && survey.is_outside(cell));
    });
    for (const std::vector<Cell>& patch : survey.patches_of(cells)) {
      std::int64_t signs = 0;
      for (const Cell cell : patch) signs += survey.signs(cell);
      if (signs == 0 || 2 * signs * floor_size < floor_signs * std::ssize(patch)) continue;
      for (const Cell cell : patch) {
        sketch.floor.insert(cell);
        sketch.assume("cells are floor where a door or a marker shows it", cell);
      }
    }
  }
}

/// Takes in bare cells beside the floor where a marker or a second door stands in place of the paint.
void add_unpainted_gaps(const Survey& survey, Sketch& sketch) {
  std::vector<Cell> gaps;
  for (const auto& [place, tile] : survey.sheet().tiles) {
    const Cell cell = place;
    if (survey.ground(cell) != Ground::bare || sketch.floor.contains(cell)) continue;
    if (!stands_on_floor(marker_on(tile)) && survey.signs(cell) < 2) continue;
    const bool joins_floor = std::ranges::any_of(directions, [&](Direction side) {
      const int code = survey.sheet().edge({cell, side});
      return sketch.floor.contains(cell + side) && (code == 0 || is_way_through(code));
    });
    if (joins_floor) gaps.push_back(cell);
  }
  for (const Cell cell : gaps) {
    sketch.floor.insert(cell);
    sketch.assume("cells are floor where a door or a marker shows it", cell);
  }
}

/// Whether an author who walls the floor in has left a way through opposite borders.
bool borders_meet(const TileSheet& sheet, const std::set<Cell>& floor, Area frame) {
  int sides = 0;
  int drawn = 0;
  bool crossing = false;
  bool walled = false;
  const auto compare = [&](EdgeId near, Cell far) {
    if (near.cell == far || !floor.contains(far)) return;
    const int first = sheet.edge(near);
    const int second = sheet.edge({far, opposite(near.side)});
    ++sides;
    if (first != 0 || second != 0) ++drawn;
    const bool passes = (first == 0 || is_way_through(first)) && (second == 0 || is_way_through(second));
    (passes ? crossing : walled) = true;
  };
  for (const Cell cell : floor) {
    if (cell.x == frame.x) compare({cell, Direction::west}, {frame.x + frame.width - 1, cell.y});
    if (cell.y == frame.y) compare({cell, Direction::north}, {cell.x, frame.y + frame.height - 1});
  }
  return crossing && walled && drawn * 3 >= sides;
}

void infer_wrapping(const Survey& survey, FloorRule rule, Sketch& sketch) {
  const TileSheet& sheet = survey.sheet();
  // Rock along a border stays, or the floor on either side of it would meet.
  const Area frame = covering(bounds_of(sketch.floor), survey.frame());
  if (!sheet.noted_as_wrapping && !borders_meet(sheet, sketch.floor, frame)) return;
  sketch.wrap = frame;
  sketch.remarks.push_back(fmt::format(
      "the map is taken to wrap: {}",
      sheet.noted_as_wrapping ? "a note says so" : "opposite borders have matching ways through"));
  // A map that wraps has no outside.
  if (rule != FloorRule::unpainted) return;
  for (const Cell cell : unfilled_cells(survey)) sketch.floor.insert(cell);
}

}  // namespace

void infer_floor(const TileSheet& sheet, FloorRule rule, Sketch& sketch) {
  const Survey survey{sheet};
  const bool automatic = rule == FloorRule::automatic;
  const std::vector<Cell> painted = survey.cells_of(Ground::paint);
  const bool all_unfilled = std::ssize(unfilled_cells(survey)) == survey.frame().size();
  if (rule != FloorRule::painted && survey.edges().empty() && all_unfilled) {
    if (!automatic)
      sketch.remarks.emplace_back("no wall or rock bounds the bare cells, so the paint is the floor");
    rule = FloorRule::painted;
  } else if (automatic) {
    rule = likely_rule(survey);
  }
  if (automatic) sketch.remarks.push_back(fmt::format("floor rule: auto chose {}", name_of(rule)));

  sketch.floor =
      rule == FloorRule::painted ? std::set<Cell>{painted.begin(), painted.end()} : unpainted_floor(survey);
  if (automatic) {
    add_visited_patches(survey, sketch);
    add_unpainted_gaps(survey, sketch);
  }
  if (sketch.floor.empty()) return;
  infer_wrapping(survey, rule, sketch);

  std::size_t rock = 0;
  for (const Cell cell : survey.cells_of(Ground::rock)) rock += sketch.floor.contains(cell) ? 0 : 1;
  if (rock > 0)
    sketch.remarks.push_back(fmt::format("took {} cells of terrain {} as rock", rock, rock_terrain));
}

}  // namespace delvewick::importers
