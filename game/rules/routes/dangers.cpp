#include "game/rules/routes/dangers.h"

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/sight.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::game {
namespace {

// A trip floats over hazards only while the spell would leave the player this long to get clear of them.
constexpr int turns_to_get_clear = 20;

int watch_of(Situation situation, const Sighting& group) {
  if (situation.content.monsters[group.kind].traits.has(Trait::rooted)) return 0;
  if (group.activity == Activity::guarding) return guards_watch;
  return is_blessed(situation, Blessing::stealth) ? 0 : sleepers_hearing;
}

// A line of sight is also a walk of the same length, so this takes in every cell that the group could watch.
std::map<Cell, int> open_cells_round(const PartyMap& map, Cell middle, int radius) {
  std::map<Cell, int> distances{{middle, 0}};
  std::vector<Cell> queue{middle};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    const int distance = distances.at(cell);
    for (const Direction side : directions) {
      if (distance == radius || !lets_sight_through(map.edge({cell, side}))) continue;
      const Cell beyond = map.beyond({cell, side});
      if (distances.emplace(beyond, distance + 1).second) queue.push_back(beyond);
    }
  }
  return distances;
}

// A crossing that has begun goes on for as long as the party could still get ashore.
bool may_float(Situation situation, const PartyMap& map) {
  constexpr int spare_turns = 4;
  const int turns = situation.state.party.blessings[Blessing::levitation];
  if (wears_blessing(situation, Blessing::levitation) || turns > turns_to_get_clear) return true;
  const auto is_ashore = [&](Cell cell) { return map.has_seen(cell) && !map.features().find<Hazard>(cell); };
  if (turns <= spare_turns || is_ashore(situation.state.cell)) return false;
  const Paths paths{situation.state.here().level.maze, situation.state.cell,
                    [&](EdgeId step) { return map.end_of(step); }};
  const auto shore = std::ranges::find_if(paths.reached(), is_ashore);
  return shore != paths.reached().end() && paths.distance_to(*shore).value() + spare_turns < turns;
}

}  // namespace

Dangers::Dangers(Situation situation, const PartyMap& map, const Trip& trip)
    : map_{map},
      state_{situation.state},
      floating_{may_float(situation, map)},
      is_leaving_{is_finale(situation)} {
  const auto add_group = [&](const MonsterId& kind, Cell cell, int watch) {
    if (!trip.attacks || cell != trip.cell)
      watches_.push_back({kind, open_cells_round(map, cell, trip.attacks ? 0 : watch)});
  };
  for (const Sighting& group : map.sightings()) add_group(group.kind, group.cell, watch_of(situation, group));
  for (const Stalker& stalker : known_stalkers(situation)) {
    watches_.push_back({stalker.kind, {{stalker.cell, 0}}});
    if (is_prowling(situation, stalker)) stalkers_.push_back(stalker);
  }
  for (const SeenGroup& group : map.movers()) add_group(group.kind, group.cell, 0);
}

std::optional<Halt> Dangers::of_step(EdgeId step, Cell end) const {
  const Cell next = map_.beyond(step);
  if (auto halt = from_hunters(step, end)) return halt;
  // A group bars a teleporter as it does any cell.
  for (const Cell cell : {next, end}) {
    if (auto halt = from_monsters(step.cell, cell)) return halt;
  }
  if (is_in_unsolved_puzzle(state_.here(), end)) return Halt{StopReason::puzzle};
  if (is_hazardous(end)) return Halt{StopReason::hazard};
  if (!map_.trigger_look(next).empty()) return Halt{StopReason::plate};
  if (map_.has_untried_teleporter(next)) return Halt{StopReason::teleporter};
  if (map_.has_open_pit(next)) return Halt{StopReason::open_pit};
  if (!is_leaving_ && !knows_way_back(step, end)) return Halt{StopReason::no_way_back};
  return std::nullopt;
}

std::optional<Halt> Dangers::from_hunters(EdgeId step, Cell end) const {
  const bool only_opens_door = passage(map_.edge(step), step.side, state_.here().progress) != Passage::clear;
  for (const Stalker& stalker : stalkers_) {
    if (stalker.den.area.contains(end) || (only_opens_door && stalker.den.area.contains(step.cell)))
      return Halt{StopReason::den, stalker.kind};
  }
  // It follows, so only the party's very next step can be foreseen.
  if (step.cell == state_.cell && is_in_pursuers_reach(state_, only_opens_door ? step.cell : end))
    return Halt{StopReason::pursuer};
  return std::nullopt;
}

// A party that has crept near a group may still walk away from it.
std::optional<Halt> Dangers::from_monsters(Cell from, Cell to) const {
  for (const Watch& watch : watches_) {
    const auto after = watch.distances.find(to);
    if (after == watch.distances.end()) continue;
    if (after->second == 0) return Halt{StopReason::blocked, watch.kind};
    const auto before = watch.distances.find(from);
    if (before == watch.distances.end() || after->second < before->second)
      return Halt{StopReason::would_notice, watch.kind};
  }
  return std::nullopt;
}

bool Dangers::knows_way_back(EdgeId step, Cell end) const {
  if (!map_.is_one_way(step)) {
    const Cell next = map_.beyond(step);
    if (end == next) return true;
    const auto* near_pad = map_.features().find<Teleporter>(next);
    const auto* far_pad = map_.features().find<Teleporter>(end);
    if (near_pad && far_pad && near_pad->color == far_pad->color) return true;
  }
  std::set<Cell> reached{end};
  std::vector<Cell> queue{end};
  for (std::size_t index = 0; index < queue.size() && !reached.contains(step.cell); ++index) {
    for (const Direction way : directions) {
      const Cell next = map_.beyond({queue[index], way});
      if (map_.has_untried_teleporter(next) || map_.has_open_pit(next) ||
          (next != step.cell && !map_.trigger_look(next).empty()))
        continue;
      const std::optional<Cell> to = map_.end_of({queue[index], way});
      if (to && !is_hazardous(*to) && reached.insert(*to).second) queue.push_back(*to);
    }
  }
  return reached.contains(step.cell);
}

}  // namespace delvewick::game
