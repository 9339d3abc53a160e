#include <algorithm>
#include <tl/expected.hpp>

#include "game/rules/inventory/handlers.h"
#include "game/rules/inventory/lights.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

// The party may be relying on it: a ring of levitation, say, in the middle of lava.
bool would_end_a_blessing(const Content& content, const Hero& hero, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  const std::optional<Item>& worn = hero.gear[slot_for(kind.category).value()];
  EnumSet<Blessing> lost = worn ? content.items[worn->kind].blessings : EnumSet<Blessing>{};
  lost.remove_all(kind.blessings);
  return !lost.empty();
}

// Every change that would be a gain, the greatest first. The front row takes the blows, so its gains count
// double.
std::vector<Equip> gainful_changes(Situation situation) {
  const Party& party = situation.state.party;
  std::vector<std::pair<int, Equip>> gains;
  for (int index = 0; index < std::ssize(party.bag); ++index) {
    const Item& item = party.bag[index];
    if (item.count == 0 || !item.details.identified || item.details.cursed ||
        !slot_for(situation.content.items[item.kind].category))
      continue;
    for (int hero = 0; hero < std::ssize(party.heroes); ++hero) {
      if (!is_standing(party.heroes[hero].statuses) ||
          would_end_a_blessing(situation.content, party.heroes[hero], item))
        continue;
      const Comparison change = compare_with_worn(situation, hero, item).value_or(Comparison{});
      const int gain = change.is_trade_off() ? 0 : change.overall;
      if (gain > 0) gains.emplace_back(hero < row_size ? 2 * gain : gain, Equip{hero, index});
    }
  }
  std::ranges::stable_sort(gains, std::greater{}, &std::pair<int, Equip>::first);
  std::vector<Equip> changes;
  if (const auto light = brighter_light(situation)) changes.push_back({0, *light});
  for (const auto& [gain, change] : gains) changes.push_back(change);
  return changes;
}

// Returns the best change, or the refusal that prevents it, such as a curse.
tl::expected<Equip, Refusal> best_change_of_gear(Situation situation) {
  MaybeRefusal first;
  for (const Equip& change : gainful_changes(situation)) {
    const MaybeRefusal refusal = check(situation, change);
    if (!refusal) return change;
    if (!first) first = refusal;
  }
  return tl::unexpected{first.value_or(Refusal::nothing_better)};
}

}  // namespace

MaybeRefusal check(Situation situation, const EquipBest&) {
  const auto change = best_change_of_gear(situation);
  return change ? MaybeRefusal{} : change.error();
}

void perform(Play& play, const EquipBest&) {
  // Each change is a strict gain for one hero and takes nothing from another, so this ends.
  while (const auto change = best_change_of_gear(play)) perform(play, *change);
}

}  // namespace delvewick::game
