#include "game/view/site/survey.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/core/hash.h"
#include "engine/looks/feature_looks.h"
#include "game/view/materials/theme_surfaces.h"
#include "game/view/site/focus.h"

namespace delvewick::view {
namespace {

// A focal point this tall covers the wall of the cells beside it too.
constexpr float wide_focus_top = 1.4F;
// Only the walls on the grid, and those that they run into, are shaped.
constexpr Area walls_area = Area{0, 0, raycaster::grid_side, raycaster::grid_side}.grown(2);

Terrain ground_of(Dressing dressing) {
  constexpr std::array grounds{Terrain::rock,  Terrain::water,  Terrain::lava,
                               Terrain::chasm, Terrain::pillar, Terrain::dais};
  static_assert(grounds.size() == count_of<Dressing>);
  return grounds[index_of(dressing)];
}

std::uint8_t side_bit(Direction way) { return static_cast<std::uint8_t>(1 << index_of(way)); }

int wrapped_into(int value, int size) { return (value % size + size) % size; }

}  // namespace

Survey::Survey() : squares_(area.size()) { focal_points_.reserve(128); }

void Survey::read(const Looks& looks, const Level& level, Cell origin) {
  origin_ = origin;
  size_ = {level.maze.width(), level.maze.height()};
  wraps_ = level.maze.wraps() && size_.x > 0 && size_.y > 0;
  depth_ = level.depth;
  std::ranges::fill(squares_, Square{});
  focal_points_.clear();
  read_shape(level);
  read_things(looks, level);
  for (const Puzzle& puzzle : level.puzzles) read_puzzle(puzzle);
}

Cell Survey::level_cell(Cell tile) const {
  const Cell cell = tile + origin_;
  return wraps_ ? Cell{wrapped_into(cell.x, size_.x), wrapped_into(cell.y, size_.y)} : cell;
}

Area Survey::block_of(Cell tile, int side) const {
  const Cell cell = level_cell(tile);
  const Cell within{cell.x % side, cell.y % side};
  return {tile.x - within.x, tile.y - within.y, std::min(side, size_.x - cell.x + within.x),
          std::min(side, size_.y - cell.y + within.y)};
}

std::uint64_t Survey::bits_at(Cell tile, int purpose) const {
  const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
  const Cell cell = level_cell(tile);
  return scramble(bits(cell.x) | bits(cell.y) << 16 | bits(depth_) << 32 | bits(purpose) << 48);
}

bool Survey::operator==(const Survey& other) const {
  return origin_ == other.origin_ && size_ == other.size_ && wraps_ == other.wraps_ &&
         depth_ == other.depth_ && focal_points_ == other.focal_points_ &&
         std::memcmp(squares_.data(), other.squares_.data(), squares_.size() * sizeof(Square)) == 0;
}

void Survey::read_shape(const Level& level) {
  const Maze& maze = level.maze;
  Area read = area;
  if (!wraps_) {
    read.x = std::max(area.x, -origin_.x);
    read.y = std::max(area.y, -origin_.y);
    read.width = std::min(area.x + area.width, size_.x - origin_.x) - read.x;
    read.height = std::min(area.y + area.height, size_.y - origin_.y) - read.y;
  }
  for (const Cell tile : read) {
    const Cell cell = maze.wrapped(tile + origin_);
    const Terrain ground =
        maze.is_floor(cell) ? Terrain::floor : ground_of(level.dressing.value_or(cell, Dressing::rock));
    if (ground == Terrain::rock) continue;
    Square& square = squares_[index(tile)];
    square = {.ground = ground, .ceiling = level.ceilings.value_or(cell, 0)};
    for (const Direction way : {Direction::north, Direction::west}) {
      const Terrain other = this->ground(tile + way);
      if (other == Terrain::rock) continue;
      if (ground == Terrain::floor && other == Terrain::floor && !is<Opening>(maze.edge({cell, way})))
        continue;
      square.open |= side_bit(way);
      squares_[index(tile + way)].open |= side_bit(opposite(way));
    }
  }
}

template <class Visit>
void Survey::for_each_tile(Cell cell, Visit visit) const {
  const Cell tile = cell - origin_;
  if (!wraps_) {
    if (area.contains(tile)) visit(tile);
    return;
  }
  for (int y = wrapped_into(tile.y + margin, size_.y); y < area.height; y += size_.y) {
    for (int x = wrapped_into(tile.x + margin, size_.x); x < area.width; x += size_.x)
      visit(Cell{x - margin, y - margin});
  }
}

void Survey::use_wall(Cell tile, Direction side, WallUse use) {
  if (!area.contains(tile) || wall_use(tile, side) >= use) return;
  std::uint8_t& uses = squares_[index(tile)].wall_uses;
  const auto shift = 2 * index_of(side);
  uses = static_cast<std::uint8_t>((uses & ~(3U << shift)) | static_cast<unsigned>(use) << shift);
}

void Survey::read_things(const Looks& looks, const Level& level) {
  for (const Prop& prop : level.props) {
    for_each_tile(prop.cell, [&](Cell tile) {
      const std::optional<Focus> focus = focus_of(prop, looks);
      if (focus) focal_points_.push_back({tile, prop.side, *focus});
      if (!prop.side || !walls_area.contains(tile)) return;
      const Depiction& shown = looks.of(prop).usual;
      const bool hangs = focus || landmark_of(prop) || shown.hung_at || shown.form != nullptr;
      use_wall(tile, *prop.side, hangs ? WallUse::hung_on : WallUse::stood_against);
      if (!focus || focus->top < wide_focus_top) return;
      for (const Direction way : {left_of(*prop.side), right_of(*prop.side)}) {
        if (is_open(tile, way)) use_wall(tile + way, *prop.side, WallUse::hung_on);
      }
    });
  }
  const auto hang = [&](Cell cell, Direction side) {
    for_each_tile(cell, [&](Cell tile) { use_wall(tile, side, WallUse::hung_on); });
  };
  for (const Feature& feature : level.features) {
    if (const auto side = wall_of(feature.kind)) hang(feature.cell, *side);
  }
  for (const Trigger& trigger : level.triggers) {
    if (trigger.side && !trigger.look.empty()) hang(trigger.cell, *trigger.side);
  }
}

void Survey::read_puzzle(const Puzzle& puzzle) {
  // In tenths of a cell: above the raised gates and their chains, and too low for arcades.
  constexpr std::uint8_t roof = 21;
  for (const Cell cell : puzzle.area) {
    for_each_tile(cell, [&](Cell tile) {
      squares_[index(tile)].is_kept_clear = true;
      squares_[index(tile)].ceiling = roof;
      // Flat walls show where the cells end, which a slide and the beam depend on.
      for (const Direction side : directions) {
        if (!puzzle.area.contains(cell + side)) use_wall(tile, side, WallUse::hung_on);
      }
    });
  }
}

Sector sector_at(const Survey& survey, Cell tile, Cell corner) {
  const Direction across = corner.x == 0 ? Direction::west : Direction::east;
  const Direction along = corner.y == 0 ? Direction::north : Direction::south;
  Sector sector{.cells = {tile}, .size = 1};
  int end = 0;
  for (auto [way, next_way] : {std::pair{across, along}, std::pair{along, across}}) {
    Cell cell = tile;
    while (survey.is_open(cell, way)) {
      if (sector.size == 4) return sector;
      cell = cell + way;
      sector.cells[sector.size++] = cell;
      way = std::exchange(next_way, opposite(way));
    }
    sector.walls[end++] = {cell, way};
  }
  sector.has_walls = true;
  return sector;
}

}  // namespace delvewick::view
