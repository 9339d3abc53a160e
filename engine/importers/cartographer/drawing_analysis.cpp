#include "engine/importers/cartographer/drawing_analysis.h"

#include <algorithm>

#include "engine/importers/cartographer/edges.h"
#include "engine/importers/cartographer/markers.h"

namespace delvewick::importers {
namespace {

TileFill ground_of(const SheetTile& tile) {
  if (tile.solid) return TileFill::solid;
  if (tile.terrain == rock_terrain) return TileFill::rock;
  return tile.terrain == 0 ? TileFill::bare : TileFill::paint;
}

Area drawn_frame(const TileSheet& sheet) {
  Area frame;
  for (const auto& [cell, tile] : sheet.tiles) {
    if (ground_of(tile) != TileFill::bare || tile.east != 0 || tile.south != 0)
      frame = covering(frame, area_of(cell));
  }
  bool uses_first_column = false;
  bool uses_first_row = false;
  for (const auto& [cell, tile] : sheet.tiles) {
    const bool filled = ground_of(tile) != TileFill::bare;
    uses_first_column |= cell.x == frame.x && (filled || tile.south != 0);
    uses_first_row |= cell.y == frame.y && (filled || tile.east != 0);
  }
  if (!uses_first_column && frame.width > 0) frame = {frame.x + 1, frame.y, frame.width - 1, frame.height};
  if (!uses_first_row && frame.height > 0) frame = {frame.x, frame.y + 1, frame.width, frame.height - 1};
  return frame;
}

Area paper_for(const TileSheet& sheet) {
  Area paper;
  for (const auto& [cell, tile] : sheet.tiles) paper = covering(paper, area_of(cell));
  return paper.grown(1);
}

}  // namespace

DrawingAnalysis::DrawingAnalysis(const TileSheet& sheet)
    : sheet_{sheet},
      edges_{sheet.drawn_edges()},
      frame_{drawn_frame(sheet)},
      paper_{paper_for(sheet)},
      spots_{paper_.width, paper_.height} {
  for (const auto& [cell, tile] : sheet.tiles) {
    spot(cell).ground = ground_of(tile);
    if (stands_on_floor(marker_on(tile))) ++spot(cell).signs;
  }
  for (const EdgeId id : edges_) {
    if (!is_way_through(sheet.edge(id))) continue;
    ++spot(id.cell).signs;
    ++spot(id.cell + id.side).signs;
  }
  if (rock_is_the_floor()) {
    for (const Cell cell : cells_of(TileFill::rock)) spot(cell).ground = TileFill::paint;
  }
  find_outside();
}

int DrawingAnalysis::signs_on(TileFill wanted) const {
  int total = 0;
  for (const Cell cell : cells_of(wanted)) total += signs(cell);
  return total;
}

std::vector<Cell> DrawingAnalysis::cells_of(TileFill wanted) const {
  std::vector<Cell> cells;
  for (const Cell cell : frame_) {
    if (ground(cell) == wanted) cells.push_back(cell);
  }
  return cells;
}

bool DrawingAnalysis::rock_is_the_floor() const {
  const std::size_t rock = cells_of(TileFill::rock).size();
  if (rock == 0) return false;
  const int on_rock = signs_on(TileFill::rock);
  const int elsewhere = signs_on(TileFill::paint) + signs_on(TileFill::bare);
  if (on_rock != elsewhere) return on_rock > elsewhere;

  // Doors and markers are inconclusive. Rock terrain then means rock if there is other paint, if bare cells
  // are walled in, or if it surrounds bare cells.
  if (!cells_of(TileFill::paint).empty()) return false;
  const auto is_bare = [&](Cell cell) { return ground(cell) == TileFill::bare; };
  const auto between_bare = std::ranges::count_if(
      edges_, [&](EdgeId id) { return is_bare(id.cell) && is_bare(id.cell + id.side); });
  if (between_bare * 4 > std::ssize(edges_)) return false;
  const std::vector<Cell> bare = cells_of(TileFill::bare);
  return bare.empty() ||
         !std::ranges::all_of(bare, [&](Cell cell) { return frame_.grown(-1).contains(cell); });
}

void DrawingAnalysis::find_outside() {
  std::vector<Cell> pending{{paper_.x, paper_.y}};
  spot(pending.front()).outside = true;
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const Direction side : directions) {
      const Cell next = cell + side;
      if (is_outside(next) || is_filled(next) || sheet_.edge({cell, side}) != 0) continue;
      spot(next).outside = true;
      pending.push_back(next);
    }
  }
}

std::vector<std::vector<Cell>> DrawingAnalysis::patches_of(const std::vector<Cell>& cells) const {
  Grid<bool> waiting{paper_.width, paper_.height};
  for (const Cell cell : cells) waiting[on_paper(cell)] = true;
  std::vector<std::vector<Cell>> patches;
  for (const Cell first : cells) {
    if (!std::exchange(waiting[on_paper(first)], false)) continue;
    std::vector<Cell> patch{first};
    for (std::size_t next = 0; next < patch.size(); ++next) {
      for (const Direction side : directions) {
        const Cell cell = patch[next] + side;
        if (!waiting.value_or(on_paper(cell), false) || sheet_.edge({patch[next], side}) != 0) continue;
        waiting[on_paper(cell)] = false;
        patch.push_back(cell);
      }
    }
    patches.push_back(std::move(patch));
  }
  return patches;
}

}  // namespace delvewick::importers
