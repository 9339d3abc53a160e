#include "game/bots/known_ways.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/landings.h"
#include "engine/dungeon/wiring.h"
#include "engine/story/level_links.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::sim {
namespace {

std::optional<FloorCrossing> crossing_of(game::Situation situation, FloorCell place, const Feature& feature,
                                         const Progress& progress) {
  const game::LevelState& visit = situation.state.levels.at(place.depth);
  if (!is_apparent(visit.level, feature, progress, visit.knowledge)) return std::nullopt;
  const FloorLink* link = link_of(feature.kind);
  FloorCrossing crossing{place, link == nullptr ? 0 : link->depth};
  if (is<StairsUp>(feature.kind)) {
    crossing.command = game::Ascend{};
    if (link == nullptr) crossing.depth_to = place.depth - 1;
  } else if (is<StairsDown>(feature.kind)) {
    crossing.command = game::Descend{};
    if (link == nullptr) crossing.depth_to = place.depth + 1;
  } else if (link != nullptr && link != link_underfoot(visit.level, place.cell, progress)) {
    // A teleporter that sleeps, or a hidden pit that has been found and can be climbed down.
    if (!is<Trap>(feature.kind)) return std::nullopt;
    crossing.command = game::Descend{};
  }
  if (crossing.depth_to < 1 || crossing.depth_to > situation.content.outline.goal_depth) return std::nullopt;
  const auto beyond = situation.state.levels.find(crossing.depth_to);
  if (beyond == situation.state.levels.end()) return crossing;
  const Level& level = beyond->second.level;
  const Cell landing = link == nullptr && is<StairsUp>(feature.kind)
                           ? arrival_from_below(level)
                           : landing_of(link == nullptr ? FloorLink{} : *link, level);
  if (beyond->second.knowledge.has_explored(landing)) crossing.landing = landing;
  return crossing;
}

}  // namespace

Progress progress_on(game::Situation situation, int depth) {
  const game::LevelState& visit = situation.state.levels.at(depth);
  Progress progress = visit.progress;
  story::copy_flags(story::campaign_flags_of(game::story_of(situation), visit.level),
                    situation.state.story.flags, progress);
  return progress;
}

std::optional<Cell> KnownWays::KnownFloor::step_end(EdgeId step, bool stands_there) const {
  const Level& level = visit->level;
  if (const auto end =
          expected_step(level, step, progress, knowledge, stands_there ? step.cell : Cell{-1, -1}))
    return end;
  const auto* gate = std::get_if<Gate>(&level.maze.edge(step));
  if (gate == nullptr || !knowledge.has_explored(step.cell)) return std::nullopt;
  const auto is_worked = [&](const std::string& flag) { return worked_flags.contains({flag}); };
  const bool can_be_worked = std::ranges::any_of(gate->switches, is_worked, &FlagId::name) ||
                             std::ranges::any_of(gate->open_if.names(), is_worked);
  return can_be_worked ? std::optional{level.maze.beyond(step)} : std::nullopt;
}

KnownWays::KnownWays(game::Situation situation, Gates gates, const std::set<FloorCell>& barred) {
  for (const auto& [depth, visit] : situation.state.levels) {
    KnownFloor& floor = floors_[depth] = {&visit, progress_on(situation, depth), visit.knowledge};
    floor.knowledge.last_seen_open.clear();
    if (gates == Gates::can_be_worked) floor.worked_flags = flags_of_triggers(visit.level);
    floor.first_crossing = {visit.level.maze.width(), visit.level.maze.height(), unreached};
  }
  // A party that is put down on a teleporter stays there, and can walk off it.
  std::set<FloorCell> landings{{situation.state.depth, situation.state.cell}};
  reach(*landings.begin(), on_foot);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const FloorCell place = reached_[next];
    const KnownFloor& floor = floors_.at(place.depth);
    const int first = floor.first_crossing[place.cell];
    for (const Direction way : directions) {
      if (const auto end = floor.step_end({place.cell, way}, landings.contains(place)))
        reach({place.depth, *end}, first);
    }
    if (!floor.knowledge.has_explored(place.cell) || barred.contains(place)) continue;
    for (const Feature& feature : floor.visit->level.features.at(place.cell)) {
      const std::optional<FloorCrossing> crossing = crossing_of(situation, place, feature, floor.progress);
      if (!crossing) continue;
      if (!crossing->landing) {
        untried_.push_back(*crossing);
        continue;
      }
      if (first == on_foot) first_crossings_.push_back(*crossing);
      landings.insert({crossing->depth_to, *crossing->landing});
      reach({crossing->depth_to, *crossing->landing},
            first == on_foot ? static_cast<int>(first_crossings_.size()) - 1 : first);
    }
  }
}

void KnownWays::reach(FloorCell place, int first_crossing) {
  int& first = floors_.at(place.depth).first_crossing[place.cell];
  if (first != unreached) return;
  first = first_crossing;
  reached_.push_back(place);
}

const FloorCrossing* KnownWays::first_crossing(FloorCell place) const {
  const int first = floors_.at(place.depth).first_crossing[place.cell];
  return first < 0 ? nullptr : &first_crossings_[first];
}

}  // namespace delvewick::sim
