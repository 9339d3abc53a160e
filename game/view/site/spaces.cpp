#include "game/view/site/spaces.h"

#include <algorithm>

#include "game/view/site/hall_plan.h"

namespace delvewick::view {
namespace {

// A space too large for one hall is cut into squares of this side.
constexpr int vast_block_side = 12;

bool is_broad_edge(const Survey& survey, Cell tile, Direction way) {
  return survey.is_open(tile, way) &&
         (survey.is_open_corner(tile + right_corner(way)) || survey.is_open_corner(tile + left_corner(way)));
}

Area box_with(Area box, Cell cell) {
  const Cell first{std::min(box.x, cell.x), std::min(box.y, cell.y)};
  return {first.x, first.y, std::max(box.x + box.width, cell.x + 1) - first.x,
          std::max(box.y + box.height, cell.y + 1) - first.y};
}

// A squarer rectangle makes a better hall than a long strip of the same area.
int rectangle_worth(Area area) { return area.size() * (2 + std::min({area.width, area.height, 6})); }

}  // namespace

bool is_wide(const Survey& survey, Cell tile) {
  return std::ranges::any_of(raycaster::corners,
                             [&](Cell corner) { return survey.is_open_corner(tile + corner); });
}

SpaceFinder::SpaceFinder() {
  cells_.reserve(std::size_t{largest_hall_side} * largest_hall_side);
  part_.reserve(cells_.capacity());
}

void SpaceFinder::find(const Survey& survey, const DistrictLook& look, std::vector<HallGeometry>& halls) {
  halls.clear();
  flood_count_ = 0;
  for (const Cell place : owners_.area()) {
    owners_[place] = unvisited;
    floods_[place] = 0;
  }
  for (const Cell tile : Area{0, 0, raycaster::grid_side, raycaster::grid_side}) {
    if (survey.ground(tile) == Terrain::rock || owner(tile) != unvisited || !is_wide(survey, tile)) continue;
    if (!flood(survey, tile, Survey::area)) flood(survey, tile, survey.block_of(tile, vast_block_side));
    divide(survey, look, halls);
  }
}

bool SpaceFinder::flood(const Survey& survey, Cell seed, Area limit) {
  floods_[seed + shift] = ++flood_count_;
  cells_.assign(1, seed);
  box_ = {seed.x, seed.y, 1, 1};
  for (std::size_t next = 0; next < cells_.size(); ++next) {
    const Cell from = cells_[next];
    for (const Direction way : directions) {
      const Cell cell = from + way;
      if (!limit.contains(cell) || floods_[cell + shift] == flood_count_ || !is_broad_edge(survey, from, way))
        continue;
      box_ = box_with(box_, cell);
      if (std::max(box_.width, box_.height) > largest_hall_side) return false;
      floods_[cell + shift] = flood_count_;
      cells_.push_back(cell);
    }
  }
  return true;
}

Area SpaceFinder::largest_pending_rectangle(const Survey& survey) const {
  // For each column: how many rows it runs up from this one, and for how many it is joined to the west.
  std::array<int, largest_hall_side> heights{};
  std::array<int, largest_hall_side> joined{};
  Area best;
  for (const Cell cell : box_) {
    const int column = cell.x - box_.x;
    const int above = survey.is_open(cell, Direction::north) ? heights[column] : 0;
    heights[column] = owner(cell) == pending ? above + 1 : 0;
    joined[column] = survey.is_open(cell, Direction::west) ? joined[column] + 1 : 0;
    int height = heights[column];
    for (int first = column; first >= 0 && std::min(height, heights[first]) > 0; --first) {
      height = std::min(height, heights[first]);
      const Area found{box_.x + first, cell.y - height + 1, column - first + 1, height};
      if (rectangle_worth(found) > rectangle_worth(best)) best = found;
      height = std::min(height, joined[first]);
    }
  }
  return best;
}

void SpaceFinder::divide(const Survey& survey, const DistrictLook& look, std::vector<HallGeometry>& halls) {
  const auto give = [&](std::span<const Cell> cells, int new_owner) {
    for (const Cell cell : cells) owners_[cell + shift] = new_owner;
  };
  const auto make_hall = [&](std::span<const Cell> cells, Area box, Area core) {
    give(cells, static_cast<int>(halls.size()));
    halls.push_back(plan_hall(survey, look, {cells, box, core}));
  };
  give(cells_, pending);
  Area core = largest_pending_rectangle(survey);
  // One roof covers a space that fills much of its box. A winding one gets a roof for each stretch.
  if (look.is_rough() || 5 * std::ssize(cells_) >= 2 * std::ptrdiff_t{box_.size()}) {
    make_hall(cells_, box_, core);
    return;
  }
  for (; std::min(core.width, core.height) >= 2; core = largest_pending_rectangle(survey)) {
    part_.clear();
    for (const Cell cell : core) part_.push_back(cell);
    make_hall(part_, core, core);
  }
  for (const Cell cell : cells_) {
    if (owner(cell) == pending) owners_[cell + shift] = too_narrow;
  }
}

}  // namespace delvewick::view
