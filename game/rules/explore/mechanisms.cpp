#include "game/rules/explore/mechanisms.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include "game/rules/explore/sites.h"
#include "game/rules/explore/story_actions.h"
#include "game/rules/explore/traps.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/model/play_observer.h"
#include "game/rules/queries/bearing.h"

namespace delvewick::game {
namespace {

// One report for each sort of mechanism, and for each type of trap.
void note_moved(std::vector<MechanismWorked>& worked, MechanismWorked moved) {
  const auto steps_to = [](const Bearing& where) {
    return std::abs(where.offset.x) + std::abs(where.offset.y);
  };
  const auto same = std::ranges::find_if(worked, [&](const MechanismWorked& other) {
    return other.mechanism == moved.mechanism && other.trap == moved.trap;
  });
  if (same == worked.end()) {
    worked.push_back(std::move(moved));
    return;
  }
  ++same->count;
  if (steps_to(moved.where) < steps_to(same->where)) same->where = moved.where;
}

std::vector<MechanismWorked> mechanisms_worked(const Level& level, Cell party, const Progress& before,
                                               const Progress& after) {
  std::vector<MechanismWorked> worked;
  const auto compare = [&](bool was, bool is_now, Mechanism on, Mechanism off, Cell cell,
                           const std::optional<TrapId>& trap = {}) {
    if (was != is_now) note_moved(worked, {is_now ? on : off, bearing_of(level, party, cell), 1, trap});
  };
  for (const EdgeId edge : level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&level.maze.edge(edge))) {
      // A gate in a room's wall is the room's.
      const Cell beyond = level.maze.wrapped(edge.cell + edge.side);
      compare(is_raised(*gate, before), is_raised(*gate, after), Mechanism::gate, Mechanism::gate_dropped,
              in_a_room(level, beyond) ? beyond : edge.cell);
    }
  }
  for (const Feature& feature : level.features) {
    if (const auto* pad = std::get_if<Teleporter>(&feature.kind))
      compare(is_awake(*pad, before), is_awake(*pad, after), Mechanism::teleporter,
              Mechanism::teleporter_slept, feature.cell);
    if (const auto* trap = std::get_if<Trap>(&feature.kind))
      compare(is_armed(*trap, before), is_armed(*trap, after), Mechanism::traps_armed, Mechanism::traps,
              feature.cell, id_of(trap->type));
  }
  std::ranges::stable_sort(worked, {}, &MechanismWorked::mechanism);
  return worked;
}

// The party hears that some gate has moved, but not which.
void remember_gates(LevelState& here) {
  for (const EdgeId id : here.level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&here.level.maze.edge(id)))
      remember_edge(here, id, is_raised(*gate, here.progress));
  }
}

bool is_of_a_gate(const MechanismWorked& moved) {
  return moved.mechanism == Mechanism::gate || moved.mechanism == Mechanism::gate_dropped;
}

}  // namespace

void change_progress(Play& play, Progress progress) {
  LevelState& here = play.here();
  const std::vector<MechanismWorked> worked =
      mechanisms_worked(here.level, play.state.cell, here.progress, progress);
  if (std::ranges::any_of(worked, is_of_a_gate)) remember_gates(here);
  here.progress = std::move(progress);
  for (const MechanismWorked& moved : worked) play.emit(moved);
  update_conditionals(here.level, here.progress);
  look_around(play);
}

void work_mechanisms(Play& play, const Touch& touch) {
  if (play.world.observer != nullptr) play.world.observer->on_touch(play, touch);
  LevelState& here = play.here();
  TouchResult result = result_of(here.level, here.progress, {touch.kind, touch.cell, touch.side, false});
  if (result.key_taken) play.emit(KeyTaken{result.key_taken->id});
  if (result.switch_thrown) play.emit(SwitchThrown{result.switch_thrown->id});

  const std::vector<MechanismWorked> worked =
      result.progress ? mechanisms_worked(here.level, play.state.cell, here.progress, *result.progress)
                      : std::vector<MechanismWorked>{};
  if (result.trigger_run != nullptr && std::ranges::any_of(worked, is_of_a_gate)) remember_gates(here);
  if (result.progress) {
    here.progress = *std::move(result.progress);
    keep_campaign_flags(play);
  }
  if (result.trigger_run) {
    const bool is_hidden_plate = !touch.side && look_of(triggers_for(here.level, touch)).empty();
    if (is_hidden_plate && !worked.empty()) here.knowledge.found_plates.insert(touch.cell);
    const std::string_view look = apparent_look(here.level, touch.cell, touch.side, here.knowledge);
    if (touch.side || !look.empty()) play.emit(TriggerWorked{std::string{look}, result.trigger_run->event()});
    for (const TriggerAction& action : result.trigger_run->actions) {
      if (action.verb == TriggerVerb::say) play.emit(TriggerSpoke{action.text});
    }
  } else if (touch.side) {
    play.notice(NoticeKind::nothing_happened);
  }
  for (const MechanismWorked& moved : worked) play.emit(moved);
  // On an arrival too, since a campaign's flags may have changed elsewhere.
  if (result.progress || touch.kind == Touch::Kind::arrive) update_conditionals(here.level, here.progress);
  if (result.trigger_run) do_trigger_actions(play, *result.trigger_run);
  // A key, a switch or an unseen trigger may be what an event was waiting for.
  if (result.progress) refresh_sites(play);
}

}  // namespace delvewick::game
