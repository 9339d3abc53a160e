#pragma once

#include <string>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"

// Where a party can get on foot. Teleporters are left aside: no imported map has any.
namespace delvewick::importers {

Paths walk_from(const Maze& maze, Cell start, const Progress& progress, Secrets secrets);

struct Reach {
  Paths paths;
  Progress progress;
};

/// All that opens up from the arrival, taking every key and switch on the way.
Reach explore(const Level& level, Secrets secrets);

/// Reaches the cells from which a party with empty hands can get to `goal`.
Paths walk_back_from(const Maze& maze, Cell goal, Secrets secrets);

/// A cell that a party can come to, by a fall or a step it cannot retrace, and from which there
/// is no way up without a key or switch.
std::optional<Cell> find_stranding(const Level& level, Secrets secrets);

/// The largest stretch that a walk with empty hands covers, its start first.
std::vector<Cell> largest_part(const Maze& maze);

/// The keys and switches that locks and gates ask for and that lie nowhere.
Progress missing_openers(const Level& level);

/// The entrance on depth 1, otherwise up stairs.
void add_way_up(Level& level, Cell cell);

std::string words_for(Cell cell);

}  // namespace delvewick::importers
