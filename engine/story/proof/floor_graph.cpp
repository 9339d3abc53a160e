#include "engine/story/proof/floor_graph.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/story/level_links.h"

namespace delvewick::story {

bool has_story_action(const Trigger& trigger) {
  return std::ranges::any_of(trigger.actions, is_story_action);
}

int FloorGraph::group_named(const std::string& name) const {
  const auto found = groups_by_name_.find(name);
  return found == groups_by_name_.end() ? no_group : found->second;
}

int FloorGraph::group_at(Cell cell) const {
  if (const auto* key = level_.features.find<Key>(cell)) return group_named(key->id.name);
  const auto* lever = level_.features.find<Switch>(cell);
  return lever != nullptr ? group_named(lever->id.name) : no_group;
}

bool FloorGraph::lets_through(const FloorState& state, EdgeId edge) const {
  // Opening a lock from its free side is a move of its own, since it lasts.
  if (const auto* lock = door_in_state<Locked>(level_.maze.edge(edge)))
    return state.progress.keys.contains(lock->key) || state.opened.contains(level_.maze.canonical(edge));
  return is_passable(passage(level_.maze, edge, state.progress),
                     state.knows_secrets ? Secrets::found : Secrets::as_walls);
}

const Trigger* FloorGraph::touch(FloorState& state, const Touch& what) const {
  TouchResult result = result_of(level_, state.progress, {what.kind, what.cell, what.side, false});
  if (result.progress) state.progress = *std::move(result.progress);
  // With the key it makes no difference which of its locks were opened without.
  if (const Key* key = result.key_taken) {
    std::erase_if(state.opened,
                  [&](EdgeId door) { return door_in_state<Locked>(level_.maze.edge(door))->key == key->id; });
  }
  return result.trigger_run != nullptr && has_story_action(*result.trigger_run) ? result.trigger_run
                                                                                : nullptr;
}

void FloorGraph::arrive(FloorState& state, Cell cell) const { touch(state, Touch::arriving(cell)); }

bool FloorGraph::wake_waystone(FloorState& state, Cell cell) const {
  if (state.waystone || level_.features.find<Waystone>(cell) == nullptr) return false;
  state.waystone = cell;
  return true;
}

std::optional<ArcEffect> FloorGraph::take(const FloorArc& arc, const FloorState& state) const {
  using enum FloorArc::Kind;
  if (arc.kind == step) {
    const Cell next = level_.maze.beyond(arc.from);
    if (!lets_through(state, arc.from) || carrier_at(level_, next, state.progress) != arc.carrier)
      return std::nullopt;
    ArcEffect effect{state};
    effect.trigger = touch(effect.state, Touch::stepping_into(next));
    if (arc.to != next) arrive(effect.state, arc.to);
    return effect;
  }
  const auto* trap = arc.carrier != nullptr ? std::get_if<Trap>(&arc.carrier->kind) : nullptr;
  if (trap != nullptr && !is_armed(*trap, state.progress)) return std::nullopt;
  ArcEffect effect{state};
  if (arc.kind == use) effect.trigger = touch(effect.state, Touch::using_side(arc.from));
  if (arc.kind == search) effect.state.knows_secrets = true;
  if ((arc.kind == unlock || arc.kind == force) && !lets_through(state, arc.from))
    effect.state.opened.insert(level_.maze.canonical(arc.from));
  return effect;
}

std::vector<const StoryEvent*> events_started_by(const Story& story,
                                                 const std::vector<const Trigger*>& triggers) {
  std::vector<const StoryEvent*> started;
  const auto add_from = [&](const std::vector<TriggerAction>& actions) {
    for (const TriggerAction& action : actions) {
      const StoryEvent* event =
          action.verb == TriggerVerb::event ? find_id(story.events, action.text) : nullptr;
      if (event != nullptr && std::ranges::count(started, event) == 0) started.push_back(event);
    }
  };
  for (const Trigger* trigger : triggers) add_from(trigger->actions);
  for (std::size_t next = 0; next < started.size();) {
    for (const Page& page : started[next++]->pages) add_from(page.actions);
  }
  return started;
}

std::vector<const StoryEvent*> events_started_on(const Story& story, const Level& level) {
  std::vector<const Trigger*> triggers;
  std::ranges::transform(level.triggers, std::back_inserter(triggers),
                         [](const Trigger& trigger) { return &trigger; });
  return events_started_by(story, triggers);
}

}  // namespace delvewick::story
