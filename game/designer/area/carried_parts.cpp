#include "game/designer/area/carried_parts.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

#include "engine/proof/diagnosis.h"
#include "game/designer/editing/level_parts.h"

namespace delvewick::designer {
namespace {

struct SitedPart {
  LevelPart part;
  /// All of a room, or the one cell of anything else.
  Area area;

  bool is_edge() const { return part.sort == "edges"; }
  bool is_in(Area some, const Maze& maze) const {
    return encloses(some, area) || (is_edge() && some.contains(maze.beyond({part.cell, *part.side})));
  }
};

std::vector<SitedPart> sited_parts(const Level& level) {
  std::vector<SitedPart> sited;
  std::size_t rooms = 0;
  std::size_t puzzles = 0;
  for (LevelPart& part : parts_of(level)) {
    Area area{part.cell.x, part.cell.y, 1, 1};
    if (part.sort == "rooms") area = level.rooms[rooms++];
    if (part.sort == "puzzles") area = level.puzzles[puzzles++].area;
    if (!part.is_inner) sited.push_back({std::move(part), area});
  }
  return sited;
}

/// Parts that have the same address keep their order through an edit.
using PartAddress = std::tuple<std::string, Cell, std::optional<Direction>>;

PartAddress address_of(const SitedPart& sited, const Placement& placement, const Maze& maze) {
  const LevelPart& part = sited.part;
  if (sited.is_edge()) {
    const EdgeId id = maze.canonical(placement.of(EdgeId{part.cell, *part.side}));
    return {part.sort, id.cell, id.side};
  }
  const Area area = placement.of(sited.area);
  return {part.sort, Cell{area.x, area.y}, part.sort == "triggers" ? placement.of(part.side) : std::nullopt};
}

enum class PartFate : std::uint8_t { ignored, lost, sought };

CarriedParts follow_parts(const AnnotatedLevel& before, const Placement& placement, const Level& after,
                          const std::function<PartFate(const SitedPart&)>& fate_of) {
  std::multimap<PartAddress, std::string> waiting;
  for (const SitedPart& sited : sited_parts(after))
    waiting.emplace(address_of(sited, {}, after.maze), sited.part.path);
  CarriedParts carried;
  std::map<std::string, std::optional<std::string>> new_paths;
  for (const SitedPart& sited : sited_parts(before.level)) {
    const LevelPart& part = sited.part;
    const PartFate fate = fate_of(sited);
    const PartAddress address = address_of(sited, placement, after.maze);
    const auto found = waiting.lower_bound(address);
    new_paths[part.path] = std::nullopt;
    if (fate == PartFate::sought && found != waiting.end() && found->first == address) {
      new_paths[part.path] = found->second;
      waiting.erase(found);
    } else if (fate != PartFate::ignored) {
      carried.losses.push_back(
          {ChangeKind::removed, fmt::format("{} at {}", part.words, place_name(part.cell))});
    }
  }
  carried.unknown = with_new_paths(before.unknown, new_paths);
  return carried;
}

}  // namespace

CarriedParts parts_carried(const AnnotatedLevel& before, const Placement& placement, const Level& after) {
  const auto fate_of = [&](const SitedPart& sited) {
    return sited.is_in(placement.source, before.level.maze) ? PartFate::sought : PartFate::ignored;
  };
  CarriedParts carried = follow_parts(before, placement, after, fate_of);
  if (carried.unknown.empty()) return carried;
  // The fields of the level as a whole stay behind.
  for (const UnknownField& field :
       follow_parts(before, placement, after, [](const SitedPart&) { return PartFate::ignored; }).unknown)
    std::erase(carried.unknown, field);
  return carried;
}

CarriedParts parts_left(const AnnotatedLevel& before, Area lifted, Area covered, const Level& after) {
  return follow_parts(before, {}, after, [&](const SitedPart& sited) {
    if (sited.is_in(lifted, before.level.maze)) return PartFate::ignored;
    return sited.is_in(covered, before.level.maze) ? PartFate::lost : PartFate::sought;
  });
}

}  // namespace delvewick::designer
