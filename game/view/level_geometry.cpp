#include "game/view/level_geometry.h"

#include <algorithm>
#include <utility>

#include "engine/core/hash.h"

namespace delvewick::view {
namespace {

using raycaster::DoorLeaf;
using raycaster::Side;
using raycaster::Tile;

// The arch shapes, which must match the openings in the textures.
constexpr raycaster::Arch doorway_arch{.half_width = 0.28F, .spring = 0.58F};
constexpr raycaster::Arch archway_arch{.half_width = 0.34F, .spring = 0.54F};
// A raised gate's spikes still show.
constexpr float raised_gate_lift = 0.72F;

// Picks a texture variant from the position alone, so that it cannot reveal anything hidden.
std::size_t variant_at(const Level& level, Cell cell, std::size_t purpose, std::size_t variants) {
  const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
  return scramble(bits(cell.x) | bits(cell.y) << 16 | bits(level.depth) << 32 |
                  std::uint64_t{purpose} << 48) %
         variants;
}

std::optional<float> swing_of(const ViewInput& input, EdgeId id) {
  const Maze& maze = input.level.maze;
  for (const DoorSwing& swing : input.swings) {
    if (maze.canonical(swing.edge) == maze.canonical(id)) return std::clamp(swing.openness, 0.0F, 1.0F);
  }
  return std::nullopt;
}

DoorLeaf door_leaf(const ThemeTextures& theme, EdgeType type, std::optional<float> swing) {
  if (type == EdgeType::broken_door) return {theme.upright(Surface::door_broken)};
  const float openness = swing.value_or(type == EdgeType::open_door ? 1 : 0);
  if (openness == 1) return {theme.upright(Surface::door_open)};
  const Surface surface = type == EdgeType::locked_door ? Surface::door_locked : Surface::door_closed;
  return {.texture = theme.upright(surface), .solid = true, .turn = openness};
}

Side side_of(const ViewInput& input, const ThemeTextures& theme, EdgeId id) {
  const Edge& edge = input.level.maze.edge(id);
  if (is<Opening>(edge)) return {};
  if (const auto* gate = std::get_if<Gate>(&edge)) {
    const float openness = swing_of(input, id).value_or(is_raised(*gate, input.progress) ? 1 : 0);
    return {theme.upright(Surface::doorway),
            doorway_arch,
            {.texture = theme.upright(Surface::gate), .lift = openness * raised_gate_lift}};
  }
  // Draw an open door as open, even if the party's map does not know that yet.
  const bool is_plain = is<Wall>(edge) || door_in_state<Open>(edge) != nullptr;
  const EdgeType type =
      is_plain ? type_of(edge) : type_of(apparent_edge(input.level.maze, id, input.knowledge));
  if (type == EdgeType::wall) {
    constexpr std::array walls{Surface::wall_1, Surface::wall_2, Surface::wall_3, Surface::wall_4};
    return {theme.upright(walls[variant_at(input.level, id.cell, index_of(id.side), walls.size())])};
  }
  if (type == EdgeType::archway) return {theme.upright(Surface::archway), archway_arch};
  return {theme.upright(Surface::doorway), doorway_arch, door_leaf(theme, type, swing_of(input, id))};
}

// The eye may be in the rock behind the party, and must be able to see out of it.
void build_rock(const Maze& maze, const ThemeTextures& theme, Cell cell, Tile& tile) {
  for (const Direction way : directions) {
    if (!maze.is_floor(maze.beyond({cell, way})))
      tile.sides[index_of(way)].wall = theme.upright(Surface::wall_1);
  }
}

void build_floor(const ViewInput& input, const ThemeTextures& theme, Cell cell, Tile& tile) {
  tile.rock = false;
  if (variant_at(input.level, cell, directions.size(), 6) == 0) tile.floor = theme.flat(Surface::floor_2);
  for (const Direction way : directions) tile.sides[index_of(way)] = side_of(input, theme, {cell, way});
  for (const Feature& feature : input.level.features.at(cell)) {
    if (!is_apparent(input.level, feature, input.progress, input.knowledge)) continue;
    const auto* trap = std::get_if<Trap>(&feature.kind);
    if (trap && trap->type == TrapType::pit) tile.floor_well = {.present = true};
    if (is<StairsDown>(feature.kind)) tile.floor_well = {.present = true, .steps = 2};
    if (is<StairsUp, Entrance>(feature.kind)) tile.ceiling_well = {.present = true};
    if (is<Darkness>(feature.kind)) tile.dark = true;
  }
}

// A post stands wherever a wall ends, turns or has an arch. Only what can be seen from this tile counts: a
// post for a wall behind would reveal a secret door.
bool has_post(const Grid<Tile>& tiles, Cell tile, Cell corner) {
  const Direction across = corner.x == 0 ? Direction::west : Direction::east;
  const Direction along = corner.y == 0 ? Direction::north : Direction::south;
  int open_quarters = 1;
  for (auto [way, next_way] : {std::pair{across, along}, std::pair{along, across}}) {
    Cell cell = tile;
    for (int crossed = 0; !tiles[cell].side(way).wall; ++crossed, ++open_quarters) {
      cell = cell + way;
      if (crossed == 3 || !tiles.contains(cell)) return false;
      way = std::exchange(next_way, opposite(way));
    }
    if (tiles[cell].side(way).has_arch()) return true;
  }
  return open_quarters != 2;
}

void hang_landmarks(const Level& level, const ThemeTextures& theme, const GridWindow& window,
                    Grid<Tile>& tiles) {
  for (const Prop& prop : level.props) {
    if (!prop.side) continue;
    window.for_each_tile(prop.cell, [&](Cell tile) {
      Side& side = tiles[tile].sides[index_of(*prop.side)];
      const auto landmark = landmark_of(prop);
      if (landmark && side.wall && !side.has_arch()) side.wall = theme.upright(*landmark);
    });
  }
}

}  // namespace

std::optional<Surface> landmark_of(const Prop& prop) {
  for (const Surface surface : {Surface::decor_1, Surface::decor_2, Surface::decor_3}) {
    if (prop.type == name_of(surface)) return surface;
  }
  return std::nullopt;
}

void build_geometry(const ViewInput& input, const ThemeTextures& theme, const GridWindow& window,
                    raycaster::RenderGrid& grid) {
  grid.post = theme.upright(Surface::post);
  grid.lining = theme.upright(Surface::wall_1);
  for (const Cell place : grid.tiles.area()) {
    Tile& tile = grid.tiles[place];
    tile = {.floor = theme.flat(Surface::floor_1), .ceiling = theme.flat(Surface::ceiling)};
    const Cell cell = window.level_cell(place);
    if (input.level.maze.is_floor(cell)) {
      build_floor(input, theme, cell, tile);
    } else if (manhattan_distance(place, GridWindow::middle) <= 2) {
      build_rock(input.level.maze, theme, cell, tile);
    }
  }
  for (const Cell place : grid.tiles.area()) {
    if (grid.tiles[place].rock) continue;
    std::ranges::transform(raycaster::corners, grid.tiles[place].posts.begin(),
                           [&](Cell corner) { return has_post(grid.tiles, place, corner); });
  }
  hang_landmarks(input.level, theme, window, grid.tiles);
}

}  // namespace delvewick::view
