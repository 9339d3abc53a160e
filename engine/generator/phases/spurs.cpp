#include "engine/generator/phases/spurs.h"

#include <algorithm>

namespace delvewick::generator {
namespace {

constexpr int tries_for_a_spur = 80;
/// After this many tries, a spur may touch other floor even if the preset prefers it not to.
constexpr int strict_tries = 40;
constexpr int work_of_a_spur_try = 8;

std::optional<EdgeId> pick_mouth(const Draft& draft, SpurKind kind, Random& random) {
  if (draft.passage_cells.empty() || random.chance(kind == SpurKind::closet ? 60 : 15)) {
    const Site& site = random.pick(draft.sites);
    const bool has_doors_enough = site.doors >= 2 && !random.chance(8);
    if (site.doorways.empty() || has_doors_enough) return std::nullopt;
    return random.pick(site.doorways);
  }
  const Cell cell = random.pick(draft.passage_cells);
  return EdgeId{cell, random.pick(directions)};
}

std::vector<Cell> trace_spur(const Draft& draft, const LevelSpec& spec, EdgeId mouth, int length,
                             bool keep_apart, Random& random) {
  std::vector<Cell> cells;
  const auto can_take = [&](Cell cell) {
    return is_diggable(draft, spec.bounds(), cell) && !(keep_apart && draft[cell].beside_floor) &&
           std::none_of(cells.begin(), cells.end() - 1,
                        [&](Cell earlier) { return manhattan_distance(earlier, cell) <= 1; });
  };
  cells.push_back(mouth.cell + mouth.side);
  for (Direction heading = mouth.side; std::ssize(cells) < length;) {
    const Direction bend = random.chance(50) ? left_of(heading) : right_of(heading);
    std::array choices{heading, bend, opposite(bend)};
    if (!random.chance(30 + spec.preset.straightness * 6 / 10)) std::swap(choices[0], choices[1]);
    const std::span<const Direction> ways{choices};
    const auto way = std::ranges::find_if(ways, [&](Direction to) { return can_take(cells.back() + to); });
    if (way == ways.end()) break;
    heading = *way;
    cells.push_back(cells.back() + heading);
  }
  return cells;
}

void carve_spur(Draft& draft, Spur spur) {
  const bool is_open = spur.kind == SpurKind::passage || spur.kind == SpurKind::trap_run;
  const std::int16_t sector = spur.kind == SpurKind::island ? static_cast<std::int16_t>(draft.plan.root)
                                                            : draft[spur.mouth.cell].sector;
  for (std::size_t index = 0; index < spur.cells.size(); ++index) {
    const Cell cell = spur.cells[index];
    dig(draft, cell, is_open ? Ground::spur : Ground::closet);
    draft[cell].sector = sector;
    draft[cell].taken = spur.kind != SpurKind::passage;
    for (const Direction side : directions) {
      if (index > 0 && cell + side == spur.cells[index - 1]) link(draft, {cell, side});
    }
  }
  if (spur.kind != SpurKind::island) link(draft, spur.mouth);
  draft.spurs.push_back(std::move(spur));
}

}  // namespace

bool dig_spur(Draft& draft, const LevelSpec& spec, SpurKind kind, IntRange length, Random& random) {
  const int wanted = std::min(roll(random, length), spec.most_floor() - draft.floor);
  for (int tries = 0; tries < tries_for_a_spur && wanted >= length.low; ++tries) {
    draft.work += work_of_a_spur_try;
    const std::optional<EdgeId> mouth = pick_mouth(draft, kind, random);
    if (!mouth || !is_diggable(draft, spec.bounds(), mouth->cell + mouth->side) || !can_open(draft, *mouth))
      continue;
    const bool keep_apart = tries < strict_tries && !random.chance(spec.preset.abutting * 3 / 2);
    const Cell first = mouth->cell + mouth->side;
    const bool is_hemmed_in = draft.is_floor(first + left_of(mouth->side)) ||
                              draft.is_floor(first + right_of(mouth->side)) ||
                              draft.is_floor(first + mouth->side);
    if (keep_apart && is_hemmed_in) continue;
    std::vector<Cell> cells = trace_spur(draft, spec, *mouth, wanted, keep_apart, random);
    if (std::ssize(cells) < length.low) continue;
    carve_spur(draft, {kind, *mouth, std::move(cells)});
    return true;
  }
  return false;
}

bool dig_island(Draft& draft, const LevelSpec& spec, Random& random) {
  const Area bounds = spec.bounds();
  for (int tries = 0; tries < tries_for_a_spur && draft.floor + 3 <= spec.most_floor(); ++tries) {
    const int x = bounds.x + random.below(bounds.width);
    const Cell middle{x, bounds.y + random.below(bounds.height)};
    const Direction along = random.pick(directions);
    const std::array cells{middle + along, middle, middle + opposite(along)};
    const auto is_remote = [&](Cell cell) {
      return is_diggable(draft, bounds, cell) && !draft[cell].beside_floor;
    };
    if (!std::ranges::all_of(cells, is_remote)) continue;
    carve_spur(draft, {SpurKind::island, {middle}, {cells.begin(), cells.end()}});
    return true;
  }
  return false;
}

}  // namespace delvewick::generator
