#include "game/rules/routes/trips.h"

#include <algorithm>
#include <queue>

#include "game/rules/queries/far_shore.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/routes/dangers.h"

namespace delvewick::game {
namespace {

// Known traps and spinners do no harm, and few chests are mimics, so they are worth only a short way round.
int length_of_step_onto(const Features& features, Cell cell) {
  constexpr int nuisance = 4;
  const auto* chest = features.find<Chest>(cell);
  if (chest != nullptr && !chest->opened) return nuisance;
  return features.find<Trap>(cell) != nullptr || features.find<Spinner>(cell) != nullptr ? nuisance : 1;
}

bool is_goal(const PartyMap& map, const Trip& trip, Cell cell) {
  const Features& features = map.features();
  switch (trip.destination) {
    case Destination::cell:
      return cell == trip.cell;
    case Destination::way_down:
      return features.find<StairsDown>(cell) != nullptr;
    case Destination::way_up:
      return features.find<StairsUp>(cell) != nullptr || features.find<Entrance>(cell) != nullptr;
    case Destination::anything_new:
      break;
  }
  return cell != trip.cell && (!map.has_seen(cell) || map.has_new_loot(cell) ||
                               map.has_mechanism_to_work(cell) || map.has_gate_to_look_at(cell));
}

struct TripCandidate {
  /// Compared first, so that the longest safe way beats the shortest unsafe one.
  int dangers = 0;
  int length = 0;
  /// Settles ties in the order that the walks were found.
  int number = 0;
  Cell end;
  std::optional<Direction> first_step;

  auto operator<=>(const TripCandidate&) const = default;
};

std::optional<Direction> first_step_of_best_walk(const PartyMap& map, const Dangers& dangers, Cell start,
                                                 const Trip& trip) {
  Grid<bool> settled{map.area().width, map.area().height};
  std::priority_queue<TripCandidate, std::vector<TripCandidate>, std::greater<>> walks;
  walks.push({.end = start});
  for (int found = 0; !walks.empty();) {
    const TripCandidate walk = walks.top();
    walks.pop();
    if (settled[walk.end]) continue;
    settled[walk.end] = true;
    if (walk.first_step && is_goal(map, trip, walk.end)) return walk.first_step;
    for (const Direction way : directions) {
      const std::optional<Cell> end = map.end_of({walk.end, way});
      if (!end || settled.value_or(*end, true)) continue;
      const int length = is_goal(map, trip, *end) ? 1 : length_of_step_onto(map.features(), *end);
      walks.push({walk.dangers + (dangers.of_step({walk.end, way}, *end) ? 1 : 0), walk.length + length,
                  ++found, *end, walk.first_step.value_or(way)});
    }
  }
  return std::nullopt;
}

}  // namespace

std::variant<Direction, Halt> next_step(Situation situation, const Trip& trip) {
  const PartyMap map{situation};
  const Cell start = situation.state.cell;
  if (is_goal(map, trip, start)) return Halt{StopReason::arrived};
  if (const std::optional<PuzzleVisit> visit = puzzle_visit(situation.state)) {
    // Walking out would undo the player's work, so a trip goes only to a cell of the room.
    const auto way =
        trip.destination == Destination::cell ? plain_step_towards(*visit, trip.cell) : std::nullopt;
    if (way) return *way;
    return Halt{StopReason::puzzle};
  }
  for (const SeenGroup& group : map.movers()) {
    const bool is_passed =
        group.activity != Activity::chasing && std::ranges::count(trip.passed, group.kind) > 0;
    if (!trip.attacks && !is_passed && group.activity != Activity::fleeing &&
        !is_out_of_the_way(situation, group))
      return Halt{StopReason::threat, group.kind};
  }
  const Dangers dangers{situation, map, trip};
  const std::optional<Direction> way = first_step_of_best_walk(map, dangers, start, trip);
  if (!way) return Halt{StopReason::no_route};
  if (auto halt = dangers.of_step({start, *way}, map.end_of({start, *way}).value())) return *std::move(halt);
  // It passes in a turn, so it is no reason to plan another way.
  if (is_roof_falling(situation, map.beyond({start, *way}))) return Halt{StopReason::falling_roof};
  return *way;
}

std::optional<Direction> planned_step(Situation situation, const Trip& trip) {
  const PartyMap map{situation};
  return first_step_of_best_walk(map, {situation, map, trip}, situation.state.cell, trip);
}

bool knows_of(Situation situation, Destination stairs) {
  const PartyMap map{situation};
  return std::ranges::any_of(map.features(),
                             [&](const Feature& feature) { return is_goal(map, {stairs}, feature.cell); });
}

std::set<Sight> known_sights(Situation situation) {
  const PartyMap map{situation};
  std::set<Sight> sights;
  for (const Sighting& group : map.sightings())
    sights.insert({Sight::Sort::monster, group.cell, group.kind.name});
  for (const Feature& feature : map.features()) {
    if (situation.content.looks.of(feature.kind).is_notable)
      sights.insert({Sight::Sort::feature, feature.cell, std::string{feature_names[feature.kind.index()]}});
  }
  for (const Trigger& trigger : situation.state.here().level.triggers) {
    if (const std::string_view look = map.trigger_look(trigger.cell, trigger.side); !look.empty())
      sights.insert({Sight::Sort::trigger, trigger.cell, std::string{look}});
  }
  for (const Cell cell : map.item_cells()) sights.insert({Sight::Sort::item, cell});
  return sights;
}

}  // namespace delvewick::game
