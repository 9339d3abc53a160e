#include "engine/dungeon/mechanisms.h"

namespace delvewick {

int value_after(const TriggerAction& action, int value) {
  switch (action.verb) {
    case TriggerVerb::set:
      return action.amount;
    case TriggerVerb::clear:
      return 0;
    case TriggerVerb::toggle:
      return value == 0 ? 1 : 0;
    case TriggerVerb::add:
      return value + action.amount;
    case TriggerVerb::may_set:
      return std::max(value, 1);
    default:
      return value;
  }
}

TouchResult result_of(const Level& level, const Progress& before, const Touch& touch) {
  TouchResult result;
  // Copy the progress only when something changes, which is rare.
  const auto changed = [&]() -> Progress& {
    return result.progress ? *result.progress : result.progress.emplace(before);
  };
  if (touch.kind != Touch::Kind::use) {
    if (const auto* key = level.features.find<Key>(touch.cell);
        key != nullptr && !before.keys.contains(key->id)) {
      result.key_taken = key;
      changed().keys.insert(key->id);
    }
    if (const auto* lever = level.features.find<Switch>(touch.cell);
        lever != nullptr && before.value_of(lever->id) == 0) {
      result.switch_thrown = lever;
      changed().set(lever->id, 1);
    }
  }
  for (const Trigger& trigger : triggers_for(level, touch)) {
    if (!(result.progress ? *result.progress : before).satisfies(trigger.condition)) continue;
    result.trigger_run = &trigger;
    for (const TriggerAction& action : trigger.actions) {
      const std::optional<FlagId> flag = action.flag();
      if (!flag || (action.verb == TriggerVerb::may_set && !touch.trusts_events)) continue;
      Progress& progress = changed();
      progress.set(*flag, value_after(action, progress.value_of(*flag)));
    }
    if (result.progress == before) result.progress.reset();
    break;
  }
  return result;
}

bool step_changes_progress(const Level& level, const Progress& progress, EdgeId step, Cell end) {
  bool changes = false;
  for_each_touch(level, step, end, [&](const Touch& touch) {
    changes = changes || result_of(level, progress, touch).progress.has_value();
  });
  return changes;
}

bool shows_as_on(std::span<const Trigger> place, const Progress& progress) {
  for (const Trigger& trigger : place) {
    for (const TriggerAction& action : trigger.actions) {
      if (action.flag() && action.verb != TriggerVerb::clear) return progress.value_of(*action.flag()) > 0;
    }
  }
  return false;
}

}  // namespace delvewick
