#include "engine/dungeon/progress.h"

#include "engine/dungeon/trigger.h"

namespace delvewick {

int Progress::value_of(const FlagId& flag) const {
  if (!switches.contains(flag)) return 0;
  const auto counter = counters.find(flag);
  return counter == counters.end() ? 1 : counter->second;
}

void Progress::set(const FlagId& flag, int value) {
  if (value > 0) {
    switches.insert(flag);
  } else {
    switches.erase(flag);
  }
  if (value > 1) {
    counters[flag] = std::min(value, largest_count);
  } else {
    counters.erase(flag);
  }
}

bool Progress::satisfies(const Expression& condition) const {
  return condition.holds([&](std::size_t at) {
    const std::string& name = condition.names()[at];
    const int value = value_of({name});
    return value == 0 && keys.contains({name}) ? 1 : value;
  });
}

}  // namespace delvewick
