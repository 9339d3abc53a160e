#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/town/handlers.h"

namespace delvewick::game {

MaybeRefusal check(Situation situation, const Buy& command) {
  if (!can_trade(situation.state)) return Refusal::no_trader;
  const std::vector<Ware> offered = wares(situation);
  if (!has_place(offered, command.ware)) return Refusal::no_such_item;
  if (offered[command.ware].price > situation.state.party.gold) return Refusal::cannot_afford;
  if (!has_room_for(situation, offered[command.ware].item)) return Refusal::bag_full;
  return std::nullopt;
}

void perform(Play& play, const Buy& command) {
  const Ware ware = wares(play)[command.ware];
  play.party.gold -= ware.price;
  add_to_bag(play, one_of(ware.item));
  if (!play.content.items[ware.item.kind].unidentified_name.empty())
    play.party.known_kinds.insert(ware.item.kind);
  if (play.state.depth != town_depth) {
    std::vector<Item>& stock = play.here().wares;
    if (--stock[command.ware].count == 0) stock.erase(stock.begin() + command.ware);
  }
  play.emit(Traded{one_of(ware.item), ware.price, true});
}

MaybeRefusal check(Situation situation, const Sell& command) {
  if (!can_trade(situation.state)) return Refusal::no_trader;
  const Item* item = item_at(situation.state.party, InBag{command.item});
  if (!item) return Refusal::no_such_item;
  if (item->lent_to != 0) return Refusal::on_loan;
  return is_disguised(situation.content, *item) || situation.content.items[item->kind].price > 0
             ? MaybeRefusal{}
             : Refusal::worthless;
}

void perform(Play& play, const Sell& command) {
  const Item item = take_from_bag(play, command.item);
  const int price = selling_price(play, item);
  add_capped(play.party.gold, price);
  play.emit(Traded{item, price, false});
}

MaybeRefusal check(Situation situation, const RestAtInn&) {
  return std::ranges::any_of(situation.state.party.heroes, needs_rest) ? MaybeRefusal{} : Refusal::not_needed;
}

void perform(Play& play, const RestAtInn&) {
  const int price = inn_price(play);
  play.party.gold -= price;
  play.emit(ServiceUsed{Service::inn, "", price});
  rest_party(play, 100);
}

MaybeRefusal check(Situation situation, const VisitTemple& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const Hero& hero = situation.state.party.heroes[command.hero];
  if (hero.statuses.empty() && !wears_a_curse(hero)) return Refusal::not_needed;
  if (temple_price(situation, hero) > situation.state.party.gold) return Refusal::cannot_afford;
  return std::nullopt;
}

void perform(Play& play, const VisitTemple& command) {
  const Hero& hero = play.hero(command.hero);
  const int price = temple_price(play, hero);
  play.party.gold -= price;
  play.emit(ServiceUsed{Service::temple, hero.name, price});

  const bool may_fail = play.state.mode == Mode::classic && hero.statuses.life != Life::ashes;
  revive(play, command.hero, {may_fail ? play.tuning.temple_revival_chance : 100, 100, true});
  end_all_statuses(play, HeroRef{command.hero});
  lift_curses(play, command.hero);
}

}  // namespace delvewick::game
