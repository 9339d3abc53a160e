#include "game/bots/gear.h"

#include <algorithm>

#include "game/bots/judgement/appraisal.h"
#include "game/rules/queries/items.h"
#include "game/rules/rules.h"

namespace delvewick::sim {

using namespace game;

int gain_from(Situation situation, int hero, const Item& item, bool judges) {
  const Content& content = situation.content;
  const Hero& wearer = situation.state.party.heroes[hero];
  const std::optional<Slot> slot = slot_for(content.items[item.kind].category);
  if (!slot || !item.details.identified || item.details.cursed || !is_standing(wearer.statuses)) return 0;
  // The party may be relying on a blessing.
  const std::optional<Item>& worn = wearer.gear[*slot];
  if (worn && (worn->details.cursed || !content.items[worn->kind].blessings.empty())) return 0;
  const std::optional<Comparison> change = compare_with_worn(situation, hero, item);
  if (!change || (!judges && change->is_trade_off())) return 0;
  // The comparison takes every affix to be as good as an ordinary one.
  const auto above_ordinary = [&](const Affix* affix) {
    constexpr int ordinary_worth = 10;
    if (affix == nullptr || !judges) return 0;
    return 2 * std::clamp(worth_of(content, affix->passive, wearer.level) - ordinary_worth, -30, 20);
  };
  const int gain = change->overall + above_ordinary(change->gained) - above_ordinary(change->lost);
  return hero < row_size ? 2 * gain : gain;
}

std::optional<Command> improve_gear(Situation situation, bool judges) {
  if (!judges) return why_not(situation, EquipBest{}) ? std::nullopt : std::optional<Command>{EquipBest{}};
  const Party& party = situation.state.party;
  if (const auto light = brighter_light(situation); light && !why_not(situation, Equip{0, *light}))
    return Equip{0, *light};
  std::optional<Command> best;
  int greatest = 0;
  for (int index = 0; index < std::ssize(party.bag); ++index) {
    if (!slot_for(situation.content.items[party.bag[index].kind].category)) continue;
    for (int hero = 0; hero < std::ssize(party.heroes); ++hero) {
      const int gain = gain_from(situation, hero, party.bag[index], true);
      if (gain <= greatest || why_not(situation, Equip{hero, index})) continue;
      greatest = gain;
      best = Equip{hero, index};
    }
  }
  return best;
}

}  // namespace delvewick::sim
