#include "game/bots/wayfinder.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/story/level_links.h"
#include "engine/story/proof/campaign_proof.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/rules.h"

namespace delvewick::sim {
namespace {

constexpr int turns_between_looks_for_home = 100;

/// The campaign's flags that the floor's gates and triggers read or change.
Progress flags_that_matter_on(game::Situation situation, int depth) {
  Progress flags;
  story::copy_flags(
      story::campaign_flags_of(game::story_of(situation), situation.state.levels.at(depth).level),
      situation.state.story.flags, flags);
  return flags;
}

bool is_way_to_town(const game::LevelState& floor, FloorCell place) {
  const auto* stairs = seen_at<StairsUp>(floor, place.cell);
  return place.depth == 1 && (has_seen<Entrance>(floor, place.cell) || (stairs != nullptr && !stairs->link));
}

}  // namespace

Wayfinder::Leg Wayfinder::leg_across(const FloorCrossing& crossing) {
  return {.place = crossing.from, .command = crossing.command, .is_stepped_on = !crossing.command};
}

Wayfinder::Leg Wayfinder::leg_of(const Errand& errand) {
  return {.place = errand.place, .errand = errand, .is_stepped_on = !errand.side};
}

Wayfinder::Leg Wayfinder::first_leg_to(const Leg& last, const KnownWays& ways) {
  const FloorCrossing* crossing = ways.first_crossing(last.place);
  Leg first = crossing == nullptr ? last : leg_across(*crossing);
  first.is_homeward = last.is_homeward;
  return first;
}

std::optional<Wayfinder::Leg> Wayfinder::way_out(game::Situation situation, const KnownWays& ways,
                                                 bool takes_waystones) const {
  const game::State& state = situation.state;
  for (const FloorCell place : ways.reached()) {
    const game::LevelState& floor = state.levels.at(place.depth);
    if (barred_.contains(place)) continue;
    if (is_way_to_town(floor, place))
      return Leg{.place = place, .command = game::Ascend{}, .is_homeward = takes_waystones};
    if (takes_waystones && has_seen<Waystone>(floor, place.cell))
      return Leg{.place = place, .is_waystone = true, .is_homeward = true};
  }
  return std::nullopt;
}

std::optional<Wayfinder::Leg> Wayfinder::way_to_end(game::Situation situation, const KnownWays& ways) const {
  if (situation.state.party.has_goal) return way_out(situation, ways, false);
  for (const FloorCell place : ways.reached()) {
    if (has_seen<GoalItem>(situation.state.levels.at(place.depth), place.cell) && !barred_.contains(place))
      return Leg{place, game::PickUp{}};
  }
  return std::nullopt;
}

std::optional<Wayfinder::Leg> Wayfinder::unfinished_business(game::Situation situation,
                                                             const KnownWays& ways) const {
  if (const auto errand = errands_.fresh(situation, ways, barred_)) return leg_of(*errand);
  std::set<int> changed_floors;
  for (const auto& [depth, floor] : situation.state.levels) {
    // Its own levers may do more than before, which cannot be seen from afar.
    if (!floor.level.triggers.empty() &&
        !looked_over_.contains({depth, flags_that_matter_on(situation, depth)}) &&
        story::depends_on_story(game::story_of(situation), floor.level))
      changed_floors.insert(depth);
  }
  for (const FloorCell place : std::span{ways.reached()}.subspan(1)) {
    if (barred_.contains(place)) continue;
    if (changed_floors.contains(place.depth) ||
        may_lead_on(situation.state.levels.at(place.depth), place.cell))
      return Leg{place};
  }
  return std::nullopt;
}

std::optional<Wayfinder::Leg> Wayfinder::best_leg(game::Situation situation, const KnownWays& ways) const {
  std::optional<Leg> end = way_to_end(situation, ways);
  std::optional<Leg> onward;
  if (!ways.untried().empty()) {
    onward = leg_across(is_thorough_ ? std::ranges::min(ways.untried(), {}, &FloorCrossing::depth_to)
                                     : std::ranges::max(ways.untried(), {}, &FloorCrossing::depth_to));
  }
  if (end && (!is_thorough_ || situation.state.pursuit)) return end;
  if (onward && !is_thorough_) return onward;
  if (end && situation.state.party.has_goal) {
    // On the way out it only calls on those who may have something new to say.
    const std::optional<Errand> errand = errands_.fresh(situation, ways, barred_);
    return errand ? leg_of(*errand) : end;
  }
  if (auto business = unfinished_business(situation, ways)) return business;
  return onward ? onward : end;
}

std::optional<Wayfinder::Leg> Wayfinder::last_resort(game::Situation situation, const KnownWays& ways) const {
  const std::optional<Errand> errand = errands_.worth_another_try(situation, ways, barred_);
  return errand ? std::optional{leg_of(*errand)} : std::nullopt;
}

std::optional<game::Command> Wayfinder::arrive(game::Situation situation) {
  const game::State& state = situation.state;
  if (leg_->errand && state.facing != leg_->errand->side) return game::Face{*leg_->errand->side};
  if (leg_->is_waystone && !state.here().level.triggers.at(state.cell, state.facing).empty())
    return use_without_lever(state);
  const Leg leg = *std::exchange(leg_, std::nullopt);
  if (leg.errand) {
    errands_.note_done(situation, *leg.errand);
    return game::use_here(situation) == game::UseAction::trigger ? std::optional<game::Command>{game::Use{}}
                                                                 : std::nullopt;
  }
  std::optional<game::Command> command = leg.is_waystone ? game::Use{} : leg.command;
  if (command && !why_not(situation, *command)) return command;
  barred_.insert(leg.place);
  return std::nullopt;
}

std::optional<game::Command> Wayfinder::go_on(game::Situation situation, Pathfinder& pathfinder,
                                              const CellTest& avoided) {
  const game::State& state = situation.state;
  errands_.watch(state);
  if (state.story.flags != flags_when_barred_) {
    flags_when_barred_ = state.story.flags;
    barred_.clear();
  }
  if (leg_ && leg_->place.depth != state.depth) leg_.reset();
  if (!leg_) return std::nullopt;
  const Cell goal = leg_->place.cell;
  const bool is_only_looking = !leg_->command && !leg_->errand && !leg_->is_stepped_on && !leg_->is_waystone;
  if (is_only_looking && !may_lead_on(state.here(), goal)) {
    leg_.reset();
    return std::nullopt;
  }
  if (state.cell == goal && !leg_->is_stepped_on) return arrive(situation);

  const CellTest is_goal = [&](Cell cell) { return cell == goal; };
  std::optional<game::Command> command = pathfinder.approach(state, is_goal, avoided);
  if (!command) command = work_out_way(state, is_goal);
  if (!command) {
    barred_.insert(leg_->place);
    leg_.reset();
    return std::nullopt;
  }
  const auto* step = command->find<game::Step>();
  if (leg_->is_stepped_on && step != nullptr &&
      state.here().level.maze.beyond({state.cell, step->way}) == goal) {
    const bool is_clear =
        passage(state.here().level.maze, {state.cell, step->way}, state.here().progress) == Passage::clear;
    if (is_clear && leg_->errand) errands_.note_done(situation, *leg_->errand);
    if (is_clear) leg_.reset();
  }
  return command;
}

std::optional<game::Command> Wayfinder::start(
    game::Situation situation, Pathfinder& pathfinder, const CellTest& avoided, Gates gates,
    const std::function<std::optional<Leg>(const KnownWays&)>& choose) {
  while (true) {
    const KnownWays ways{situation, gates, barred_};
    const std::optional<Leg> last = choose(ways);
    if (!last) return std::nullopt;
    leg_ = first_leg_to(*last, ways);
    const FloorCell place = leg_->place;
    if (auto command = go_on(situation, pathfinder, avoided)) return command;
    barred_.insert(place);
  }
}

std::optional<game::Command> Wayfinder::set_out(game::Situation situation, Pathfinder& pathfinder,
                                                const CellTest& avoided) {
  const game::State& state = situation.state;
  looked_over_.emplace(state.depth, flags_that_matter_on(situation, state.depth));
  const auto best = [&](const KnownWays& ways) { return best_leg(situation, ways); };
  if (auto command = start(situation, pathfinder, avoided, Gates::as_they_are, best)) return command;
  if (auto command = work_out_way(state, [&](Cell cell) { return may_lead_on(state.here(), cell); }))
    return command;
  if (auto command = start(situation, pathfinder, avoided, Gates::can_be_worked, best)) return command;
  return start(situation, pathfinder, avoided, Gates::can_be_worked,
               [&](const KnownWays& ways) { return last_resort(situation, ways); });
}

std::optional<game::Command> Wayfinder::set_out_for_home(game::Situation situation, Pathfinder& pathfinder,
                                                         const CellTest& avoided) {
  const int turn = situation.state.run_stats.turns;
  if (turn < next_look_for_home_) return std::nullopt;
  const std::optional<Leg> under_way = leg_;
  const auto home = [&](const KnownWays& ways) { return way_out(situation, ways, true); };
  for (const Gates gates : {Gates::as_they_are, Gates::can_be_worked}) {
    if (auto command = start(situation, pathfinder, avoided, gates, home)) return command;
  }
  leg_ = under_way;
  next_look_for_home_ = turn + turns_between_looks_for_home;
  return std::nullopt;
}

}  // namespace delvewick::sim
