#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/powers/health.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/town/handlers.h"

namespace delvewick::game {

Objection check(Situation now, const Buy& command) {
  if (!can_trade(now.state)) return Refusal::no_trader;
  const std::vector<Ware> offered = wares(now);
  if (!has_place(offered, command.ware)) return Refusal::no_such_item;
  if (offered[command.ware].price > now.state.party.gold) return Refusal::cannot_afford;
  if (!has_room_for(now, offered[command.ware].item)) return Refusal::bag_full;
  return std::nullopt;
}

void perform(Play& play, const Buy& command) {
  const Ware ware = wares(play)[command.ware];
  play.party.gold -= ware.price;
  add_to_bag(play, one_of(ware.item));
  if (!play.content.items[ware.item.kind].guise.empty()) play.party.known_kinds.insert(ware.item.kind);
  if (play.state.depth != town_depth) {
    std::vector<Item>& stock = play.here().wares;
    if (--stock[command.ware].count == 0) stock.erase(stock.begin() + command.ware);
  }
  play.emit(Traded{one_of(ware.item), ware.price, true});
}

Objection check(Situation now, const Sell& command) {
  if (!can_trade(now.state)) return Refusal::no_trader;
  const Item* item = item_at(now.state.party, InBag{command.item});
  if (!item) return Refusal::no_such_item;
  if (item->lent_to != 0) return Refusal::on_loan;
  return is_disguised(now.content, *item) || now.content.items[item->kind].price > 0 ? Objection{}
                                                                                     : Refusal::worthless;
}

void perform(Play& play, const Sell& command) {
  const Item item = take_from_bag(play, command.item);
  const int price = selling_price(play, item);
  add_capped(play.party.gold, price);
  play.emit(Traded{item, price, false});
}

Objection check(Situation now, const RestAtInn&) {
  return std::ranges::any_of(now.state.party.heroes, needs_rest) ? Objection{} : Refusal::not_needed;
}

void perform(Play& play, const RestAtInn&) {
  const int price = inn_price(play);
  play.party.gold -= price;
  play.emit(ServiceUsed{Service::inn, "", price});
  rest_party(play, 100);
}

Objection check(Situation now, const VisitTemple& command) {
  if (!has_place(now.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const Hero& hero = now.state.party.heroes[command.hero];
  if (hero.statuses.empty() && !wears_a_curse(hero)) return Refusal::not_needed;
  if (temple_price(now.content, hero) > now.state.party.gold) return Refusal::cannot_afford;
  return std::nullopt;
}

void perform(Play& play, const VisitTemple& command) {
  const Hero& hero = play.hero(command.hero);
  const int price = temple_price(play.content, hero);
  play.party.gold -= price;
  play.emit(ServiceUsed{Service::temple, hero.name, price});

  const bool may_fail = play.state.mode == Mode::classic && !hero.statuses.has(Status::ashes);
  revive(play, command.hero, {may_fail ? play.tuning.temple_revival_chance : 100, 100, true});
  if (!hero.statuses.has(Status::dead)) cure(play, HeroRef{command.hero}, hero.statuses);
  lift_curses(play, command.hero);
}

}  // namespace delvewick::game
