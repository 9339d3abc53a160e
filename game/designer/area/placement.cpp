#include "game/designer/area/placement.h"

#include <algorithm>
#include <utility>

#include "game/designer/editing/spot.h"

namespace delvewick::designer {

Cell Placement::of(Cell cell) const {
  Cell within = cell - Cell{source.x, source.y};
  Cell size{source.width, source.height};
  if (turning.is_mirrored) within.x = size.x - 1 - within.x;
  for (int quarter = 0; quarter < turning.quarters; ++quarter) {
    within = {size.y - 1 - within.y, within.x};
    std::swap(size.x, size.y);
  }
  return corner + within;
}

Direction Placement::of(Direction way) const {
  return turned(turning.is_mirrored && runs_east_west(way) ? opposite(way) : way, turning.quarters);
}

Area Placement::of(Area area) const {
  return area_between(of(Cell{area.x, area.y}), of(Cell{area.x + area.width - 1, area.y + area.height - 1}));
}

Edge Placement::of(Edge edge) const {
  match(
      edge, [](Opening) {}, [&](Wall& wall) { wall.one_way = of(wall.one_way); },
      [&](Gate& gate) { gate.free_way = of(gate.free_way); },
      [&](Door& door) {
        door.one_way = of(door.one_way);
        if (auto* lock = std::get_if<Locked>(&door.state)) lock->free_way = of(lock->free_way);
      });
  return edge;
}

Puzzle Placement::of(Puzzle puzzle) const {
  const auto place = [&](auto& some) { some = of(some); };
  place(puzzle.area);
  place(puzzle.entrance);
  place(puzzle.goal);
  place(puzzle.exit);
  if (puzzle.lamp) place(*puzzle.lamp);
  if (puzzle.sentinel) place(*puzzle.sentinel);
  std::ranges::for_each(puzzle.railings, place);
  std::ranges::for_each(puzzle.gates, place, &PuzzleGate::edge);
  std::ranges::for_each(puzzle.receivers, place, &BeamReceiver::edge);
  std::ranges::for_each(puzzle.rough, place);
  for (PuzzlePart& part : puzzle.parts) {
    place(part.cell);
    place(part.side);
    if (part.kind == PuzzlePartKind::mirror && turning.swaps_axes() != turning.is_mirrored)
      part.starts_on = !part.starts_on;
  }
  return puzzle;
}

Area overlap_of(Area one, Area other) {
  if (!one.overlaps(other)) return {};
  const Cell corner{std::max(one.x, other.x), std::max(one.y, other.y)};
  return {corner.x, corner.y, std::min(one.x + one.width, other.x + other.width) - corner.x,
          std::min(one.y + one.height, other.y + other.height) - corner.y};
}

}  // namespace delvewick::designer
