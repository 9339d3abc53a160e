#include "engine/generator/pattern.h"

#include <array>

namespace delvewick::generator {
namespace {

// In the order of Pattern.
constexpr std::array<std::string_view, count_of<Pattern>> pattern_explanations{
    "The down stairs are seen through the shortcut's gate on arrival, and reached only the long way round.",
    "The short way on is trapped and guarded. A longer way round it is clear.",
    "The key lies up a side branch, from which a one-way door leads straight back to the lock.",
    "A one-way door shuts behind the party on the way to the key. It has to find another way out.",
    "Taking the key drops the gate by which the party came, and raises one beside the lock.",
    "One room has the gate and two wings. Each wing holds one of the gate's switches, in either order.",
    "Two doors lead on, and either will do: one wants a guarded key, and the other a switch.",
    "The only way on is a sleeping teleporter. The door that seems to lead there opens from behind.",
    "The key to the way on is itself behind a lock.",
};

}  // namespace

std::string_view explain_pattern(std::string_view id) {
  for (const Pattern pattern : every<Pattern>()) {
    if (name_of(pattern) == id) return pattern_explanations[index_of(pattern)];
  }
  return {};
}

}  // namespace delvewick::generator
