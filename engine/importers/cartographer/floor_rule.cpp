#include "engine/importers/cartographer/floor_rule.h"

#include <algorithm>

#include "engine/importers/cartographer/drawing_analysis.h"
#include "engine/importers/cartographer/edges.h"
#include "engine/importers/cartographer/markers.h"

namespace delvewick::importers {
namespace {

std::vector<Cell> unfilled_cells(const DrawingAnalysis& analysis) {
  std::vector<Cell> cells;
  for (const Cell cell : analysis.frame()) {
    if (!analysis.is_filled(cell)) cells.push_back(cell);
  }
  return cells;
}

/// What the walls and the rock enclose. A patch that is open to the border is floor too if it has a door,
/// a marker, paint or a free-standing wall.
std::set<Cell> unpainted_floor(const DrawingAnalysis& analysis) {
  const auto is_used = [&](Cell cell) {
    if (!analysis.is_outside(cell) || analysis.signs(cell) > 0 || analysis.ground(cell) == TileFill::paint)
      return true;
    return std::ranges::any_of(directions, [&](Direction side) {
      return analysis.sheet().edge({cell, side}) != 0 && analysis.is_outside(cell + side);
    });
  };
  std::set<Cell> floor;
  for (const std::vector<Cell>& patch : analysis.patches_of(unfilled_cells(analysis))) {
    if (analysis.edges().empty() || std::ranges::any_of(patch, is_used))
      floor.insert(patch.begin(), patch.end());
  }
  return floor;
}

/// Whether the paint is connected and holds all the doors and markers, as opposed to marking a few special
/// cells.
bool paint_is_the_maze(const DrawingAnalysis& analysis, const std::vector<Cell>& painted) {
  if (analysis.signs_on(TileFill::bare) > 0) return false;
  const auto borders_paint = [&](Cell cell) {
    return std::ranges::any_of(
        directions, [&](Direction side) { return analysis.ground(cell + side) == TileFill::paint; });
  };
  return analysis.signs_on(TileFill::paint) > 0 && std::ranges::all_of(painted, borders_paint);
}

/// How many bare cells lie inside the walls with nothing between them and paint.
std::size_t bare_cells_joined_to_paint(const DrawingAnalysis& analysis) {
  std::size_t joined = 0;
  for (const std::vector<Cell>& patch : analysis.patches_of(unfilled_cells(analysis))) {
    const auto painted =
        std::ranges::count_if(patch, [&](Cell cell) { return analysis.ground(cell) == TileFill::paint; });
    if (painted > 0 && !analysis.is_outside(patch.front()))
      joined += patch.size() - static_cast<std::size_t>(painted);
  }
  return joined;
}

/// An author who paints the floor puts the doors and markers on paint, and draws few edges away from it.
FloorRule likely_rule(const DrawingAnalysis& analysis) {
  const std::vector<Cell> painted = analysis.cells_of(TileFill::paint);
  const std::size_t enclosed = unpainted_floor(analysis).size();
  const bool signs_lean_to_bare = analysis.signs_on(TileFill::bare) > analysis.signs_on(TileFill::paint);
  if (painted.empty() || (signs_lean_to_bare && painted.size() * 2 < enclosed)) return FloorRule::unpainted;
  const bool is_maze = painted.size() * 4 >= enclosed && paint_is_the_maze(analysis, painted);
  const auto away_from_paint = std::ranges::count_if(analysis.edges(), [&](EdgeId id) {
    const Cell other = id.cell + id.side;
    if (analysis.ground(id.cell) == TileFill::paint || analysis.ground(other) == TileFill::paint)
      return false;
    if (analysis.is_filled(id.cell) && analysis.is_filled(other)) return false;
    // A painted maze may have a border drawn round the whole sheet.
    return !is_maze || (analysis.frame().contains(id.cell) && analysis.frame().contains(other));
  });
  if (away_from_paint * 4 > std::ssize(analysis.edges())) return FloorRule::unpainted;
  return !is_maze && bare_cells_joined_to_paint(analysis) > painted.size() ? FloorRule::unpainted
                                                                           : FloorRule::painted;
}

/// Adds patches that the rule left out but that have doors and markers, which suggests that they are floor.
void add_visited_patches(const DrawingAnalysis& analysis, ParsedMap& parsed) {
  std::int64_t floor_signs = 0;
  for (const Cell cell : parsed.floor) floor_signs += analysis.signs(cell);
  const std::int64_t floor_size = std::ssize(parsed.floor);
  for (const TileFill ground : {TileFill::rock, TileFill::bare}) {
    std::vector<Cell> cells = analysis.cells_of(ground);
    std::erase_if(cells, [&](Cell cell) {
      return parsed.floor.contains(cell) || (ground == TileFill::bare && analysis.is_outside(cell));
    });
    for (const std::vector<Cell>& patch : analysis.patches_of(cells)) {
      std::int64_t signs = 0;
      for (const Cell cell : patch) signs += analysis.signs(cell);
      if (signs == 0 || 2 * signs * floor_size < floor_signs * std::ssize(patch)) continue;
      for (const Cell cell : patch) {
        parsed.floor.insert(cell);
        parsed.report_assumption("cells are floor where a door or a marker shows it", cell);
      }
    }
  }
}

/// Adds unpainted cells beside the floor that have a marker or a second door instead of paint.
void add_unpainted_gaps(const DrawingAnalysis& analysis, ParsedMap& parsed) {
  std::vector<Cell> gaps;
  for (const auto& [place, tile] : analysis.sheet().tiles) {
    const Cell cell = place;
    if (analysis.ground(cell) != TileFill::bare || parsed.floor.contains(cell)) continue;
    if (!stands_on_floor(marker_on(tile)) && analysis.signs(cell) < 2) continue;
    const bool joins_floor = std::ranges::any_of(directions, [&](Direction side) {
      const int code = analysis.sheet().edge({cell, side});
      return parsed.floor.contains(cell + side) && (code == 0 || is_way_through(code));
    });
    if (joins_floor) gaps.push_back(cell);
  }
  for (const Cell cell : gaps) {
    parsed.floor.insert(cell);
    parsed.report_assumption("cells are floor where a door or a marker shows it", cell);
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

void infer_wrapping(const DrawingAnalysis& analysis, FloorRule rule, ParsedMap& parsed) {
  const TileSheet& sheet = analysis.sheet();
  // Rock along a border stays, or the floor on either side of it would meet.
  const Area frame = covering(bounds_of(parsed.floor), analysis.frame());
  if (!sheet.noted_as_wrapping && !borders_meet(sheet, parsed.floor, frame)) return;
  parsed.wrap = frame;
  parsed.remarks.push_back(fmt::format(
      "the map is taken to wrap: {}",
      sheet.noted_as_wrapping ? "a note says so" : "opposite borders have matching ways through"));
  // A map that wraps has no outside.
  if (rule != FloorRule::unpainted) return;
  for (const Cell cell : unfilled_cells(analysis)) parsed.floor.insert(cell);
}

}  // namespace

void infer_floor(const TileSheet& sheet, FloorRule rule, ParsedMap& parsed) {
  const DrawingAnalysis analysis{sheet};
  const bool automatic = rule == FloorRule::automatic;
  const std::vector<Cell> painted = analysis.cells_of(TileFill::paint);
  const bool all_unfilled = std::ssize(unfilled_cells(analysis)) == analysis.frame().size();
  if (rule != FloorRule::painted && analysis.edges().empty() && all_unfilled) {
    if (!automatic)
      parsed.remarks.emplace_back("no wall or rock bounds the bare cells, so the paint is the floor");
    rule = FloorRule::painted;
  } else if (automatic) {
    rule = likely_rule(analysis);
  }
  if (automatic) parsed.remarks.push_back(fmt::format("floor rule: auto chose {}", name_of(rule)));

  parsed.floor =
      rule == FloorRule::painted ? std::set<Cell>{painted.begin(), painted.end()} : unpainted_floor(analysis);
  if (automatic) {
    add_visited_patches(analysis, parsed);
    add_unpainted_gaps(analysis, parsed);
  }
  if (parsed.floor.empty()) return;
  infer_wrapping(analysis, rule, parsed);

  std::size_t rock = 0;
  for (const Cell cell : analysis.cells_of(TileFill::rock)) rock += parsed.floor.contains(cell) ? 0 : 1;
  if (rock > 0)
    parsed.remarks.push_back(fmt::format("took {} cells of terrain {} as rock", rock, rock_terrain));
}

}  // namespace delvewick::importers
