#include "game/scenes/play/trade_offs.h"

#include <algorithm>

#include "game/rules/queries/items.h"

namespace delvewick::scenes {

bool is_trade_off(const ViewContext& context, const game::Item& item) {
  if (!item.details.identified || item.details.cursed) return false;
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    const auto change = game::compare_with_worn(context.campaign(), hero, item);
    if (!change || !change->is_trade_off() || !game::is_standing(heroes[hero].statuses)) continue;
    if (change->overall > 0 || (change->overall == 0 && change->gained != nullptr)) return true;
  }
  return false;
}

std::string trade_offs_left(const ViewContext& context) {
  const std::vector<game::Item>& bag = context.state().party.bag;
  const auto is_left = [&](const game::Item& item) { return is_trade_off(context, item); };
  const auto first = std::ranges::find_if(bag, is_left);
  if (first == bag.end()) return {};
  return context.phrases("affix.left_to_you",
                         {{"others", static_cast<int>(std::ranges::count_if(bag, is_left)) - 1},
                          {"item", game::label_of(context.content(), *first)}});
}

}  // namespace delvewick::scenes
