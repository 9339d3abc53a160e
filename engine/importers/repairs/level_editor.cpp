#include "engine/importers/repairs/level_editor.h"

#include <fmt/core.h>

namespace delvewick::importers {

int cost_of(const Maze& maze, EdgeId step, const Progress& held, Secrets secrets) {
  if (!maze.is_floor(maze.beyond(step))) return 20;
  const Edge& edge = maze.edge(step);
  const Passage way = passage(edge, step.side, held);
  if (is_passable(way, secrets)) return 0;
  const auto* gate = std::get_if<Gate>(&edge);
  const bool has_opener = way == Passage::locked || (gate != nullptr && !gate->switches.empty());
  if (has_opener) return 1;
  return way == Passage::hidden || one_way_of(edge) ? 4 : 16;
}

void LevelEditor::note(std::string_view change, Cell cell) {
  changes_.push_back(fmt::format("{} at {}", change, words_for(cell)));
}

void LevelEditor::add(Cell cell, FeatureKind kind, std::string_view change) {
  level_.features.add(cell, std::move(kind));
  note(change, cell);
}

void LevelEditor::rebuild(EdgeId id, Edge edge, std::string_view change) {
  level_.maze.set_edge(id, std::move(edge));
  note(fmt::format("{} on the {} side of the cell", change, name_of(id.side)), id.cell);
}

void LevelEditor::let_through(EdgeId step, const Progress& held, Secrets secrets) {
  if (!level_.maze.is_floor(level_.maze.beyond(step))) dig(step);
  while (!is_passable(passage(level_.maze, step, held), secrets)) ease(step);
}

void LevelEditor::ease(EdgeId step) {
  Edge edge = level_.maze.edge(step);
  auto* door = std::get_if<Door>(&edge);
  auto* lock = door ? std::get_if<Locked>(&door->state) : nullptr;
  auto* gate = std::get_if<Gate>(&edge);
  if (step.cell == tunnel_end_) {
    level_.maze.set_edge(step, Opening{});
    tunnel_end_.reset();
  } else if (lock && !lock->free_way) {
    lock->free_way = step.side;
    rebuild(step, edge, "gave a free side to the lock");
  } else if (gate && !gate->free_way && !gate->switches.empty()) {
    gate->free_way = step.side;
    rebuild(step, edge, "gave a free side to the gate");
  } else if (door && door->one_way && door->one_way != step.side) {
    door->one_way.reset();
    rebuild(step, edge, "made two-way the door");
  } else {
    const bool secret = door_in_state<Secret>(edge) != nullptr;
    rebuild(step, Door{Closed{}, secret ? door->one_way : std::nullopt},
            secret ? "revealed the secret door" : "put a plain door");
  }
}

void LevelEditor::dig(EdgeId step) {
  const Cell cell = level_.maze.beyond(step);
  level_.maze.set_floor(cell);
  // Walls keep the new cell from joining anything but the route.
  for (const Direction side : directions) level_.maze.set_edge({cell, side}, Wall{});
  level_.maze.set_edge(step, Opening{});
  tunnel_end_ = cell;
  note("dug out the rock", cell);
}

}  // namespace delvewick::importers
