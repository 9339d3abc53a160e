#include "game/designer/playtest/stuck_party.h"

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/story/level_links.h"
#include "game/designer/editing/words.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::designer {
namespace {

/// The first door or gate that stays shut on the way from `from` to `to`, using as few such as it can.
std::optional<EdgeId> first_barrier(const Level& level, const Progress& progress, Cell from, Cell to) {
  const Paths free{level.maze, from, [&](EdgeId step) { return step_leads_to(level, step, progress); }};
  if (free.reaches(to)) return std::nullopt;
  const Paths forced{level.maze, from, [&](EdgeId step) {
                       const std::optional<Cell> end = step_leads_to(level, step, progress);
                       const Cell beyond = level.maze.beyond(step);
                       const bool is_barrier =
                           !end && is<Door, Gate>(level.maze.edge(step)) && !free.reaches(beyond);
                       return is_barrier ? std::optional{beyond} : end;
                     }};
  for (const EdgeId step : forced.steps_to(to)) {
    if (!step_leads_to(level, step, progress)) return step;
  }
  return std::nullopt;
}

}  // namespace

StuckParty why_stuck(game::Situation situation) {
  const game::State& state = situation.state;
  if (state.story.open) {
    const story::StoryEvent& event = game::open_event(situation);
    return {fmt::format("found no way out of '{}'", event.title.empty() ? event.id : event.title),
            state.depth, std::nullopt, event.id};
  }
  if (state.levels.empty()) return {"never left town"};
  if (state.fight) return {"could not end a fight", state.depth, state.cell};
  if (state.depth != game::town_depth && game::puzzle_visit(state))
    return {"could not solve the puzzle room", state.depth, state.cell};

  // It may have gone back to look for something, so without the goal the deepest floor is the one that bars
  // it.
  const bool is_climbing = state.party.has_goal && state.depth != game::town_depth;
  const int depth = is_climbing ? state.depth : state.levels.rbegin()->first;
  const Level& level = state.levels.at(depth).level;
  Progress progress = state.levels.at(depth).progress;
  story::copy_flags(story::campaign_flags_of(game::story_of(situation), level), state.story.flags, progress);
  const Cell from = depth == state.depth ? state.cell : arrival(level);
  const std::optional<Cell> target = is_climbing ? way_up(level) : goal_of(level);
  if (const auto barrier = target ? first_barrier(level, progress, from, *target) : std::nullopt) {
    const Edge& edge = level.maze.edge(*barrier);
    const bool is_hidden = door_in_state<Secret>(edge) != nullptr;
    return {fmt::format("{} the {}", is_hidden ? "did not find" : "could not get past", edge_words(edge)),
            depth, barrier->cell};
  }
  if (is_climbing) return {"had the goal, and found no way up", depth, target};
  return {level.features.locate<GoalItem>() ? "found no way to the goal" : "found no way on", depth, target};
}

}  // namespace delvewick::designer
