#include "engine/generator/phases/dens.h"

#include <algorithm>

#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {
namespace {

constexpr int smallest_den = 12;
/// A larger room is no better.
constexpr int roomy_den = 36;

// The eight cells round it are a ring of open floor, so whatever stands on it cuts off nothing.
bool has_way_round(const Draft& draft, const Area& box, Cell cell) {
  return box.grown(-1).contains(cell) && std::ranges::all_of(directions, [&](Direction way) {
           const Sides ring = draft[cell + way].links;
           return draft[cell].links.has(way) && ring.has(left_of(way)) && ring.has(right_of(way));
         });
}

// The party must not arrive in a den, be blind in one, or have business there that takes time.
bool is_plain_room(const Draft& draft, int site) {
  const Site& room = draft.sites[site];
  if (room.is_maze || !room.is_plain() || room.box.size() < smallest_den || draft.goal_site == site ||
      room.box.contains(draft.start) || room.box.contains(draft.goal))
    return false;
  const auto is_in_the_way = [&](const Feature& feature) {
    return room.box.contains(feature.cell) &&
           is<StairsDown, Teleporter, Trader, Waystone, Darkness, Spinner>(feature.kind);
  };
  return std::ranges::none_of(draft.level.features, is_in_the_way) &&
         std::ranges::none_of(draft.level.triggers,
                              [&](const Trigger& trigger) { return room.box.contains(trigger.cell); });
}

std::optional<Cell> post_in(const Draft& draft, const Area& box) {
  std::optional<Cell> post;
  for (const Cell cell : box) {
    if (draft[cell].taken || !has_way_round(draft, box, cell)) continue;
    if (!post || manhattan_distance(cell, box.centre()) < manhattan_distance(*post, box.centre()))
      post = cell;
  }
  return post;
}

std::optional<Cell> snare_in(const Draft& draft, const Den& den, Random& random) {
  std::vector<Cell> cells;
  int best = 0;
  for (const Cell cell : den.area) {
    const CellInfo& info = draft[cell];
    if (info.taken || info.is_threshold || info.links.count() < 3 || cell == den.post) continue;
    const int worth =
        (has_way_round(draft, den.area, cell) ? 3 : 1) + (manhattan_distance(cell, den.post) > 1 ? 1 : 0);
    if (worth > best) cells.clear();
    best = std::max(best, worth);
    if (worth == best) cells.push_back(cell);
  }
  return cells.empty() ? std::nullopt : std::optional{random.pick(cells)};
}

}  // namespace

std::optional<Den> make_den(Draft& draft, const LevelSpec& spec, Random& random) {
  for (const Cell cell : draft.room_cells) {
    if (draft.sites[draft[cell].site].is_den) draft[cell].taken = !draft.level.features.at(cell).empty();
  }
  std::optional<Den> den;
  int best = 0;
  for (int site = 0; site < std::ssize(draft.sites); ++site) {
    const Site& room = draft.sites[site];
    // One that is on the way to somewhere is worth most.
    const int worth = std::min(room.box.size(), roomy_den) + (room.doors > 1 ? smallest_den : 0) +
                      (room.is_den ? roomy_den : 0);
    if (worth <= best || !is_plain_room(draft, site)) continue;
    if (const std::optional<Cell> post = post_in(draft, room.box)) {
      den = Den{room.box, *post};
      best = worth;
    }
  }
  if (!den) return std::nullopt;
  const std::optional<Cell> snare = snare_in(draft, *den, random);
  if (!snare) return std::nullopt;
  // There must be room to dodge.
  for (const Cell cell : den->area) {
    if (!draft[cell].taken || draft.level.features.find<Hazard>(cell) == nullptr) continue;
    draft.level.features.remove<Hazard>(cell);
    std::erase_if(draft.level.lights, [&](const Light& glow) { return glow.cell == cell; });
  }
  place(draft, *snare, Trap{TrapType::bear});
  LootPlacer{spec}.place_chest(draft, den->post, LootPlacer::Worth::hard_won, random);
  return den;
}

}  // namespace delvewick::generator
