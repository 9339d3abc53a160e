#include "engine/dungeon/maze.h"

#include <algorithm>

namespace delvewick {

Maze::Maze() = default;
Maze::Maze(int width, int height, bool wraps) : cells_{width, height}, wraps_{wraps} {}
DELVEWICK_DEFINE_SPECIAL_MEMBERS(Maze);

void Maze::set_slot(EdgeId id, EdgeIndex place) {
  cells_[id.cell].slots[index_of(id.side)] = place;
  cells_[beyond(id)].slots[index_of(opposite(id.side))] = place;
}

[[gnu::flatten]] void Maze::set_floor(Cell cell, bool floor) {
  if (!cells_.contains(cell) || cells_[cell].floor == floor) return;
  Square& square = cells_[cell];
  square.floor = true;
  for (const Direction side : directions) {
    const Cell other = beyond({cell, side});
    if (!cells_.contains(other)) continue;
    // An edge beside rock is a wall already, so this needs no branch.
    const EdgeIndex place = floor && cells_[other].floor ? opening_slot : wall_slot;
    square.slots[index_of(side)] = cells_[other].slots[index_of(opposite(side))] = place;
  }
  square.floor = floor;
}

void Maze::set_edge(EdgeId id, Edge edge) {
  if (!joins_floors(id)) return;
  if (edge == edges_[opening_slot]) {
    set_slot(id, opening_slot);
  } else if (edge == edges_[wall_slot]) {
    set_slot(id, wall_slot);
  } else if (slot(id) > wall_slot) {
    edges_[slot(id)] = std::move(edge);
  } else {
    set_slot(id, static_cast<EdgeIndex>(edges_.size()));
    edges_.push_back(std::move(edge));
  }
}

std::vector<EdgeId> Maze::built_edges() const {
  std::vector<EdgeId> built;
  for (const Cell cell : area()) {
    for (const Direction side : {Direction::east, Direction::south}) {
      if (slot({cell, side}) != opening_slot && joins_floors({cell, side})) built.push_back({cell, side});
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
