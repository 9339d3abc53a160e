#pragma once

#include <vector>

#include "engine/generator/draft/draft.h"

// The draft as a small graph, in which each site and each corridor network is one sector.
namespace delvewick::generator {

/// A link between two sectors, where a door may hang.
struct Portal {
  EdgeId step;
  int from = 0;
  int to = 0;
  /// It has become a lock, a secret or a one-way door, so no other route may rely on it.
  bool is_spent = false;

  EdgeId step_back() const { return {step.cell + step.side, opposite(step.side)}; }
};

/// One flag for each sector.
using SectorSet = std::vector<std::uint8_t>;

/// Numbers the draft's sectors, marks them all as unlocked, and lists the portals between them.
std::vector<Portal> find_sectors(Draft& draft);

/// The sectors reachable from `first` through unspent portals, without entering `avoided`.
SectorSet sectors_joined_to(int first, const std::vector<Portal>& portals, const SectorSet& avoided);

}  // namespace delvewick::generator
