#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

void dig(Draft& draft, Cell cell, Ground ground) {
  draft[cell].ground = ground;
  draft.level.maze.set_floor(cell);
  ++draft.floor;
  for (const Direction side : directions) {
    if (draft.cell_infos.contains(cell + side)) draft[cell + side].beside_floor = true;
  }
  if (ground == Ground::room) draft.room_cells.push_back(cell);
  if (ground == Ground::corridor || ground == Ground::maze) draft.passage_cells.push_back(cell);
}

void link(Draft& draft, EdgeId edge) {
  CellInfo& here = draft[edge.cell];
  CellInfo& there = draft[edge.cell + edge.side];
  if (here.links.has(edge.side)) return;
  here.links.add(edge.side);
  there.links.add(opposite(edge.side));
  if (here.site == there.site) return;
  for (CellInfo* end : {&here, &there}) {
    end->is_threshold = true;
    if (end->site != no_site) ++draft.sites[end->site].doors;
  }
}

void unlink(Draft& draft, EdgeId edge) {
  draft[edge.cell].links.remove(edge.side);
  draft[edge.cell + edge.side].links.remove(opposite(edge.side));
}

bool can_open(const Draft& draft, EdgeId edge) {
  const CellInfo& info = draft[edge.cell];
  if (info.links.has(edge.side)) return false;
  if (info.site == no_site) return info.ground == Ground::corridor && !info.taken;
  const Site& site = draft.sites[info.site];
  return info.doorways.has(edge.side) && site.doors < site.most_doors &&
         !draft[edge.cell + left_of(edge.side)].links.has(edge.side) &&
         !draft[edge.cell + right_of(edge.side)].links.has(edge.side);
}

void use_wall(Draft& draft, EdgeId wall) {
  draft[wall.cell].used_walls.add(wall.side);
  if (const Cell behind = wall.cell + wall.side; draft.cell_infos.contains(behind))
    draft[behind].must_stay_rock = true;
}

void keep_walls_bare(Draft& draft, Cell rock) {
  for (const Direction side : directions) {
    if (draft.is_floor(rock + side)) draft[rock + side].used_walls.add(opposite(side));
  }
}

void note_one_way(Draft& draft, EdgeId step) {
  draft[step.cell].no_entry.add(step.side);
  draft[step.cell + step.side].no_exit.add(opposite(step.side));
}

void make_one_way(Draft& draft, EdgeId step, Edge edge) {
  link(draft, step);
  note_one_way(draft, step);
  draft.level.maze.set_edge(step, std::move(edge));
}

}  // namespace delvewick::generator
