#include "engine/dungeon/maze.h"

#include <algorithm>

namespace delvewick {

void Maze::set_floor(Cell cell, bool floor) {
  if (!cells_.contains(cell)) return;
  if (!floor) {
    for (const Direction side : directions) set_edge({cell, side}, Opening{});
  }
  cells_[cell].floor = floor;
}

void Maze::set_edge(EdgeId id, Edge edge) {
  if (!joins_floors(id)) return;
  Slot& place = cells_[canonical(id).cell].slots[runs_east_west(id.side) ? 1 : 0];
  if (edge == edges_[opening_slot]) {
    place = opening_slot;
  } else if (edge == edges_[wall_slot]) {
    place = wall_slot;
  } else if (place > wall_slot) {
    edges_[place] = std::move(edge);
  } else {
    place = static_cast<Slot>(edges_.size());
    edges_.push_back(std::move(edge));
  }
}

std::vector<EdgeId> Maze::built_edges() const {
  std::vector<EdgeId> built;
  for (const Cell cell : area()) {
    for (const Direction side : {Direction::east, Direction::south}) {
      if (slot({cell, side}) != opening_slot) built.push_back({cell, side});
    }
  }
  return built;
}

std::vector<Cell> Maze::floor_cells() const {
  std::vector<Cell> floors;
  for (const Cell cell : area()) {
    if (cells_[cell].floor) floors.push_back(cell);
  }
  return floors;
}

bool Maze::operator==(const Maze& other) const {
  if (area() != other.area() || wraps_ != other.wraps_ || floor_cells() != other.floor_cells()) return false;
  const std::vector<EdgeId> built = built_edges();
  return built == other.built_edges() &&
         std::ranges::all_of(built, [&](EdgeId id) { return edge(id) == other.edge(id); });
}

}  // namespace delvewick
