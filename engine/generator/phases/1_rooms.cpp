// Phase 1: rooms and maze sections get their sizes, places and outlines.
#include <algorithm>
#include <ranges>

#include "engine/generator/phases/hall_sites.h"
#include "engine/generator/phases/mazes.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/plan_deal.h"
#include "engine/generator/phases/puzzle_rooms.h"
#include "engine/generator/phases/room_shapes.h"
#include "engine/generator/phases/room_sizes.h"
#include "engine/generator/spawning.h"

namespace delvewick::generator {
namespace {

constexpr Anchor central_anchor{1, 1};
constexpr int rooms_of_a_usual_level = 9;
/// For the stairs, a teleporter and its switch.
constexpr int least_area_for_the_goal = 12;
constexpr int least_area_for_a_den = 12;

struct SitePlacer {
  const Draft& draft;
  const LevelSpec& spec;
  Random& random;
  Area bounds = spec.bounds();

  bool is_clear(const Area& box, int gap) const {
    draft.work += 1 + std::ssize(draft.sites) / 20;
    const Area around = box.grown(gap);
    // The same as `overlaps`, but with one branch for each site instead of four.
    const auto is_in_the_way = [&](const Site& site) {
      const Area& other = site.box;
      return std::max({other.x - around.x - around.width, around.x - other.x - other.width,
                       other.y - around.y - around.height, around.y - other.y - other.height}) < 0;
    };
    return bounds.contains({box.x, box.y}) &&
           bounds.contains({box.x + box.width - 1, box.y + box.height - 1}) &&
           std::ranges::none_of(draft.sites, is_in_the_way) &&
           std::ranges::none_of(draft.kept_clear, [&](const Area& area) { return area.overlaps(box); });
  }

  std::optional<Area> at_anchor(Anchor anchor, int width, int height) const {
    const auto along = [&](int third, int slack) {
      const int nudge = random.below(2);
      return std::clamp(slack * third / 2 + (third == 2 ? -nudge : nudge), 0, std::max(slack, 0));
    };
    const int x = bounds.x + along(anchor.x, bounds.width - width);
    const Area box{x, bounds.y + along(anchor.y, bounds.height - height), width, height};
    return is_clear(box, 1) ? std::optional{box} : std::nullopt;
  }

  /// A position that shares a wall with an existing site.
  std::optional<Area> abutting(int width, int height) const {
    for (int tries = 0; tries < 12 && !draft.sites.empty(); ++tries) {
      const Area host = random.pick(draft.sites).box;
      const Direction side = random.pick(directions);
      Area box{host.x - width, host.y - height, width, height};
      if (side == Direction::east) box.x = host.x + host.width;
      if (side == Direction::south) box.y = host.y + host.height;
      if (runs_east_west(side)) box.y += random.between(2, host.height + height - 2);
      if (!runs_east_west(side)) box.x += random.between(2, host.width + width - 2);
      if (is_clear(box, 0)) return box;
    }
    return std::nullopt;
  }

  int distance_to_others(const Area& box) const {
    int nearest = bounds.width + bounds.height;
    for (const Site& site : draft.sites)
      nearest = std::min(nearest, manhattan_distance(site.box.centre(), box.centre()));
    return nearest;
  }

  /// The best of a few random positions: the farthest from other sites, so that it fills the gaps between
  /// rooms.
  std::optional<Area> between(int width, int height) const {
    const Area corners{bounds.x, bounds.y, bounds.width - width + 1, bounds.height - height + 1};
    if (corners.width < 1 || corners.height < 1) return std::nullopt;
    std::optional<Area> best;
    for (int tries = 0, found = 0; tries < 80 && found < 3; ++tries) {
      const int x = corners.x + random.below(corners.width);
      const Area box{x, corners.y + random.below(corners.height), width, height};
      if (!is_clear(box, 1)) continue;
      ++found;
      if (!best || distance_to_others(box) > distance_to_others(*best)) best = box;
    }
    if (best) return best;
    for (const Cell corner : corners) {
      if (const Area box{corner.x, corner.y, width, height}; is_clear(box, 1)) return box;
    }
    return std::nullopt;
  }

  /// The clear position that is nearest to `centre`, with `gap` cells of rock round it.
  std::optional<Area> nearest_to(Cell centre, int width, int height, int gap) const {
    const Area inner = bounds.grown(1 - gap);
    std::optional<Area> best;
    const auto distance = [&](const Area& box) { return manhattan_distance(box.centre(), centre); };
    for (const Cell corner : Area{inner.x, inner.y, inner.width - width + 1, inner.height - height + 1}) {
      const Area box{corner.x, corner.y, width, height};
      if ((!best || distance(box) < distance(*best)) && is_clear(box, gap)) best = box;
    }
    return best;
  }

  std::optional<Area> anywhere(int width, int height) const {
    const auto box = random.chance(spec.preset.abutting / 2) ? abutting(width, height) : std::nullopt;
    return box ? box : between(width, height);
  }

  /// A vault has few doorways, so it needs a place where they do not all face the border or another room.
  std::optional<Area> anywhere_for(const RoomRequest& order) const {
    if (order.is_plain()) return anywhere(order.width, order.height);
    std::optional<Area> box;
    for (int tries = 0; tries < 4 && (box = between(order.width, order.height)) && order.vault; ++tries) {
      const auto opens_on_rock = [&](EdgeId doorway) {
        return is_diggable(draft, bounds, doorway.cell + Cell{box->x, box->y} + doorway.side);
      };
      if (std::ranges::any_of(order.vault->doorways, opens_on_rock)) break;
    }
    return box;
  }
};

void note_doorway(Draft& draft, Site& site, EdgeId doorway) {
  const Cell outside = doorway.cell + doorway.side;
  if (!draft.cell_infos.contains(outside)) return;
  if (site.hall) {
    const auto is_basin = [&](Cell cell) {
      return draft.cell_infos.contains(cell) && draft[cell].reserve == Reserve::basin;
    };
    // A door needs rock for its jambs.
    if (is_basin(outside) || is_basin(outside + left_of(doorway.side)) ||
        is_basin(outside + right_of(doorway.side)))
      return;
    if (site.hall->is_arrival && doorway == site.hall->front_door()) return;
  }
  site.doorways.push_back(doorway);
  draft[doorway.cell].doorways.add(doorway.side);
}

void note_doorways(Draft& draft, Site& site) {
  const Area& box = site.box;
  const auto note = [&](Cell cell, Direction side) {
    if (draft.is_floor(cell)) note_doorway(draft, site, {cell, side});
  };
  site.doorways.reserve(2 * (box.width + box.height));
  for (int x = box.x + 1; x < box.x + box.width - 1; ++x) {
    note({x, box.y}, Direction::north);
    note({x, box.y + box.height - 1}, Direction::south);
  }
  for (int y = box.y + 1; y < box.y + box.height - 1; ++y) {
    note({box.x, y}, Direction::west);
    note({box.x + box.width - 1, y}, Direction::east);
  }
}

Site& claim_site(Draft& draft, const Area& box) {
  for (const Cell cell : box) draft[cell].site = static_cast<std::int16_t>(draft.sites.size());
  return draft.sites.emplace_back(Site{box});
}

/// Finds single cells and pairs of rock that have floor all round.
void note_columns(Draft& draft, Site& site) {
  const Area inner = site.box.grown(-1);
  const auto floors_beside = [&](Cell cell) {
    return std::ranges::count_if(directions, [&](Direction side) { return draft.is_floor(cell + side); });
  };
  for (const Cell cell : inner) {
    if (draft.is_floor(cell) || floors_beside(cell) < 3) continue;
    const bool stands_free = std::ranges::all_of(directions, [&](Direction side) {
      return draft.is_floor(cell + side) || (inner.contains(cell + side) && floors_beside(cell + side) == 3);
    });
    if (!stands_free) continue;
    site.columns.push_back(cell);
    keep_walls_bare(draft, cell);
  }
}

void carve_room(Draft& draft, const Area& box, RoomRequest order, const Preset& preset, Random& random) {
  Site& site = claim_site(draft, box);
  draft.level.rooms.push_back(box);
  draft.work += 6 * box.size();
  site.vault = std::move(order.vault);
  const Cell corner{box.x, box.y};
  const Grid<bool> shape = site.vault || order.hall
                               ? std::move(order.floor)
                               : shape_room(box.width, box.height, order.aisle, preset, random);
  for (const Cell cell : box) {
    if (!(site.vault ? site.vault->maze.is_floor(cell - corner) : shape[cell - corner])) continue;
    dig(draft, cell, Ground::room);
    draft[cell].taken = order.is_den || (site.vault && site.vault->marks[cell - corner] != '.');
    for (const Direction side : {Direction::north, Direction::west}) {
      if (box.contains(cell + side) && draft.is_floor(cell + side)) link(draft, {cell, side});
    }
  }
  site.is_den = order.is_den;
  if (order.hall) {
    site.hall = order.hall;
    site.hall->axis.origin = site.hall->axis.origin + corner;
    if (site.hall->is_arrival) draft.arrival_site = draft[corner].site;
    reserve_hall(draft, site);
  }
  if (!site.vault) {
    note_columns(draft, site);
    note_doorways(draft, site);
    return;
  }
  for (const Cell cell : box) {
    if (is_dressing_mark(site.vault->marks[cell - corner])) keep_walls_bare(draft, cell);
  }
  for (const EdgeId doorway : site.vault->doorways)
    note_doorway(draft, site, {doorway.cell + corner, doorway.side});
  for (const EdgeId doorway : site.doorways) {
    const RoomAxis out{doorway.cell, doorway.side};
    if (!site.hall) draft.kept_clear.push_back(out.area({1, 1}, {-1, 1}));
  }
}

bool carve_puzzle_room(Draft& draft, const LevelSpec& spec, const Area& box, const Puzzle& puzzle) {
  claim_site(draft, box);
  draft.level.rooms.push_back(box);
  for (const Cell cell : box) {
    dig(draft, cell, Ground::room);
    for (const Direction side : {Direction::north, Direction::west}) {
      if (box.contains(cell + side)) link(draft, {cell, side});
    }
  }
  return settle_puzzle(draft, spec, puzzle);
}

void carve_maze(Draft& draft, const Area& box, Random& random) {
  Site& site = claim_site(draft, box);
  site.is_maze = true;
  for (const Cell cell : box) dig(draft, cell, Ground::maze);
  link_maze_passages(draft, box, random);
  note_doorways(draft, site);
}

/// The anchors, to be taken from the back: `first`, then the rest.
std::vector<Anchor> shuffled_anchors(Anchor first, Random& random) {
  std::vector<Anchor> anchors;
  for (const Anchor anchor : Area{0, 0, 3, 3}) anchors.push_back(anchor);
  random.shuffle(anchors);
  std::iter_swap(std::ranges::find(anchors, first), anchors.end() - 1);
  return anchors;
}

std::optional<Area> find_place(const SitePlacer& site_placer, std::vector<Anchor>& anchors,
                               RoomRequest& order, bool anchored) {
  while (anchored && !anchors.empty()) {
    const auto box = site_placer.at_anchor(anchors.back(), order.width, order.height);
    anchors.pop_back();
    if (box) return box;
  }
  if (const auto box = site_placer.anywhere_for(order)) return box;
  if (order.puzzle != nullptr || order.is_den || (order.size == RoomSize::large && order.vault))
    return std::nullopt;
  order = smallest_room(site_placer.spec.preset,
                        order.size == RoomSize::large ? RoomSize::large : RoomSize::small);
  return site_placer.anywhere(order.width, order.height);
}

/// Puts the room that holds the way down first. False if none can.
bool choose_goal_room(Draft& draft, const LevelSpec& spec, std::vector<RoomRequest>& orders, Random& random) {
  draft.has_central_stairs = random.chance(spec.preset.central_stairs);
  draft.goal_site = 0;
  if (orders.front().vault && !orders.front().vault->lair.empty()) return true;
  // Any plain room of some size may be the central one, but on a cramped grid only the middle can hold the
  // largest.
  const bool may_be_lesser = draft.has_central_stairs && draft.attempt < tries_with_halls;
  const auto first = orders.begin() + (may_be_lesser ? random.below(3) : 0);
  auto chosen = std::ranges::find_if(first, orders.end(), &RoomRequest::is_plain);
  if (chosen == orders.end()) chosen = std::ranges::find_if(orders, &RoomRequest::is_plain);
  if (chosen == orders.end()) return false;
  // Ordinary stairs take the smallest that will do, which leaves the larger ones to be halls.
  for (auto order = chosen; order != orders.end() && !draft.has_central_stairs && !spec.has_goal(); ++order) {
    if (order->is_plain() && order->area() >= least_area_for_the_goal &&
        std::min(order->width, order->height) >= 3)
      chosen = order;
  }
  std::rotate(orders.begin(), chosen, chosen + 1);
  return true;
}

/// Sets aside the largest plain room but the goal's, so long as one is left to arrive in.
void choose_den(std::vector<RoomRequest>& orders, const Preset& preset) {
  const std::span<RoomRequest> others = std::span{orders}.subspan(1);
  if (std::ranges::count_if(others, &RoomRequest::is_plain) < 2) return;
  RoomRequest& den = *std::ranges::max_element(
      others, {}, [](const RoomRequest& order) { return order.is_plain() ? order.area() : 0; });
  if (std::min(den.width, den.height) < 3 || den.area() < least_area_for_a_den)
    den = smallest_room(preset, RoomSize::medium);
  den.is_den = true;
  // It must be possible to walk round the middle.
  den.aisle = {den.width / 2 - 1, den.height / 2 - 1, 3, 3};
}

/// The plain room of middling size that is nearest to a square, and the rooms to put round it. False if there
/// is none.
bool choose_hub(std::vector<RoomRequest>& orders) {
  const auto merit = [](const RoomRequest& order) {
    const int shorter = std::min(order.width, order.height);
    return order.is_plain() && !order.hall && shorter >= 3
               ? 100 + 8 * std::min(shorter, 5) - std::min(order.area(), 200) / 4
               : 0;
  };
  const auto best = std::ranges::max_element(orders.begin() + 1, orders.end(), {}, merit);
  if (best == orders.end() || merit(*best) == 0) return false;
  best->is_hub = true;
  // The rooms are in order of size, more or less.
  int wings = 0;
  for (RoomRequest& order : std::views::reverse(std::span{orders}.subspan(1))) {
    order.is_wing = !order.is_hub && !order.is_den && !order.hall && (order.puzzle != nullptr || wings++ < 2);
  }
  return true;
}

int halls_wanted(const Draft& draft, const LevelSpec& spec, int rooms) {
  if (draft.attempt >= tries_with_halls) return 0;
  const int levels = std::max(1, rooms / rooms_of_a_usual_level);
  // A hub and its wings need the space, and doors on any side.
  if (draft.attempt >= tries_with_halls / 2 || draft.plan.lock_pattern == Pattern::hub) return levels;
  return spec.layout().halls * levels;
}

/// After the goal's room comes the arrival, which must have its corner. A hub, large rooms and halls follow,
/// while there is still space for them.
void sort_for_placing(std::vector<RoomRequest>& orders) {
  std::ranges::stable_sort(std::span{orders}.subspan(1), {}, [](const RoomRequest& order) {
    const bool is_arrival = order.hall && order.hall->is_arrival;
    return std::tuple{!is_arrival, !order.is_hub, order.size != RoomSize::large, !order.hall, -order.area()};
  });
}

/// The goal's room takes the home corner, and the arrival will stand next to it. For a glimpse the two are
/// abreast. Otherwise it is set back, so that the passage between them bends.
std::optional<Area> place_beside_arrival(Draft& draft, const LevelSpec& spec, RoomRequest& goal,
                                         Direction ahead, Anchor home, Random& random) {
  const Area bounds = spec.bounds();
  const Area corner{bounds.x + (bounds.width - goal.width) * home.x / 2,
                    bounds.y + (bounds.height - goal.height) * home.y / 2, goal.width, goal.height};
  const Cell step = offset_of(ahead);
  if (draft.plan.has_glimpse) {
    goal.aisle = runs_east_west(ahead) ? Area{step.x > 0 ? 1 : goal.width - 2, 0, 1, goal.height}
                                       : Area{0, step.y > 0 ? 1 : goal.height - 2, goal.width, 1};
  }
  const int set_back = draft.plan.has_glimpse ? 0 : random.between(2, 4);
  const Area box{corner.x + step.x * set_back, corner.y + step.y * set_back, goal.width, goal.height};
  if (!bounds.contains({box.x, box.y}) || !bounds.contains({box.x + box.width - 1, box.y + box.height - 1}))
    return std::nullopt;
  if (set_back > 0) draft.kept_clear.push_back(corner);
  // Its other door has to be at the back.
  draft.kept_clear.push_back({box.x + step.x, box.y + step.y, box.width, box.height});
  return box;
}

Verdict carve_order(Draft& draft, const LevelSpec& spec, RoomRequest& order, std::optional<Area> box,
                    Random& random) {
  if (order.puzzle != nullptr) {
    if (box && carve_puzzle_room(draft, spec, *box, *order.puzzle)) return std::nullopt;
    return Rejection{"puzzles",
                     fmt::format("there is no place for a puzzle room of {}x{}", order.width, order.height)};
  }
  if (!box) {
    return Rejection{order.size == RoomSize::large ? "large_rooms" : "rooms",
                     fmt::format("there is no place for a room of {}x{}", order.width, order.height)};
  }
  carve_room(draft, *box, std::move(order), spec.preset, random);
  return std::nullopt;
}

Verdict carve_rooms(const SitePlacer& site_placer, Draft& draft, std::vector<RoomRequest>& orders,
                    Anchor home) {
  const LevelSpec& spec = site_placer.spec;
  Random& random = site_placer.random;
  const Anchor far_anchor = draft.has_central_stairs ? central_anchor : Anchor{2, 2} - home;
  std::vector<Anchor> anchors = shuffled_anchors(far_anchor, random);
  for (RoomRequest& order : orders) {
    std::optional<Area> box;
    if (draft.sites.empty() && draft.plan.shortcut == ShortcutKind::gate) {
      box = place_beside_arrival(draft, spec, order, orders[1].hall->axis.ahead, home, random);
    } else if (order.hall) {
      std::optional<Anchor> anchor;
      if (draft.sites.empty()) anchor = far_anchor;
      if (order.hall->is_arrival) anchor = home;
      box = find_hall_place(draft, spec, order, home, anchor, random);
      if (!box && order.hall->is_arrival) return Rejection{"rooms", "there is no place for a hall"};
      if (!box) order.hall.reset();
    }
    if (order.is_hub) {
      draft.plan.hub = static_cast<int>(draft.sites.size());
      box = site_placer.nearest_to(spec.bounds().centre(), order.width, order.height, 2);
      if (!box) return Rejection{"rooms", "there is no place for a hub"};
    } else if (order.is_wing) {
      box = site_placer.nearest_to(draft.sites[draft.plan.hub].box.centre(), order.width, order.height, 1);
    }
    const bool anchored = order.size == RoomSize::large || draft.sites.size() < 2;
    if (!box) box = find_place(site_placer, anchors, order, anchored);
    if (Verdict rejection = carve_order(draft, spec, order, box, random)) return rejection;
  }
  return std::nullopt;
}

}  // namespace

Verdict place_rooms(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  std::vector<RoomRequest> orders = request_rooms(spec, draft.attempt, random);
  if (std::ssize(orders) > preset.rooms.high && !spec.puzzles.empty())
    return Rejection{"puzzles", "its rooms are more than 'rooms' allows"};
  if (!choose_goal_room(draft, spec, orders, random))
    return Rejection{"vaults", "no plain room is left for the down stairs"};
  draft.plan = deal_floor_plan(draft, spec);
  if (draft.attempt < tries_with_halls && stalker_at(spec.tables, draft.level.seed, spec.depth) != nullptr)
    choose_den(orders, preset);
  const int count = halls_wanted(draft, spec, static_cast<int>(orders.size()));
  const HallsPlanned halls = plan_halls(orders, spec, count, random);
  if (halls.floor_freed > 0) spend_more(orders, halls.floor_freed, spec, random);
  if (draft.plan.lock_pattern == Pattern::hub && !choose_hub(orders))
    return Rejection{"rooms", "no room can be a hub"};
  sort_for_placing(orders);
  const bool has_arrival_hall = orders.size() > 1 && orders[1].hall && orders[1].hall->is_arrival;
  if (draft.plan.shortcut == ShortcutKind::gate && !has_arrival_hall) {
    draft.plan.shortcut = ShortcutKind::teleporter;
    draft.plan.has_glimpse = false;
  }

  draft.sites.reserve(orders.size() + preset.mazes.high);
  const SitePlacer site_placer{draft, spec, random};
  if (Verdict rejection = carve_rooms(site_placer, draft, orders, halls.home)) return rejection;

  for (int mazes = roll(random, preset.mazes); mazes > 0; --mazes) {
    const int width = roll(random, preset.maze_side);
    const int height = roll(random, preset.maze_side);
    // Corridors and closets still need their share of the floor.
    if (draft.floor + width * height > spec.most_floor() * 3 / 4) continue;
    if (const auto box = site_placer.anywhere(width, height)) carve_maze(draft, *box, random);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
