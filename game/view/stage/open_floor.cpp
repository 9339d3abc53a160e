#include "game/view/stage/open_floor.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/view/site/site_planner.h"

namespace delvewick::view {
namespace {

constexpr float doorway_half_width = 0.25F;

// Asks `lets_through(edge, offset)` of each edge on a line. The offset is from the edge's middle.
template <class Test>
bool crosses_only(const Maze& maze, raycaster::Vec2 from, raycaster::Vec2 to, const Test& lets_through) {
  const raycaster::Vec2 line = to - from;
  const Cell last = raycaster::cell_at(to);
  for (Cell cell = raycaster::cell_at(from); cell != last;) {
    const raycaster::Vec2 left = raycaster::middle_of(cell) + glm::sign(line) * 0.5F - from;
    const bool goes_across =
        cell.y == last.y || (cell.x != last.x && std::abs(left.x * line.y) < std::abs(left.y * line.x));
    const Direction across = line.x > 0 ? Direction::east : Direction::west;
    const Direction along = line.y > 0 ? Direction::south : Direction::north;
    const Direction way = goes_across ? across : along;
    const raycaster::Vec2 crossing =
        from + line * (goes_across ? left.x / line.x : left.y / line.y) - raycaster::middle_of(cell);
    if (!lets_through(EdgeId{maze.wrapped(cell), way}, goes_across ? crossing.y : crossing.x)) return false;
    cell = cell + way;
  }
  return true;
}

bool is_open_air(const Level& level, EdgeId edge) {
  if (level.maze.joins_floors(edge)) return is<Opening>(level.maze.edge(edge));
  const Cell beyond = level.maze.beyond(edge);
  return level.maze.is_floor(beyond) ||
         (is_dressed(level, beyond) && dressing_at(level, beyond) != Dressing::pillar);
}

bool passes_columns(const Stonework& masonry, raycaster::Vec2 from, raycaster::Vec2 to, float margin) {
  const raycaster::Vec2 line = to - from;
  const float length_squared = std::max(glm::dot(line, line), 1e-6F);
  return std::ranges::none_of(masonry.columns, [&](const Stonework::Column& column) {
    const float along = std::clamp(glm::dot(column.place - from, line) / length_squared, 0.0F, 1.0F);
    const raycaster::Vec2 gap = from + line * along - column.place;
    return glm::dot(gap, gap) < (column.radius + margin) * (column.radius + margin);
  });
}

}  // namespace

Stonework masonry_round(const Looks& looks, const Level& level, Cell party) {
  SitePlan site = site_round(looks, level, party);
  Stonework masonry;
  masonry.columns.reserve(site.pillars.size());
  for (const Pillar& pillar : site.pillars)
    masonry.columns.push_back({pillar.place + raycaster::corner_of(site.origin), pillar.radius});
  masonry.ceiling_over = [site = std::move(site)](raycaster::Vec2 place) {
    const Plot& plot = site[raycaster::cell_at(place) - site.origin];
    return plot.ground == Terrain::rock ? 1 : plot.height();
  };
  return masonry;
}

bool OpenFloor::can_glide(raycaster::Vec2 from, raycaster::Vec2 to) const {
  return passes_columns(masonry, from, to, 0.1F) &&
         crosses_only(level.maze, from, to, [this](EdgeId edge, float offset) {
           if (is_dark(level.maze.beyond(edge))) return false;
           return is_open_air(level, edge) ||
                  (std::abs(offset) < doorway_half_width && lets_sight_through(level.maze.edge(edge)) &&
                   passage(level.maze, edge, progress) == Passage::clear);
         });
}

bool OpenFloor::is_in_view(raycaster::Vec2 from, raycaster::Vec2 to) const {
  return crosses_only(level.maze, from, to,
                      [this](EdgeId edge, float) { return is_open_air(level, edge); }) &&
         passes_columns(masonry, from, to, 0);
}

bool OpenFloor::has_footing(raycaster::Vec2 place, float radius) const {
  const auto is_opening = [this](EdgeId edge, float) { return is<Opening>(level.maze.edge(edge)); };
  return level.maze.is_floor(level.maze.wrapped(raycaster::cell_at(place))) &&
         std::ranges::all_of(raycaster::corners,
                             [&](Cell corner) {
                               const raycaster::Vec2 way = raycaster::corner_of(corner) * 2.0F - 1.0F;
                               return crosses_only(level.maze, place, place + way * radius, is_opening);
                             }) &&
         passes_columns(masonry, place, place, radius);
}

bool OpenFloor::is_dark(Cell cell) const {
  return level.features.find<Darkness>(level.maze.wrapped(cell)) != nullptr;
}

}  // namespace delvewick::view
