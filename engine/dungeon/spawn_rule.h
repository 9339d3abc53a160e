#pragma once

namespace delvewick {

/// Whether a monster of that level may be put on that depth, by the generator or during play.
constexpr bool level_may_spawn(int level, int depth) {
  // Monsters of this level and above never spawn more than one depth early.
  constexpr int first_late_spawning_level = 10;
  return level <= depth + 2 && (level < first_late_spawning_level || depth >= level - 1);
}

}  // namespace delvewick
