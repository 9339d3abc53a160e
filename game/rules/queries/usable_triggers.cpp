#include "game/rules/queries/usable_triggers.h"

#include "engine/dungeon/mechanisms.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {

// A set piece's thing that leaves the view, such as a banner that has been taken, is not there to be used.
bool has_usable_trigger(Situation situation, EdgeId side) {
  const LevelState& here = situation.state.here();
  const std::span<const Trigger> place = here.level.triggers.at(side.cell, side.side);
  if (is_dormant(situation, place)) return false;
  const Look& look = situation.content.looks.trigger(look_of(place), TriggerEvent::use);
  const bool vanishes = look.in_state(on_or_off(false)).is_drawn && !look.in_state(on_or_off(true)).is_drawn;
  return look.is_listed || !vanishes || !shows_as_on(place, here.progress);
}

}  // namespace delvewick::game
