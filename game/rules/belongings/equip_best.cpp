#include "game/rules/belongings/lights.h"
#include "game/rules/items.h"
#include "game/rules/play/handlers.h"

namespace delvewick::game {
namespace {

// The change that gains most. The front row takes the blows, so its gains count double.
std::optional<Equip> best_change_of_gear(Situation now) {
  const Party& party = now.state.party;
  if (const auto light = brighter_light(now); light && !check(now, Equip{0, *light})) return Equip{0, *light};

  std::optional<Equip> best;
  int greatest_gain = 0;
  for (int index = 0; index < std::ssize(party.bag); ++index) {
    const Item& item = party.bag[index];
    if (!item.details.identified || item.details.cursed || !slot_for(now.content.items[item.kind].category))
      continue;
    for (int hero = 0; hero < std::ssize(party.heroes); ++hero) {
      if (check(now, Equip{hero, index})) continue;
      const int gain = compare_with_worn(now, hero, item)->overall * (hero < row_size ? 2 : 1);
      if (gain <= greatest_gain) continue;
      greatest_gain = gain;
      best = Equip{hero, index};
    }
  }
  return best;
}

}  // namespace

Objection check(Situation now, const EquipBest&) {
  return best_change_of_gear(now) ? Objection{} : Refusal::nothing_better;
}

void perform(Play& play, const EquipBest&) {
  // Each change is a strict gain for one hero and takes nothing from another, so this ends.
  while (const auto change = best_change_of_gear(play)) perform(play, *change);
}

}  // namespace delvewick::game
