#include "game/designer/rolling/area_fills.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/generator/maze_passages.h"
#include "engine/generator/vault_trial.h"
#include "engine/puzzles/placing.h"
#include "game/designer/area/piece.h"
#include "game/designer/rolling/tunnels.h"

namespace delvewick::designer {
namespace {

bool vault_fits(const Maze& plan, const Area& area) {
  return plan.width() <= area.width && plan.height() <= area.height;
}

Result<> check_nothing_needed_in(const Level& level, const Area& area) {
  for (const Feature& feature : level.features) {
    if (area.contains(feature.cell) &&
        is<Entrance, StairsUp, StairsDown, GoalItem, Key, Switch>(feature.kind)) {
      return failure("move the '{}' at {},{} out of the area first", feature_names[feature.kind.index()],
                     feature.cell.x, feature.cell.y);
    }
  }
  return {};
}

/// The border's sides that are not at a corner, where a door looks cramped.
std::vector<EdgeId> door_places_of(const Area& area) {
  std::vector<EdgeId> places = border_of(area);
  std::erase_if(places, [&](EdgeId id) {
    return !area.contains(id.cell + left_of(id.side)) || !area.contains(id.cell + right_of(id.side));
  });
  return places;
}

/// Of the ways out of an area, the nearest to the arrival, and then one for each part of the level that only
/// the area leads to.
std::vector<EdgeId> needed_ways_out(const Level& level, const Area& area) {
  const auto outside = [&](EdgeId step) {
    const Cell next = level.maze.beyond(step);
    const bool is_open = level.maze.edge(step) != Edge{Wall{}} && !area.contains(next);
    return is_open ? std::optional{next} : std::nullopt;
  };
  std::vector<EdgeId> ways = ways_out_of(level.maze, area);
  const std::vector<EdgeId> roomy = door_places_of(area);
  const Paths from_arrival{level.maze, arrival(level), outside};
  std::ranges::stable_sort(ways, {}, [&](EdgeId way) {
    return std::pair{std::ranges::count(roomy, way) == 0,
                     from_arrival.distance_to(level.maze.beyond(way)).value_or(level.maze.area().size())};
  });
  std::vector<EdgeId> needed;
  while (!ways.empty()) {
    const Paths part{level.maze, level.maze.beyond(needed.emplace_back(ways.front())), outside};
    std::erase_if(ways, [&](EdgeId way) { return part.reaches(level.maze.beyond(way)); });
  }
  return needed;
}

struct PlacedVault {
  Level level;
  std::size_t floor_cells = 0;
};

/// Leads each of `ways`, which went into the area, to a doorway of the vault. Nothing if one cannot be.
std::optional<PlacedVault> joined_up(Level level, const Level& before, const Area& box,
                                     const std::vector<EdgeId>& doorways, const std::vector<EdgeId>& ways) {
  for (const EdgeId side : border_of(box)) level.maze.set_edge(side, Wall{});
  const Edge door = Door{Closed{}};
  if (ways.empty() && !join_to_nearest_floor(level, box, doorways, door)) return std::nullopt;
  for (const EdgeId way : ways) {
    const Cell outside = before.maze.beyond(way);
    const std::vector<EdgeId> steps =
        find_tunnel(level, doorways, {&box, 1}, [&](Cell cell) { return cell == outside; });
    if (steps.empty()) return std::nullopt;
    dig_tunnel(level, steps, door);
    // A lock or a secret door that led into the area still does.
    if (!is<Opening>(before.maze.edge(way)) && steps.back().side == way.side)
      level.maze.set_edge(steps.back(), before.maze.edge(way));
  }
  const std::size_t floor = level.maze.floor_cells().size();
  return PlacedVault{std::move(level), floor};
}

std::optional<PlacedVault> try_vault(const Level& level, const Area& area, const GeneratorInputs& inputs,
                                     const generator::Vault& plan, Random& random) {
  const int quarters = random.below(4);
  const generator::Vault vault = oriented(plan, quarters, random.chance(50));
  if (!vault_fits(vault.maze, area)) return std::nullopt;
  const generator::Variation variation =
      vault.legend == nullptr ? generator::Variation{} : draw_variation(*vault.legend, random);
  const Result<Level> filled = trial_level(inputs.library, inputs.tables, vault, variation);
  if (!filled) return std::nullopt;
  Area box{area.x + random.below(area.width - vault.maze.width() + 1), 0, vault.maze.width(),
           vault.maze.height()};
  box.y = area.y + random.below(area.height - box.height + 1);
  Level cleared = level;
  clear_area(cleared, area);
  Result<Level> pasted =
      paste_piece(cleared, copy_piece(*filled, filled->rooms.front()), {box.x, box.y}, PieceNames::fresh);
  if (!pasted) return std::nullopt;
  if (vault.role == generator::VaultRole::set_piece) pasted->set_pieces.push_back(vault.name);
  std::vector<EdgeId> doorways = vault.doorways;
  for (EdgeId& doorway : doorways) doorway.cell = doorway.cell + Cell{box.x, box.y};
  return joined_up(*std::move(pasted), level, box, doorways, needed_ways_out(level, area));
}

}  // namespace

Result<Level> with_maze(Level level, const Area& area, Random& random) {
  if (std::min(area.width, area.height) < 3) return failure("a maze needs at least 3x3 cells");
  std::erase_if(level.puzzles, [&](const Puzzle& puzzle) { return puzzle.area.overlaps(area); });
  std::erase_if(level.rooms, [&](const Area& room) { return area.contains(room.centre()); });
  const std::vector<EdgeId> ways = needed_ways_out(level, area);
  for (const Cell cell : area) dig_walled(level, cell);
  for (const Cell cell : area) {
    for (const Direction side : directions) {
      const EdgeId id{cell, side};
      const bool is_spare = is<Opening>(level.maze.edge(id)) && std::ranges::count(ways, id) == 0;
      if (area.contains(cell + side) || is_spare) level.maze.set_edge(id, Wall{});
    }
  }
  for (const EdgeId passage : generator::maze_passages(area, random)) level.maze.set_edge(passage, Opening{});
  if (ways.empty()) join_to_nearest_floor(level, area, door_places_of(area), Door{Archway{}});
  return level;
}

std::vector<std::string> set_pieces_that_fit(const generator::Library& library, const Area& area) {
  std::vector<std::string> found;
  for (const generator::Vault& vault : library.vaults) {
    // A lair waits for a boss, and a reserved vault for an event.
    if (!vault.lair.empty() || vault.role == generator::VaultRole::reserved) continue;
    if (vault_fits(vault.maze, area) || vault_fits(vault.maze, {0, 0, area.height, area.width}))
      found.push_back(vault.name);
  }
  return found;
}

Result<Level> with_set_piece(const Level& level, const Area& area, const GeneratorInputs& inputs,
                             std::string name, Random& random) {
  constexpr int tries = 24;
  if (const Result<> clear = check_nothing_needed_in(level, area); !clear)
    return tl::unexpected{clear.error()};
  const std::vector<std::string> fitting = set_pieces_that_fit(inputs.library, area);
  if (name.empty() && !fitting.empty()) name = random.pick(fitting);
  if (std::ranges::count(fitting, name) == 0)
    return failure("no such set piece fits in {}x{} cells", area.width, area.height);
  generator::Vault plan = *std::ranges::find(inputs.library.vaults, name, &generator::Vault::name);
  // It is filled for the first depth at which it may appear.
  plan.themes.clear();
  plan.first_depth = level.depth;
  std::optional<PlacedVault> best;
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::optional<PlacedVault> placed = try_vault(level, area, inputs, plan, random);
    if (placed && (!best || placed->floor_cells < best->floor_cells)) best = std::move(placed);
  }
  if (!best)
    return failure("the doors of '{}' cannot be joined to the level here; select a larger area", name);
  return std::move(best->level);
}

Result<Level> with_puzzle_room(Level level, const Area& area, PuzzleKind kind, Random& random) {
  const std::vector<EdgeId> ways = needed_ways_out(level, area);
  for (const Cell cell : area) dig_walled(level, cell);
  for (const EdgeId side : border_of(area)) {
    if (std::ranges::count(ways, side) == 0) {
      level.maze.set_edge(side, Wall{});
    } else if (is<Opening>(level.maze.edge(side))) {
      level.maze.set_edge(side, Door{Archway{}});
    }
  }
  if (ways.empty() && !join_to_nearest_floor(level, area, door_places_of(area), Door{Archway{}}))
    return failure("no passage can be dug from here to the rest of the level");
  std::erase_if(level.rooms, [&](const Area& room) { return area.contains(room.centre()); });
  level.rooms.push_back(area);
  return with_new_puzzle(std::move(level), area, kind, random);
}

}  // namespace delvewick::designer
