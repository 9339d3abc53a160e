#include "game/rules/explore/mechanisms.h"

#include <algorithm>
#include <utility>
#include "game/rules/knowledge/memory.h"

namespace delvewick::game {
namespace {

std::vector<Mechanism> mechanisms_worked(const Level& level, const Progress& before, const Progress& after) {
  EnumSet<Mechanism> worked;
  const auto compare = [&](bool was, bool is_now, Mechanism on, Mechanism off) {
    if (was != is_now) worked.add(is_now ? on : off);
  };
  for (const EdgeId edge : level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&level.maze.edge(edge)))
      compare(is_raised(*gate, before), is_raised(*gate, after), Mechanism::gate, Mechanism::gate_dropped);
  }
  for (const Feature& feature : level.features) {
    if (const auto* pad = std::get_if<Teleporter>(&feature.kind))
      compare(is_awake(*pad, before), is_awake(*pad, after), Mechanism::teleporter,
              Mechanism::teleporter_slept);
    if (const auto* trap = std::get_if<Trap>(&feature.kind))
      compare(is_armed(*trap, before), is_armed(*trap, after), Mechanism::traps_armed, Mechanism::traps);
  }
  return worked.list();
}

// The party hears that some gate has moved, but not which.
void remember_gates(LevelState& here) {
  for (const EdgeId id : here.level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&here.level.maze.edge(id)))
      remember_edge(here, id, is_raised(*gate, here.progress));
  }
}

}  // namespace

void work_mechanisms(Play& play, const Touch& touch) {
  LevelState& here = play.here();
  TouchResult result = result_of(here.level, here.progress, touch);
  if (result.key_taken) play.emit(KeyTaken{result.key_taken->id});
  if (result.switch_thrown) play.emit(SwitchThrown{result.switch_thrown->id});

  const std::vector<Mechanism> worked = result.progress
                                            ? mechanisms_worked(here.level, here.progress, *result.progress)
                                            : std::vector<Mechanism>{};
  const auto is_of_a_gate = [](Mechanism moved) {
    return moved == Mechanism::gate || moved == Mechanism::gate_dropped;
  };
  if (result.trigger_run != nullptr && std::ranges::any_of(worked, is_of_a_gate)) remember_gates(here);
  if (result.progress) here.progress = *std::move(result.progress);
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
  for (const Mechanism mechanism : worked) play.emit(MechanismWorked{mechanism});
  // On an arrival too, since a campaign's flags may have changed elsewhere.
  if (result.progress || touch.kind == Touch::Kind::arrive) update_conditionals(here.level, here.progress);
}

}  // namespace delvewick::game
