#include "engine/dungeon/knowledge.h"

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"

namespace delvewick {
namespace {

bool is_untried_teleporter(const Level& level, Cell cell, const Progress& progress,
                           const Knowledge& knowledge) {
  return landing(level, cell, progress) != cell && !knowledge.used_teleporters.contains(cell);
}

}  // namespace

Knowledge no_knowledge_of(const Level& level) {
  return {.explored = Grid<bool>{level.maze.width(), level.maze.height()}};
}

Knowledge full_knowledge_of(const Level& level) {
  Knowledge knowledge = no_knowledge_of(level);
  for (const Cell cell : level.maze.area()) knowledge.explored[cell] = is_open_air(level, cell);
  for (const EdgeId id : level.maze.built_edges()) knowledge.tried_edges.insert(id);
  for (const Feature& feature : level.features) {
    if (is<Trap>(feature.kind)) knowledge.known_traps.insert(feature.cell);
    if (is<Teleporter>(feature.kind)) knowledge.used_teleporters.insert(feature.cell);
  }
  return knowledge;
}

Edge apparent_edge(const Maze& maze, EdgeId id, const Knowledge& knowledge) {
  const Edge& edge = maze.edge(id);
  if (door_in_state<Secret>(edge)) return Wall{};
  if (is<Opening>(edge) || edge == Edge{Wall{}}) return edge;
  const bool tried = knowledge.tried_edges.contains(maze.canonical(id));
  const auto memory = knowledge.last_seen_open.find(maze.canonical(id));
  const bool is_remembered = memory != knowledge.last_seen_open.end();
  if (const auto* gate = std::get_if<Gate>(&edge)) {
    const std::optional<Direction> free_way = tried ? gate->free_way : std::nullopt;
    if (!is_remembered) return Gate{gate->switches, free_way, gate->open_if};
    return memory->second ? Edge{Door{Archway{}}} : Gate{{}, free_way};
  }
  const auto* door = std::get_if<Door>(&edge);
  if (!door) return tried ? edge : Wall{};
  if (is_remembered && is<Open>(door->state)) return Door{Closed{}};
  const auto* lock = std::get_if<Locked>(&door->state);
  if (!tried) return lock ? Door{Closed{}} : Door{door->state};
  // A lock opens when tried from its free side, so a party that still sees it locked cannot know about that
  // side.
  return lock ? Door{Locked{lock->key, std::nullopt, lock->breakable}, door->one_way} : edge;
}

bool is_apparent(const Level& level, const Feature& feature, const Progress& progress,
                 const Knowledge& knowledge) {
  return match(
      feature.kind,
      [&](const Trap& trap) {
        return (trap.is_open || knowledge.known_traps.contains(feature.cell)) && is_armed(trap, progress);
      },
      [&](const StairsDown& stairs) { return stairs.link.has_value() || !down_stairs_hidden(level); },
      [&](const Key& key) { return !progress.keys.contains(key.id); }, [](const auto&) { return true; });
}

std::string_view apparent_look(const Level& level, Cell cell, std::optional<Direction> side,
                               const Knowledge& knowledge) {
  const std::span<const Trigger> place = level.triggers.at(cell, side);
  const std::string_view look = look_of(place);
  return look.empty() && !place.empty() && !side && knowledge.found_plates.contains(cell) ? "plate" : look;
}

std::optional<Cell> expected_step(const Level& level, EdgeId step, const Progress& progress,
                                  const Knowledge& knowledge, Cell party) {
  if (!knowledge.has_explored(step.cell)) return std::nullopt;
  if (!is_passable(passage(apparent_edge(level.maze, step, knowledge), step.side, progress))) {
    return std::nullopt;
  }
  if (step.cell != party && is_untried_teleporter(level, step.cell, progress, knowledge)) return std::nullopt;
  if (step.cell != party && link_underfoot(level, step.cell, progress) != nullptr) return std::nullopt;
  const Cell next = level.maze.beyond(step);
  return knowledge.used_teleporters.contains(next) ? landing(level, next, progress) : next;
}

}  // namespace delvewick
