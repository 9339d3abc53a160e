#include "engine/generator/phases/tunneller.h"

#include <algorithm>
#include <utility>

namespace delvewick::generator {
namespace {

constexpr int new_step_cost = 9;
// Overestimates on purpose: the search becomes greedy and quick, and corridors need not be the shortest.
constexpr int estimate_per_step = 17;
constexpr std::array<int, most_room_doors> new_door_costs{0, 14, 70, 130};
/// An end may lie this far short of the place that a search heads for.
constexpr int leeway_of_an_end = 3;
constexpr int hardness_patch = 3;
constexpr int work_of_a_search_step = 12;

int steps_to(const Area& box, Cell cell) {
  return std::max({box.x - cell.x, 0, cell.x - (box.x + box.width - 1)}) +
         std::max({box.y - cell.y, 0, cell.y - (box.y + box.height - 1)});
}

}  // namespace

Tunneller::Tunneller(const Draft& draft, const LevelSpec& spec, Random& random)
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

void Tunneller::offer(const Search& search, EdgeId step, const SearchNode& before) {
  const Cell next = step.cell + step.side;
  if (!bounds_.contains(next)) return;
  SearchNode& mark = marks_[next];
  const bool is_visited = mark.search == searches_;
  if (is_visited && mark.settled) return;
  const CellInfo& info = draft_[next];
  const int steps = before.steps + 1;
  int cost = before.cost;
  int steps_left = 0;
  if (info.ground == Ground::rock) {
    steps_left = steps_to(search.towards, next);
    if (info.site != no_site || info.reserve == Reserve::basin) return;
    if (steps + std::max(0, steps_left - leeway_of_an_end) > search.most_cells) return;
    cost += new_step_cost + hardness_[next] + (info.beside_floor ? hug_cost_ : 0) +
            (step.side == before.entered_by ? straight_cost_ : turn_cost_);
  } else {
    const EdgeId back{next, opposite(step.side)};
    if (info.site == search.from || !can_open(draft_, back) || !search.may_end(next, steps)) return;
    const std::optional<int> door = info.site == no_site ? 0 : door_cost(back);
    if (!door) return;
    cost += *door;
  }
  if (is_visited && mark.cost <= cost) return;
  mark = {searches_, cost, steps, step.side};
  frontier_.push(next, cost + estimate_per_step * steps_left);
}

Tunnel Tunneller::trace_back(int from, Cell end) const {
  Tunnel tunnel;
  tunnel.steps.reserve(marks_[end].steps);
  for (Cell cell = end; draft_[cell].site != from; cell = tunnel.steps.back().cell) {
    const Direction way = marks_[cell].entered_by;
    tunnel.steps.push_back({cell + opposite(way), way});
  }
  std::ranges::reverse(tunnel.steps);
  return tunnel;
}

// The generator's hottest loop, in which the calls cost more than their work.
[[gnu::flatten]] std::optional<Tunnel> Tunneller::find(int from, const Area& towards, int most_cells,
                                                       const EndTest& may_end) {
  const Search search{from, towards, most_cells, may_end};
  ++searches_;
  frontier_.clear();
  for (const EdgeId doorway : draft_.sites[from].doorways) {
    if (const auto cost = door_cost(doorway))
      offer(search, doorway, {.cost = *cost, .entered_by = doorway.side});
  }
  while (const std::optional<Cell> next = frontier_.pop()) {
    const Cell cell = *next;
    draft_.work += work_of_a_search_step;
    SearchNode& mark = marks_[cell];
    if (std::exchange(mark.settled, true)) continue;
    if (draft_[cell].ground != Ground::rock) return trace_back(from, cell);
    for (const Direction side : directions) offer(search, {cell, side}, mark);
  }
  return std::nullopt;
}

void dig_tunnel(Draft& draft, const Tunnel& tunnel, int sector) {
  for (const EdgeId step : tunnel.steps) {
    if (const Cell next = step.cell + step.side; !draft.is_floor(next)) {
      dig(draft, next, Ground::corridor);
      draft[next].sector = static_cast<std::int16_t>(sector);
    }
    link(draft, step);
  }
}

int gap_between(const Area& one, const Area& other) {
  return std::max({one.x - (other.x + other.width - 1), 0, other.x - (one.x + one.width - 1)}) +
         std::max({one.y - (other.y + other.height - 1), 0, other.y - (one.y + one.height - 1)});
}

}  // namespace delvewick::generator
