#include "engine/dungeon/passage.h"

namespace delvewick {
namespace {

Passage door_passage(const Door& door, Direction travel, const Progress& progress) {
  if (door.one_way && door.one_way != travel) {
    return is<Secret>(door.state) ? Passage::solid : Passage::wrong_way;
  }
  return match(
      door.state, [](Open) { return Passage::clear; }, [](Broken) { return Passage::clear; },
      [](Archway) { return Passage::clear; }, [](Closed) { return Passage::shut; },
      [](Secret) { return Passage::hidden; },
      [&](const Locked& lock) {
        return lock.free_way == travel || progress.keys.contains(lock.key) ? Passage::shut : Passage::locked;
      });
}

}  // namespace

Passage passage(const Edge& edge, Direction travel, const Progress& progress) {
  return match(
      edge, [](Opening) { return Passage::clear; },
      [&](const Wall& wall) { return wall.one_way == travel ? Passage::clear : Passage::solid; },
      [&](const Door& door) { return door_passage(door, travel, progress); },
      [&](const Gate& gate) {
        return gate.free_way == travel || is_raised(gate, progress) ? Passage::clear : Passage::barred;
      });
}

}  // namespace delvewick
