#include "game/designer/model/firing_log.h"

#include <algorithm>

#include "engine/proof/diagnosis.h"
#include "game/designer/adventure/name_walk.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

constexpr std::size_t most_firings = 200;

void add_gate_moves(const Level& level, const Progress& before, const Progress& after,
                    std::vector<std::string>& effects) {
  for (const EdgeId id : level.maze.built_edges()) {
    const auto* gate = std::get_if<Gate>(&level.maze.edge(id));
    if (gate != nullptr && is_raised(*gate, before) != is_raised(*gate, after))
      effects.push_back(
          fmt::format("The gate at {} {}", place_name(id.cell), is_raised(*gate, after) ? "opens" : "shuts"));
  }
}

std::vector<std::string> effects_of_trigger(const Level& level, const Trigger& trigger,
                                            const Progress& before, const Touch& touch,
                                            const KnownNames& known) {
  std::vector<std::string> effects;
  Progress progress = before;
  for (const TriggerAction& action : trigger.actions) {
    if (!action.flag()) effects.push_back(action_in_words(action, known));
    if (!action.flag() || (action.verb == TriggerVerb::may_set && !touch.trusts_events)) continue;
    const int old = progress.value_of(*action.flag());
    progress.set(*action.flag(), value_after(action, old));
    effects.push_back(flag_change_words(action.text, old, progress.value_of(*action.flag())));
  }
  add_gate_moves(level, before, progress, effects);
  return effects;
}

}  // namespace

void FiringLog::add(Firing firing) {
  if (!firing.has_fired && !entries_.empty() && entries_.back() == firing) return;
  if (entries_.size() == most_firings) entries_.pop_front();
  entries_.push_back(std::move(firing));
}

void FiringLog::add_touch(const Level& level, const Progress& before, const Touch& touch,
                          const KnownNames& known) {
  const TouchResult result = result_of(level, before, touch);
  const auto subject_for = [&](std::string_view noun) {
    const std::string floor = known.has_adventure() ? fmt::format(" on floor {}", level.depth) : "";
    return fmt::format("The {} at {}{}", noun, place_name(touch.cell), floor);
  };
  // A step takes the key and throws the switch before it tries the triggers.
  Progress progress = before;
  if (result.key_taken != nullptr) progress.keys.insert(result.key_taken->id);
  if (result.switch_thrown != nullptr) {
    progress.set(result.switch_thrown->id, 1);
    Firing thrown{subject_for("switch"), true, "", {flag_change_words(result.switch_thrown->id.name, 0, 1)}};
    add_gate_moves(level, before, progress, thrown.effects);
    add(std::move(thrown));
  }
  const auto value_of = [&](const std::string& name) {
    return std::max(progress.value_of({name}), progress.keys.contains({name}) ? 1 : 0);
  };
  const std::span<const Trigger> place = triggers_for(level, touch);
  for (const Trigger& trigger : place) {
    Firing firing{subject_for(trigger_noun(place)), &trigger == result.trigger_run,
                  condition_with_values(trigger.condition, value_of)};
    if (place.size() > 1)
      firing.subject += fmt::format(", {} of {}", &trigger - place.data() + 1, place.size());
    if (firing.has_fired) firing.effects = effects_of_trigger(level, trigger, progress, touch, known);
    add(std::move(firing));
    if (&trigger == result.trigger_run) return;
  }
}

std::string condition_with_values(const Expression& condition,
                                  const std::function<int(const std::string& name)>& value_of) {
  if (condition.empty()) return {};
  std::string values;
  for (const std::string& name : condition.names())
    values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", name, value_of(name));
  return fmt::format("if {} ({})", condition.text(), values);
}

std::string flag_change_words(const std::string& flag, int before, int after) {
  return before == after ? fmt::format("{} stays {}", flag, after)
                         : fmt::format("{}: {} to {}", flag, before, after);
}

}  // namespace delvewick::designer
