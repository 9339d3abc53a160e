#include "engine/generator/phases/sectors.h"

namespace delvewick::generator {
namespace {

void number_corridor_net(Draft& draft, Cell first, int sector, std::vector<Cell>& open) {
  for (open.push_back(first); !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    CellInfo& info = draft[cell];
    if (info.ground != Ground::corridor || info.sector != 0) continue;
    info.sector = static_cast<std::int16_t>(sector);
    for (const Direction side : directions) {
      if (info.links.has(side)) open.push_back(cell + side);
    }
  }
}

}  // namespace

std::vector<Portal> find_sectors(Draft& draft) {
  for (const Cell cell : draft.room_cells) draft[cell].sector = draft[cell].site;
  int count = static_cast<int>(draft.sites.size());
  std::vector<Cell> open;
  for (const Cell cell : draft.passage_cells) {
    CellInfo& info = draft[cell];
    if (info.ground == Ground::maze) info.sector = info.site;
    if (info.ground == Ground::corridor && info.sector == 0) number_corridor_net(draft, cell, count++, open);
  }
  for (const Spur& spur : draft.spurs) {
    for (const Cell cell : spur.cells) draft[cell].sector = draft[spur.mouth.cell].sector;
  }
  draft.lock_tiers.assign(count, 0);

  std::vector<Portal> portals;
  for (int site = 0; site < std::ssize(draft.sites); ++site) {
    for (const EdgeId doorway : draft.sites[site].doorways) {
      if (!draft[doorway.cell].links.has(doorway.side)) continue;
      // Corridors are numbered after sites, so this test lists each portal once and skips the entrances of
      // spurs.
      const int beyond = draft[doorway.cell + doorway.side].sector;
      if (beyond > site) portals.push_back({doorway, site, beyond});
    }
  }
  return portals;
}

SectorSet sectors_joined_to(int first, const std::vector<Portal>& portals, const SectorSet& avoided) {
  SectorSet joined(avoided.size());
  joined[first] = 1;
  for (bool grew = true; grew;) {
    grew = false;
    for (const Portal& portal : portals) {
      if (portal.is_spent || joined[portal.from] == joined[portal.to]) continue;
      if (avoided[portal.from] != 0 || avoided[portal.to] != 0) continue;
      joined[portal.from] = joined[portal.to] = 1;
      grew = true;
    }
  }
  return joined;
}

}  // namespace delvewick::generator
