#include "game/content/effects.h"

#include <algorithm>

#include "engine/core/variants.h"

namespace delvewick::game {

bool works_in_a_fight(const Power& power) {
  using namespace effect;
  return std::ranges::none_of(power.effects, [](const Effect& effect) {
    return is<RevealMap, Recall, Teleport, WakeLevel, IdentifyAll, Uncurse, Enchant, Refuel, RaiseAttribute>(
        effect);
  });
}

bool works_outside_a_fight(const Power& power) {
  using namespace effect;
  // A potion that heals and also boosts is still worth drinking on the road.
  return !is_hostile(power.aim) && !std::ranges::all_of(power.effects, [](const Effect& effect) {
    return is<Boost, Resist, Escape, Inflict, Strike, Interrupt, Shift, DrawAttacks, Hide, Guard, Refresh>(
        effect);
  });
}

std::optional<Element> element_of(const Power& power) {
  const auto* damage = power.find<effect::Damage>();
  return damage ? std::optional{damage->element} : std::nullopt;
}

}  // namespace delvewick::game
