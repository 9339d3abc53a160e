#include "engine/generator/phases/shortcuts.h"

#include <algorithm>

#include "engine/dungeon/shortcut.h"
#include "engine/generator/composition/props.h"
#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

constexpr int longest_shortcut_passage = 10;
/// How far each teleporter is from its stairs.
constexpr IntRange steps_to_a_pad{2, 10};
constexpr int stairs_light_radius = 2;

/// The straight passage from the goal's room to the side of the arrival, along the row of its side doors.
std::optional<Tunnel> find_line_of_sight(const Draft& draft) {
  const RoomAxis& axis = draft.sites[draft.plan.root].hall->axis;
  const Cell goal = draft.sites[*draft.goal_site].box.centre();
  const bool is_on_the_left =
      manhattan_distance(axis.at(1, -1), goal) < manhattan_distance(axis.at(1, 1), goal);
  const Direction home = is_on_the_left ? right_of(axis.ahead) : left_of(axis.ahead);
  Tunnel tunnel;
  Cell cell = axis.at(1, 0);
  while (draft.is_floor(cell + opposite(home))) cell = cell + opposite(home);
  if (!can_open(draft, {cell, opposite(home)})) return std::nullopt;
  do {
    cell = cell + opposite(home);
    if (!draft.cell_infos.contains(cell)) return std::nullopt;
    tunnel.steps.insert(tunnel.steps.begin(), {cell, home});
  } while (draft[cell].site == no_site);
  if (draft[cell].site != draft.goal_site || !can_open(draft, {cell, home})) return std::nullopt;
  return tunnel;
}

/// The nearest place to these stairs for a teleporter, behind the same locks.
std::optional<Cell> place_for_a_pad(const Draft& draft, Cell stairs) {
  const DistanceMap nearby{draft, stairs, WalkMode::inward, steps_to_a_pad.high};
  const auto found = std::ranges::find_if(nearby.reached(), [&](Cell cell) {
    return nearby[cell] >= steps_to_a_pad.low && is_free_room_cell(draft, cell) &&
           draft[cell].links.count() < 4 && draft.lock_tier_of(cell) == draft.lock_tier_of(stairs) &&
           !draft.sites[draft[cell].site].has_own_doors && can_be_avoided(draft, cell) &&
           std::ranges::none_of(draft.pads, [&](Cell pad) { return manhattan_distance(pad, cell) <= 2; });
  });
  return found == nearby.reached().end() ? std::nullopt : std::optional{*found};
}

bool reserve_shortcut_pads(Draft& draft, const SwitchId& id) {
  const std::optional<Cell> upper = place_for_a_pad(draft, draft.start);
  const std::optional<Cell> lower = place_for_a_pad(draft, draft.down_stairs);
  if (!upper || !lower) return false;
  const DistanceMap nearby{draft, *lower, WalkMode::outward, steps_to_a_pad.high};
  const auto lever = std::ranges::find_if(nearby.reached(), [&](Cell cell) {
    return cell != lower && is_free_room_cell(draft, cell) && draft[cell].site == draft[*lower].site;
  });
  if (lever == nearby.reached().end()) return false;
  reserve_feature(draft, *lever, Switch{id});
  for (const auto& [cell, to] : {std::pair{*upper, *lower}, std::pair{*lower, *upper}}) {
    reserve_feature(draft, cell, Teleporter{shortcut_color, to, {id}});
    draft.sites[draft[cell].site].has_teleporter = true;
  }
  return true;
}

}  // namespace

Verdict dig_shortcut(Draft& draft, Tunneller& tunneller) {
  FloorPlan& plan = draft.plan;
  if (plan.shortcut != ShortcutKind::gate) return std::nullopt;
  const int goal = *draft.goal_site;
  const std::optional<Tunnel> tunnel =
      plan.has_glimpse ? find_line_of_sight(draft)
                       : tunneller.find(goal, draft.sites[plan.root].box, longest_shortcut_passage,
                                        [&](Cell end, int) { return draft[end].site == plan.root; });
  if (!tunnel || tunnel->length() < 2)
    return Rejection{"shortcut", "no passage can join the goal's room to the arrival"};
  dig_tunnel(draft, *tunnel, goal);
  // Nothing may branch from it, or stand in it.
  for (const EdgeId step : std::span{tunnel->steps}.subspan(1)) draft[step.cell].taken = true;
  note_one_way(draft, tunnel->mouth());
  plan.shortcut_door = tunnel->door();
  plan.shortcut_gate = {tunnel->end(), opposite(tunnel->mouth().side)};
  return std::nullopt;
}

Verdict build_shortcut(Draft& draft, const LevelSpec& spec) {
  const FloorPlan& plan = draft.plan;
  const SwitchId id{std::string{shortcut_switch}};
  // A preset that is too cramped for a shortcut is still worth a level.
  if (plan.shortcut == ShortcutKind::teleporter && !reserve_shortcut_pads(draft, id) &&
      draft.attempt < tries_with_halls)
    return Rejection{"shortcut", "there is no place by the stairs for the shortcut's teleporters"};
  if (plan.shortcut != ShortcutKind::gate) return std::nullopt;
  draft.level.maze.set_edge(plan.shortcut_gate, Gate{{id}});
  draft.level.maze.set_edge(plan.shortcut_door, Door{Archway{}});
  // In the passage's first cell, so that nobody can come to the gate from behind without opening it.
  reserve_feature(draft, plan.shortcut_door.cell + plan.shortcut_door.side, Switch{id});
  if (plan.has_glimpse) {
    const Color glow = spec.furnishing.sconce.glow.value_or(rgb(0xffffff));
    add_light(draft, {draft.down_stairs, glow, stairs_light_radius});
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
