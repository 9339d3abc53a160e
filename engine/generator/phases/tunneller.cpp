#include "engine/generator/phases/tunneller.h"

#include <algorithm>

namespace delvewick::generator {
namespace {

constexpr int old_step_cost = 4;
constexpr int new_step_cost = 9;
// Costs more than three steps along old corridor, so that a new link never makes an open 2x2 square.
constexpr int breakthrough_cost = 16;
// Overestimates on purpose: the search becomes greedy and quick, and corridors need not be the shortest.
constexpr int estimate_per_step = 12;
constexpr std::array<int, most_room_doors> new_door_costs{0, 10, 70, 150};
constexpr int hardness_patch = 3;
constexpr int work_of_a_search_step = 12;

int steps_to(const Area& box, Cell cell) {
  return std::max({box.x - cell.x, 0, cell.x - (box.x + box.width - 1)}) +
         std::max({box.y - cell.y, 0, cell.y - (box.y + box.height - 1)});
}

}  // namespace

Tunneller::Tunneller(Draft& draft, const LevelSpec& spec, Random& random)
    : draft_{draft},
      bounds_{spec.bounds()},
      turn_cost_{std::max(0, spec.preset.straightness - 40) / 4},
      straight_cost_{std::max(0, 40 - spec.preset.straightness) / 4},
      hug_cost_{std::max(-3, (45 - spec.preset.abutting) / 3)},
      hardness_{draft.cell_infos.width(), draft.cell_infos.height()},
      marks_{draft.cell_infos.width(), draft.cell_infos.height()} {
  for (int y = 0; y < hardness_.height(); y += hardness_patch) {
    for (int x = 0; x < hardness_.width(); x += hardness_patch) {
      std::uint64_t grain = random.bits();
      const int patch = random.chance(35) ? 12 : 0;
      for (const Cell cell : Area{x, y, hardness_patch, hardness_patch}) {
        const int hardness = (patch + static_cast<int>(grain & 7)) * spec.preset.winding / 100;
        if (hardness_.contains(cell)) hardness_[cell] = static_cast<std::uint8_t>(hardness);
        grain >>= 3;
      }
    }
  }
}

std::optional<int> Tunneller::door_cost(EdgeId doorway) const {
  const CellInfo& info = draft_[doorway.cell];
  if (info.links.has(doorway.side)) return 0;
  if (!can_open(draft_, doorway)) return std::nullopt;
  const Site& site = draft_.sites[info.site];
  if (site.hall && !site.hall->is_arrival) {
    // A hall gets its front door before any other.
    const EdgeId front = site.hall->front_door();
    if (doorway != front && !draft_[front.cell].links.has(front.side)) return std::nullopt;
  }
  const bool in_a_nook = !draft_.is_floor(doorway.cell + left_of(doorway.side)) ||
                         !draft_.is_floor(doorway.cell + right_of(doorway.side));
  // A second door beside the first would make the room look like part of the corridor.
  int crowding = 0;
  for (const int offset : {-3, -2, 2, 3}) {
    const Cell along = offset_of(right_of(doorway.side));
    const Cell other = doorway.cell + Cell{along.x * offset, along.y * offset};
    if (site.box.contains(other) && draft_[other].links.has(doorway.side)) crowding = 40;
  }
  return new_door_costs[site.doors] + 2 * hardness_[doorway.cell] + (in_a_nook ? 12 : 0) + crowding;
}

int Tunneller::step_cost(EdgeId step, Direction entered_by) const {
  if (draft_[step.cell].links.has(step.side)) return old_step_cost;
  const Cell next = step.cell + step.side;
  const CellInfo& info = draft_[next];
  if (info.ground != Ground::rock) return breakthrough_cost;
  return new_step_cost + hardness_[next] + (info.beside_floor ? hug_cost_ : 0) +
         (step.side == entered_by ? straight_cost_ : turn_cost_);
}

void Tunneller::offer(EdgeId step, int cost, int to) {
  const Cell next = step.cell + step.side;
  SearchNode& mark = marks_[next];
  if (draft_[next].site == to) {
    const auto door = door_cost({next, opposite(step.side)});
    if (!door) return;
    cost += *door;
  }
  if (mark.search == searches_ && mark.cost <= cost) return;
  mark = {searches_, cost, step.side};
  frontier_.push(next, cost + estimate_per_step * steps_to(draft_.sites[to].box, next));
}

// The generator's hottest loop, in which the calls cost more than their work.
[[gnu::flatten]] std::optional<Cell> Tunneller::search(int from, int to, StartDoor start) {
  const auto can_enter = [&](Cell cell) {
    return bounds_.contains(cell) && draft_[cell].reserve != Reserve::basin &&
           (draft_[cell].site == no_site || draft_[cell].site == to);
  };
  const auto is_settled = [&](Cell cell) { return marks_[cell].search == searches_ && marks_[cell].settled; };
  // A search for a site that can take no door would visit the whole grid.
  const auto is_usable = [&](EdgeId doorway) { return door_cost(doorway).has_value(); };
  if (std::ranges::none_of(draft_.sites[to].doorways, is_usable)) return std::nullopt;
  ++searches_;
  frontier_.clear();
  for (const EdgeId doorway : draft_.sites[from].doorways) {
    if (!can_enter(doorway.cell + doorway.side)) continue;
    if (start == StartDoor::new_door && draft_[doorway.cell].links.has(doorway.side)) continue;
    if (const auto cost = door_cost(doorway)) offer(doorway, *cost + step_cost(doorway, doorway.side), to);
  }
  while (const std::optional<Cell> next = frontier_.pop()) {
    const Cell cell = *next;
    draft_.work += work_of_a_search_step;
    SearchNode& mark = marks_[cell];
    if (std::exchange(mark.settled, true)) continue;
    if (draft_[cell].site == to) return cell;
    for (const Direction side : directions) {
      if (!can_enter(cell + side) || is_settled(cell + side)) continue;
      offer({cell, side}, mark.cost + step_cost({cell, side}, mark.entered_by), to);
    }
  }
  return std::nullopt;
}

bool Tunneller::join(int from, int to, StartDoor start, int most_cells) {
  const std::optional<Cell> end = search(from, to, start);
  if (!end) return false;
  const auto step_back = [&](Cell cell) { return EdgeId{cell, opposite(marks_[cell].entered_by)}; };
  const auto before = [&](Cell cell) { return cell + step_back(cell).side; };

  int new_cells = 0;
  for (Cell cell = *end; draft_[cell].site != from; cell = before(cell))
    new_cells += draft_.is_floor(cell) ? 0 : 1;
  if (new_cells > most_cells) return false;
  cells_ += new_cells;
  for (Cell cell = *end; draft_[cell].site != from; cell = before(cell)) {
    if (!draft_.is_floor(before(cell))) dig(draft_, before(cell), Ground::corridor);
    if (!draft_[cell].links.has(step_back(cell).side)) ++links_;
    link(draft_, step_back(cell));
  }
  return true;
}

}  // namespace delvewick::generator
