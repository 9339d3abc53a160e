#include "game/view/architecture/fittings.h"

#include "engine/core/hash.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/puzzle_rules.h"

namespace delvewick::view {
namespace {

// Things this far beyond the grid may light it, or be furnished round.
constexpr int things_margin = largest_light_radius;

Aperture aperture_of(EdgeType type) {
  if (type == EdgeType::opening || type == EdgeType::wall) return Aperture::none;
  return type == EdgeType::archway ? Aperture::archway : Aperture::doorway;
}

void fit_feature(const Feature& feature, int depth, Fitting& fitting) {
  const auto* trap = std::get_if<Trap>(&feature.kind);
  if (trap != nullptr && trap->type == TrapType::pit) fitting.floor_well = FloorWell::pit;
  if (is<StairsDown>(feature.kind)) fitting.floor_well = FloorWell::stairs;
  if (is<StairsUp, Entrance>(feature.kind))
    fitting.roof_well = is<Entrance>(feature.kind) && depth == 1 ? RoofWell::daylight : RoofWell::stairs;
  if (is<Darkness>(feature.kind)) fitting.dark = true;
}

class ThingsHash {
 public:
  ThingsHash(const Maze& maze, const GridWindow& window)
      : wraps_{maze.wraps()},
        near_{
            Area{window.level_cell({}).x, window.level_cell({}).y, raycaster::grid_side, raycaster::grid_side}
                .grown(things_margin)} {}

  bool is_near(Cell cell) const { return wraps_ || near_.contains(cell); }
  void add(std::uint64_t bits) { hash_ = scramble(hash_ + 1) ^ bits; }
  void add(Cell cell, std::optional<Direction> side) {
    add((cell.y * largest_maze_side + cell.x) * 8 + (side ? 1 + static_cast<int>(*side) : 0));
  }
  std::uint64_t value() const { return hash_; }

 private:
  bool wraps_;
  Area near_;
  std::uint64_t hash_ = 0;
};

// What is laid on its floor. The rest of it is placed anew in each frame.
void hash_puzzle(const Puzzle& puzzle, const Progress& progress, ThingsHash& hash) {
  hash.add(is_solved(puzzle, progress) ? -1 : setting_of(puzzle, progress));
  hash.add(index_of(puzzle.family));
  hash.add(puzzle.goal, std::nullopt);
  for (const EdgeId edge : {puzzle.entrance, puzzle.lamp.value_or(puzzle.entrance)})
    hash.add(edge.cell, edge.side);
  for (const Cell cell : puzzle.rough) hash.add(cell, std::nullopt);
  for (const PuzzlePart& part : puzzle.parts) {
    hash.add(part.cell, std::nullopt);
    hash.add(part.sign);
  }
}

std::uint64_t hash_things(const ViewInput& input, const GridWindow& window) {
  const Level& level = input.level;
  ThingsHash hash{level.maze, window};
  hash.add(hash_bytes(level.seed));
  for (const Prop& prop : level.props) {
    if (!hash.is_near(prop.cell)) continue;
    hash.add(prop.cell, prop.side);
    hash.add(hash_bytes(prop.type));
  }
  for (const Light& light : level.lights) {
    if (!hash.is_near(light.cell)) continue;
    hash.add(light.cell, light.side);
    hash.add(pack(light.color));
    for (const int value : {light.radius, light.height.value_or(-1), light.power.value_or(-1)})
      hash.add(value);
  }
  for (const Feature& feature : level.features) {
    if (!hash.is_near(feature.cell) || !is_apparent(level, feature, input.progress, input.knowledge))
      continue;
    hash.add(feature.cell, std::nullopt);
    hash.add(feature.kind.index());
  }
  for (const Trigger& trigger : level.triggers) {
    if (!hash.is_near(trigger.cell)) continue;
    hash.add(trigger.cell, trigger.side);
    hash.add(hash_bytes(trigger.look));
    // Its form may differ between its states.
    if (!trigger.look.empty())
      hash.add(shows_as_on(level.triggers.at(trigger.cell, trigger.side), input.progress) ? 1 : 0);
  }
  for (const Puzzle& puzzle : level.puzzles) hash_puzzle(puzzle, input.progress, hash);
  return hash.value();
}

}  // namespace

EdgeType shown_type(const ViewInput& input, EdgeId id) {
  const Edge& edge = input.level.maze.edge(id);
  // Draw an open door or a gate as it is, even if the party's map does not know that yet.
  if (is<Opening, Wall, Gate>(edge) || door_in_state<Open>(edge) != nullptr) return type_of(edge);
  return type_of(apparent_edge(input.level.maze, id, input.knowledge));
}

void Fittings::read(const ViewInput& input, const GridWindow& window) {
  const Level& level = input.level;
  for (const Cell tile : tiles.area()) {
    Fitting& fitting = tiles[tile];
    fitting = {};
    const Cell cell = window.level_cell(tile);
    if (!level.maze.is_floor(cell)) continue;
    for (const Direction way : directions)
      fitting.apertures[index_of(way)] = aperture_of(shown_type(input, {cell, way}));
    for (const Feature& feature : level.features.at(cell)) {
      if (is_apparent(level, feature, input.progress, input.knowledge))
        fit_feature(feature, level.depth, fitting);
    }
  }
  for (const Prop& prop : level.props) {
    if (!prop.side) continue;
    window.for_each_tile(prop.cell, [&, side = *prop.side](Cell tile) {
      if (const auto landmark = landmark_of(prop)) tiles[tile].landmarks[index_of(side)] = landmark;
    });
  }
  things = hash_things(input, window);
}

}  // namespace delvewick::view
