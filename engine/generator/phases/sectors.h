#pragma once

#include <vector>

#include "engine/generator/draft/draft.h"

// The draft as a small graph: each site is a sector, and so is each net of corridors.
namespace delvewick::generator {

/// A link between two sectors, where a door may hang.
struct Portal {
  EdgeId step;
  int from = 0;
  int to = 0;
  /// It has been made a lock, a secret or a one-way door, so nothing else may count on it.
  bool is_spent = false;

  EdgeId step_back() const { return {step.cell + step.side, opposite(step.side)}; }
};

/// One flag for each sector.
using SectorSet = std::vector<std::uint8_t>;

/// Numbers the sectors in the draft, all unguarded, and lists the portals between them.
std::vector<Portal> find_sectors(Draft& draft);

/// The sectors that portals not yet spent lead to from `first`, never entering `avoided`.
SectorSet sectors_joined_to(int first, const std::vector<Portal>& portals, const SectorSet& avoided);

}  // namespace delvewick::generator
