// Phase 1: rooms and maze sections get their sizes, places and outlines.
#include <algorithm>

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/room_shapes.h"
#include "engine/generator/phases/room_sizes.h"

namespace delvewick::generator {
namespace {

/// A place on a grid of three by three: 0 is against the west or north border, and 1 is the middle.
using Anchor = Cell;
constexpr Anchor central_anchor{1, 1};

struct SitePlacer {
  const Draft& draft;
  const LevelSpec& spec;
  Random& random;
  Area bounds = spec.bounds();

  bool is_clear(const Area& box, int gap) const {
    draft.work += 1 + std::ssize(draft.sites) / 20;
    const Area around = box.grown(gap);
    return bounds.contains({box.x, box.y}) &&
           bounds.contains({box.x + box.width - 1, box.y + box.height - 1}) &&
           std::ranges::none_of(draft.sites, [&](const Site& site) { return site.box.overlaps(around); });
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

  std::optional<Area> anywhere(int width, int height) const {
    const auto box = random.chance(spec.preset.abutting / 2) ? abutting(width, height) : std::nullopt;
    return box ? box : between(width, height);
  }
};

void note_doorway(Draft& draft, Site& site, EdgeId doorway) {
  if (!draft.cell_infos.contains(doorway.cell + doorway.side)) return;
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

void carve_room(Draft& draft, const Area& box, RoomRequest order, const Preset& preset, Random& random) {
  Site& site = claim_site(draft, box);
  draft.level.rooms.push_back(box);
  draft.work += 6 * box.size();
  site.vault = std::move(order.vault);
  const Cell corner{box.x, box.y};
  const Grid<bool> shape = site.vault ? Grid<bool>{} : shape_room(box.width, box.height, preset, random);
  for (const Cell cell : box) {
    if (!(site.vault ? site.vault->maze.is_floor(cell - corner) : shape[cell - corner])) continue;
    dig(draft, cell, Ground::room);
    draft[cell].taken = site.vault && site.vault->marks[cell - corner] != '.';
    for (const Direction side : {Direction::north, Direction::west}) {
      if (box.contains(cell + side) && draft.is_floor(cell + side)) link(draft, {cell, side});
    }
  }
  if (!site.vault) {
    note_doorways(draft, site);
    return;
  }
  for (const EdgeId doorway : site.vault->doorways)
    note_doorway(draft, site, {doorway.cell + corner, doorway.side});
}

void carve_maze(Draft& draft, const Area& box) {
  Site& site = claim_site(draft, box);
  site.is_maze = true;
  for (const Cell cell : box) dig(draft, cell, Ground::maze);
  note_doorways(draft, site);
}

/// The anchors, to be taken from the back: the centre if requested, then a corner, then the rest.
std::vector<Anchor> shuffled_anchors(bool central_first, Random& random) {
  std::vector<Anchor> anchors;
  for (const Anchor anchor : Area{0, 0, 3, 3}) anchors.push_back(anchor);
  random.shuffle(anchors);
  const auto use_first = [&](Anchor anchor) {
    std::iter_swap(std::ranges::find(anchors, anchor), anchors.end() - 1);
  };
  const int x = 2 * random.below(2);
  use_first({x, 2 * random.below(2)});
  if (central_first) {
    std::erase(anchors, central_anchor);
    anchors.push_back(central_anchor);
  }
  return anchors;
}

std::optional<Area> find_place(const SitePlacer& site_placer, std::vector<Anchor>& anchors,
                               RoomRequest& order, bool anchored) {
  while (anchored && !anchors.empty()) {
    const auto box = site_placer.at_anchor(anchors.back(), order.width, order.height);
    anchors.pop_back();
    if (box) return box;
  }
  if (const auto box = site_placer.anywhere(order.width, order.height)) return box;
  if (order.size == RoomSize::large) return std::nullopt;
  order = smallest_room(site_placer.spec.preset, RoomSize::small);
  return site_placer.anywhere(order.width, order.height);
}

}  // namespace

Verdict place_rooms(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  std::vector<RoomRequest> orders = request_rooms(spec, random);
  const bool has_lair = orders.front().vault && !orders.front().vault->lair.empty();
  draft.has_central_stairs = random.chance(preset.central_stairs);
  if (draft.has_central_stairs && !has_lair) {
    // Any plain room of some size may be the central one.
    const auto central = orders.begin() + random.below(3);
    const auto plain =
        std::find_if(central, orders.end(), [](const RoomRequest& order) { return !order.vault; });
    if (plain != orders.end()) std::rotate(orders.begin(), plain, plain + 1);
  }
  if (has_lair || draft.has_central_stairs) draft.goal_site = 0;

  draft.sites.reserve(orders.size() + preset.mazes.high);
  const SitePlacer site_placer{draft, spec, random};
  std::vector<Anchor> anchors = shuffled_anchors(draft.has_central_stairs, random);
  for (RoomRequest& order : orders) {
    const bool anchored = order.size == RoomSize::large || draft.sites.size() < 2;
    const std::optional<Area> box = find_place(site_placer, anchors, order, anchored);
    if (!box) {
      return Rejection{order.size == RoomSize::large ? "large_rooms" : "rooms",
                       fmt::format("there is no place for a room of {}x{}", order.width, order.height)};
    }
    carve_room(draft, *box, std::move(order), preset, random);
  }

  for (int mazes = roll(random, preset.mazes); mazes > 0; --mazes) {
    const int width = roll(random, preset.maze_side);
    const int height = roll(random, preset.maze_side);
    // Corridors and closets still need their share of the floor.
    if (draft.floor + width * height > spec.most_floor() * 3 / 4) continue;
    if (const auto box = site_placer.anywhere(width, height)) carve_maze(draft, *box);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
