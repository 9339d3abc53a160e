#include "engine/story/proof/barriers.h"

#include <algorithm>
#include <map>

#include "engine/proof/diagnosis.h"

namespace delvewick::story {
namespace {

/// Where on one floor the party gets to.
struct Ground {
  int depth = 0;
  std::map<int, const StoryNode*> regions;
  std::set<const FloorArc*> exits;
};

/// 2 if a way off the floor or the goal lies beyond the arc, 1 if some of the story does, and otherwise 0.
int worth_of(const FloorGraph& graph, const Ground& ground, const FloorArc& barred) {
  int worth = 0;
  std::set<int> seen;
  for (std::vector<const FloorArc*> open{&barred}; !open.empty();) {
    const FloorArc& arc = *open.back();
    open.pop_back();
    if (arc.kind == FloorArc::Kind::goal || (arc.to_region == no_region && arc.is_sure())) return 2;
    if (arc.has_story) worth = 1;
    if (arc.to_region == no_region || ground.regions.contains(arc.to_region) ||
        !seen.insert(arc.to_region).second)
      continue;
    for (const int next : graph.arcs_from(arc.to_region)) open.push_back(&graph.arcs()[next]);
  }
  return worth;
}

std::string barrier_words(const Level& level, const FloorArc& arc, int depth) {
  const Edge& edge = level.maze.edge(arc.from);
  const std::string place =
      fmt::format("{} of {} on depth {}", name_of(arc.from.side), place_name(arc.from.cell), depth);
  if (arc.kind == FloorArc::Kind::step) {
    if (is<Gate>(edge)) return fmt::format("the gate {} stays shut", place);
    if (door_in_state<Secret>(edge) != nullptr) return fmt::format("the door {} is secret", place);
    if (const auto* lock = door_in_state<Locked>(edge))
      return fmt::format("the door {} needs key '{}'", place, lock->key.name);
  }
  const Cell pad = arc.kind == FloorArc::Kind::step ? level.maze.beyond(arc.from) : arc.from.cell;
  const bool is_pit = level.features.find<Teleporter>(pad) == nullptr;
  const std::array states = is_pit ? names("open", "shut") : names("awake", "asleep");
  return fmt::format("the {} at {} on depth {} stays {}", is_pit ? "pit" : "teleporter", place_name(pad),
                     depth, states[arc.carrier == nullptr ? 0 : 1]);
}

/// An open pit or a teleporter that nothing shuts, and that stands in the only way on.
std::optional<Barrier> find_carrier_in_the_way(const FloorGraph& graph, const Ground& ground) {
  for (const FloorArc& arc : graph.arcs()) {
    if (arc.kind != FloorArc::Kind::step || arc.link() == nullptr || !ground.exits.contains(&arc)) continue;
    const int pad = graph.region_at(arc.carrier->cell);
    const auto leads_on = [&](int next) {
      const FloorArc& onward = graph.arcs()[next];
      return onward.to_region != no_region && worth_of(graph, ground, onward) > 0;
    };
    if (ground.regions.contains(pad) || std::ranges::none_of(graph.arcs_from(pad), leads_on)) continue;
    return Barrier{ground.depth, &arc, ground.regions.at(arc.region),
                   fmt::format("the {} at {} on depth {} is in the way", link_noun(arc.carrier->kind),
                               place_name(arc.carrier->cell), ground.depth)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Barrier> find_barrier(const StoryMachine& machine, std::span<const StoryNode* const> nodes) {
  std::vector<Ground> grounds;
  for (const StoryNode* node : nodes) {
    if (!node->is_at_rest() || !machine.walks(node->depth)) continue;
    auto ground = std::ranges::find(grounds, node->depth, &Ground::depth);
    if (ground == grounds.end()) ground = grounds.insert(ground, {node->depth});
    const FloorPlace& place = machine.place_of(*node);
    for (const int region : place.regions) ground->regions.try_emplace(region, node);
    for (const FloorExit& exit : place.exits) ground->exits.insert(exit.arc);
  }
  std::optional<Barrier> best;
  int best_worth = 1;
  for (const Ground& ground : grounds) {
    const FloorGraph& graph = machine.walker(ground.depth).graph();
    for (const FloorArc& arc : graph.arcs()) {
      if (!arc.is_gated || !ground.regions.contains(arc.region) || ground.regions.contains(arc.to_region) ||
          ground.exits.contains(&arc))
        continue;
      const int worth = worth_of(graph, ground, arc);
      if (worth < best_worth) continue;
      best_worth = worth;
      best = {ground.depth, &arc, ground.regions.at(arc.region),
              barrier_words(graph.level(), arc, ground.depth)};
    }
  }
  for (auto ground = grounds.rbegin(); !best && ground != grounds.rend(); ++ground)
    best = find_carrier_in_the_way(machine.walker(ground->depth).graph(), *ground);
  return best;
}

}  // namespace delvewick::story
