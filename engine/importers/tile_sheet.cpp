#include "engine/importers/tile_sheet.h"

#include <algorithm>

namespace delvewick::importers {
namespace {

constexpr int rock_terrain = 35;

const Edge* drawn_edge(const TileSheet& sheet, EdgeId id) {
  if (id.side == Direction::north || id.side == Direction::west) id = {id.cell + id.side, opposite(id.side)};
  const auto found = sheet.edges.find(id);
  return found == sheet.edges.end() ? nullptr : &found->second;
}

bool is_plain_wall(const Edge* edge) { return edge != nullptr && *edge == Edge{Wall{}}; }

bool is_painted_rock(const TileSheet& sheet, Cell cell) {
  const auto found = sheet.terrain.find(cell);
  return found != sheet.terrain.end() && found->second == rock_terrain;
}

/// Who paints the floor draws few edges between two bare cells, and few doors beside one.
FloorRule likely_rule(const TileSheet& sheet) {
  if (sheet.terrain.empty()) return FloorRule::unpainted;
  std::size_t between_bare = 0;
  int doors_lean_to_bare = 0;
  for (const auto& [id, edge] : sheet.edges) {
    const auto painted_sides = sheet.terrain.count(id.cell) + sheet.terrain.count(id.cell + id.side);
    if (painted_sides == 0) ++between_bare;
    if (!is_plain_wall(&edge)) doors_lean_to_bare += 1 - static_cast<int>(painted_sides);
  }
  return between_bare * 4 > sheet.edges.size() || doors_lean_to_bare > 0 ? FloorRule::unpainted
                                                                         : FloorRule::painted;
}

/// All that is drawn, less the padding tiles that only carry north and west borders.
Area drawn_frame(const TileSheet& sheet) {
  std::set<Cell> cells;
  for (const auto& [cell, terrain] : sheet.terrain) cells.insert(cell);
  for (const auto& [id, edge] : sheet.edges) cells.insert(id.cell);
  Area frame = bounds_of(cells);
  bool uses_first_column = false;
  bool uses_first_row = false;
  for (const Cell cell : cells) {
    const bool painted = sheet.terrain.contains(cell);
    uses_first_column |= cell.x == frame.x && (painted || sheet.edges.contains({cell, Direction::south}));
    uses_first_row |= cell.y == frame.y && (painted || sheet.edges.contains({cell, Direction::east}));
  }
  if (!uses_first_column) frame = {frame.x + 1, frame.y, frame.width - 1, frame.height};
  if (!uses_first_row) frame = {frame.x, frame.y + 1, frame.width, frame.height - 1};
  return frame;
}

std::set<Cell> cells_outside_walls(const TileSheet& sheet, Area frame) {
  const Area paper = frame.grown(1);
  std::vector<Cell> pending{{paper.x, paper.y}};
  std::set<Cell> outside{pending.front()};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const Direction side : directions) {
      const Cell next = cell + side;
      if (!paper.contains(next) || is_painted_rock(sheet, next) || drawn_edge(sheet, {cell, side}) != nullptr)
        continue;
      if (outside.insert(next).second) pending.push_back(next);
    }
  }
  return outside;
}

std::set<Cell> unpainted_floor(const TileSheet& sheet) {
  const Area frame = drawn_frame(sheet);
  const std::set<Cell> outside = cells_outside_walls(sheet, frame);
  // An edge with the outside on both sides means gaps in the border, as in a wrapping maze. Then,
  // as when there are no edges at all, only the frame can say where the map ends.
  const bool open_border =
      sheet.edges.empty() || std::ranges::any_of(sheet.edges, [&](const auto& entry) {
        return outside.contains(entry.first.cell) && outside.contains(entry.first.cell + entry.first.side);
      });
  std::set<Cell> floor;
  for (const Cell cell : frame) {
    if (!is_painted_rock(sheet, cell) && (open_border || !outside.contains(cell))) floor.insert(cell);
  }
  return floor;
}

/// Whether an author who walls the floor in has left a way through opposite borders.
bool borders_meet(const TileSheet& sheet, const std::set<Cell>& floor) {
  const Area frame = bounds_of(floor);
  int sides = 0;
  int drawn = 0;
  bool crossing = false;
  const auto compare = [&](EdgeId near, Cell far) {
    if (!floor.contains(near.cell) || !floor.contains(far)) return;
    const Edge* first = drawn_edge(sheet, near);
    const Edge* second = drawn_edge(sheet, {far, opposite(near.side)});
    ++sides;
    if (first != nullptr || second != nullptr) ++drawn;
    crossing |= !is_plain_wall(first) && !is_plain_wall(second);
  };
  for (const Cell cell : floor) {
    if (cell.x == frame.x) compare({cell, Direction::west}, {frame.x + frame.width - 1, cell.y});
    if (cell.y == frame.y) compare({cell, Direction::north}, {cell.x, frame.y + frame.height - 1});
  }
  return crossing && drawn * 3 >= sides;
}

}  // namespace

void infer_floor(const TileSheet& sheet, FloorRule rule, Sketch& sketch) {
  if (rule == FloorRule::automatic) {
    rule = likely_rule(sheet);
    sketch.remarks.push_back(fmt::format("floor rule: auto chose {}", name_of(rule)));
  }
  if (rule == FloorRule::painted) {
    for (const auto& [cell, terrain] : sheet.terrain) sketch.floor.insert(cell);
  } else {
    sketch.floor = unpainted_floor(sheet);
  }
  sketch.wraps = sheet.noted_as_wrapping || borders_meet(sheet, sketch.floor);
  if (sketch.wraps) {
    sketch.remarks.push_back(fmt::format(
        "the map is taken to wrap: {}",
        sheet.noted_as_wrapping ? "a note says so" : "opposite borders have matching ways through"));
  }
}

}  // namespace delvewick::importers
