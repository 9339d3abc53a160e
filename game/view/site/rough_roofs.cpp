#include <algorithm>
#include <cmath>

#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

// Every door fits under this.
constexpr float lowest_eaves = 0.95F;
// Where the roof comes down inside the rock. It is still above the eye.
constexpr float lowest_rock_roof = 0.62F;

// The dome that a cell lies under: its height at the walls and at the top, and how far in the top is.
struct Dome {
  float eaves = 0;
  float crown = 0;
  float radius = 0;
};

template <class T>
using OverGrid = std::array<T, std::size_t{raycaster::grid_side + 1} * (raycaster::grid_side + 1)>;

std::size_t over_grid(Cell place) { return place.y * (raycaster::grid_side + 1) + place.x; }

float room_round(const Planning& planning, Cell tile, int hall) {
  float most = 0;
  for (const Cell cell : Area{tile.x, tile.y, 1, 1}.grown(Clearances::beyond)) {
    if (planning.spaces.hall_at(cell) != hall) continue;
    most = std::max({most, planning.clearances.at(cell), planning.clearances.at(cell, {0, 0})});
  }
  return most;
}

Dome dome_over(const Planning& planning, Cell tile) {
  const auto& [survey, look, spaces, clearances, site] = planning;
  const float tunnel = look.passages.height;
  Dome dome{.crown = tunnel, .radius = 0.5F};
  const int hall = site[tile].hall;
  if (hall >= 0) {
    const float room = room_round(planning, tile, hall);
    dome.radius = std::clamp(room, 0.5F, 2.8F);
    dome.crown = std::max(std::min(0.85F + 0.85F * room, look.halls.height), tunnel);
  }
  float hung_top = 0;
  for (const PlacedFocus& point : site.focal_points) {
    const int away = std::max(std::abs(point.tile.x - tile.x), std::abs(point.tile.y - tile.y));
    if (away > 4 || (away > 0 && (hall < 0 || spaces.hall_at(point.tile) != hall))) continue;
    const float top = point.focus.top - 0.45F * static_cast<float>(std::max(away - 1, 0));
    dome.crown = std::max(dome.crown, top + 0.6F);
    // One at a wall needs that wall as high as itself.
    const float slack = point.side ? 0 : 0.8F * (clearances.at(tile) + static_cast<float>(away));
    if (away <= 2) hung_top = std::max(hung_top, top + 0.15F - slack);
  }
  if (survey.set_ceiling(tile) > 0) dome.crown = survey.set_ceiling(tile);
  const float eaves = std::max(tunnel - 0.35F, 1.0F) + 0.42F * (dome.crown - tunnel);
  dome.eaves = std::min(std::max(eaves, hung_top), dome.crown);
  return dome;
}

float dome_height(const Planning& planning, const Dome& dome, Cell tile, Cell point) {
  const float inward = std::min(planning.clearances.at(tile, point) / dome.radius, 1.0F);
  const float height = std::lerp(dome.eaves, dome.crown, inward * (2 - inward));
  // A point on an edge has the same chance from either side.
  const float chance = planning.survey.chance_at(tile + Cell{point.x / 2, point.y / 2},
                                                 roof_purpose + point.x % 2 + 2 * (point.y % 2));
  return std::max(height + planning.site.roughness * (chance - 0.5F) * (0.06F + 0.1F * height), lowest_eaves);
}

// The mean of the domes of the cells that share a point, so that the roof has no steps.
Dome dome_at(const Planning& planning, const OverGrid<Dome>& domes, Cell tile, Cell point) {
  Sector shared{.cells = {tile}, .size = 1};
  if (point == Cell{1, 1}) return domes[over_grid(tile)];
  if (point.x != 1 && point.y != 1) {
    shared = sector_at(planning.survey, tile, {point.x / 2, point.y / 2});
  } else if (const auto way = static_cast<Direction>(point.x == 1 ? point.y : 3 - point.x);
             planning.site[tile].is_open(way)) {
    shared.cells[shared.size++] = tile + way;
  }
  // A passage keeps its own roof, and opens in the hall's wall.
  const bool in_hall = planning.site[tile].hall >= 0;
  // Doubles add these exactly, so the order of the cells makes no difference.
  glm::dvec3 sum{};
  double count = 0;
  for (const Cell cell : std::span{shared.cells}.first(shared.size)) {
    if (!planning.site.plots.contains(cell) || (planning.site[cell].hall >= 0) != in_hall) continue;
    const Dome& dome = domes[over_grid(cell)];
    sum += glm::dvec3{dome.eaves, dome.crown, dome.radius};
    ++count;
  }
  const glm::vec3 mean{sum / count};
  return {mean.x, mean.y, mean.z};
}

void roof_open_tile(const Planning& planning, const OverGrid<Dome>& domes, Cell tile) {
  SitePlan& site = planning.site;
  Plot& plot = site.plots[tile];
  // These neighbours are done already, and share their edges' heights.
  const auto is_joined = [&](Direction way) {
    return plot.is_open(way) && site.plots.contains(tile + way) &&
           (site[tile + way].hall >= 0) == (plot.hall >= 0);
  };
  const bool joins_north = is_joined(Direction::north);
  const bool joins_west = is_joined(Direction::west);
  for (const Cell point : Area{0, 0, 3, 3}) {
    const int index = point.y * 3 + point.x;
    if (point.y == 0 && joins_north) {
      plot.ceiling[index] = site[tile + Direction::north].ceiling[index + 6];
    } else if (point.x == 0 && joins_west) {
      plot.ceiling[index] = site[tile + Direction::west].ceiling[index + 2];
    } else {
      plot.ceiling[index] = dome_height(planning, dome_at(planning, domes, tile, point), tile, point);
    }
  }
}

// The roof carries on from each open neighbour, and curves down behind the wall.
void roof_rock(SitePlan& site, const OverGrid<float>& corner_heights, Cell tile) {
  raycaster::CeilingHeights& heights = site.plots[tile].ceiling;
  const auto at = [&](Cell point) -> float& { return heights[point.y * 3 + point.x]; };
  const auto lowered = [](float height) { return std::max(0.72F * height, lowest_rock_roof); };
  for (const Cell corner : raycaster::corners)
    at(corner + corner) = std::max(corner_heights[over_grid(tile + corner)], lowest_rock_roof);
  float highest = 0;
  for (const Direction way : directions) {
    const Cell left = left_corner(way);
    const Cell right = right_corner(way);
    at(left + right) = lowered(std::max(at(left + left), at(right + right)));
  }
  for (const Direction way : directions) {
    const Plot& next = site[tile + way];
    if (next.ground == Terrain::rock) continue;
    const Cell left = left_corner(way);
    const Cell right = right_corner(way);
    for (const Cell point : {left + left, left + right, right + right}) {
      const Cell theirs = point - offset_of(way) - offset_of(way);
      at(point) = next.ceiling[theirs.y * 3 + theirs.x];
    }
    highest = std::max(highest, at(left + right));
  }
  at({1, 1}) = lowered(highest);
}

}  // namespace

void plan_rough_roofs(const Planning& planning) {
  SitePlan& site = planning.site;
  OverGrid<Dome> domes;
  OverGrid<float> corner_heights{};
  for (const Cell tile : site.plots.area()) {
    if (site[tile].ground != Terrain::rock) domes[over_grid(tile)] = dome_over(planning, tile);
  }
  for (const Cell tile : site.plots.area()) {
    Plot& plot = site.plots[tile];
    if (plot.ground == Terrain::rock) continue;
    roof_open_tile(planning, domes, tile);
    for (const Cell corner : raycaster::corners) {
      float& height = corner_heights[over_grid(tile + corner)];
      height = std::max(height, plot.ceiling[corner.y * 6 + corner.x * 2]);
    }
  }
  for (const Cell tile : site.plots.area()) {
    if (site[tile].ground == Terrain::rock) roof_rock(site, corner_heights, tile);
  }
}

}  // namespace delvewick::view
