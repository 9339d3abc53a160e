#include "tests/game/support/any_command.h"

#include <algorithm>
#include <array>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/queries/talents.h"

namespace delvewick::game {
namespace {

template <class Entry>
decltype(Entry::id) any_id(const Table<Entry>& table, Random& dice) {
  return table.size() > 0 && dice.chance(95) ? any_entry(table, dice).id : decltype(Entry::id){"no_such"};
}

}  // namespace

FightRound any_legal_round(Situation situation, Random& dice) {
  FightRound round;
  round.orders.reserve(situation.state.party.heroes.size());
  for (int hero = 0; hero < std::ssize(situation.state.party.heroes); ++hero) {
    std::vector<Order> legal = legal_orders(situation, hero, round.orders);
    // The kind comes first, or the many spells and items would crowd out the rest. Running is rare.
    if (!dice.chance(5)) std::erase(legal, Order{order::Run{}});
    std::vector<OrderKind> kinds;
    std::ranges::transform(legal, std::back_inserter(kinds), kind_of);
    kinds.erase(std::ranges::unique(kinds).begin(), kinds.end());
    const OrderKind kind = dice.pick(kinds);
    std::erase_if(legal, [kind](const Order& order) { return kind_of(order) != kind; });
    round.orders.push_back(dice.pick(legal));
  }
  return round;
}

// The commands use braces, which guarantee the order of the random draws.
Command any_command(Situation situation, Random& dice) {
  const Content& content = situation.content;
  const auto hero = [&] { return dice.between(-1, largest_party); };
  const auto stack = [&] { return dice.between(-1, static_cast<int>(situation.state.party.bag.size())); };
  const auto slot = [&] { return dice.pick(every<Slot>()); };
  const auto place = [&] { return dice.chance(80) ? ItemPlace{InBag{stack()}} : Worn{hero(), slot()}; };
  const auto talent = [&] {
    const std::vector<Hero>& heroes = situation.state.party.heroes;
    const int taker = hero();
    const std::vector<TalentId> offer =
        has_place(heroes, taker) ? talents_on_offer(content, heroes[taker]) : std::vector<TalentId>{};
    const bool is_sensible = !offer.empty() && dice.chance(80);
    return TakeTalent{taker, is_sensible ? dice.pick(offer) : any_id(content.talents, dice)};
  };
  const auto relic = [&] {
    const std::vector<RelicOffer>& offers = situation.state.party.relic_offers;
    if (dice.chance(10)) return TakeRelic{};
    const bool is_sensible = !offers.empty() && dice.chance(80);
    return TakeRelic{is_sensible ? dice.pick(offers.front().relics) : any_id(content.relics, dice)};
  };
  const auto cell = [&] { return Cell{dice.between(-1, 40), dice.between(-1, 40)}; };
  const auto round = [&] {
    if (situation.state.fight && dice.chance(50)) return any_legal_round(situation, dice);
    FightRound orders{situation.state.fight ? repeated_orders(situation) : std::vector<Order>(1)};
    const std::vector<Order> odd{order::FightRank{hero()},
                                 order::Cast{any_id(content.spells, dice), hero()},
                                 order::UseItemInFight{place(), hero()},
                                 order::Dispel{hero()},
                                 order::Swap{hero()},
                                 order::UseSkill{any_id(content.skills, dice), hero()},
                                 order::Guard{},
                                 order::Hide{},
                                 order::Run{}};
    Order& changed = dice.pick(orders.orders);
    changed = dice.pick(odd);
    return orders;
  };
  const auto commands = std::to_array<Command>({Step{dice.pick(directions)},
                                                Face{dice.pick(directions)},
                                                Use{},
                                                ToggleDoor{},
                                                ForceDoor{},
                                                Search{},
                                                DisarmTrap{},
                                                Descend{},
                                                Ascend{},
                                                PickUp{},
                                                Talk{},
                                                Camp{},
                                                WriteNote{cell(), "note"},
                                                CastSpell{hero(), any_id(content.spells, dice), hero()},
                                                UseItem{hero(), place(), hero()},
                                                Equip{hero(), stack()},
                                                Unequip{hero(), slot()},
                                                Drop{stack()},
                                                Identify{stack()},
                                                SwapHeroes{hero(), hero()},
                                                HealParty{},
                                                EquipBest{},
                                                round(),
                                                InspectChest{},
                                                DisarmChest{},
                                                OpenChest{},
                                                LeaveChest{},
                                                Buy{stack()},
                                                Sell{stack()},
                                                RestAtInn{},
                                                VisitTemple{hero()},
                                                CreateHero{any_entry(content.heroes, dice).design},
                                                Enlist{hero()},
                                                Bench{hero()},
                                                Dismiss{hero()},
                                                ChangeClass{hero(), any_entry(content.classes, dice).id},
                                                EnterDungeon{hero()},
                                                dice.chance(10) ? Command{Retire{}} : Search{},
                                                Warp{dice.between(-1, 2), cell()},
                                                RevealLevel{},
                                                talent(),
                                                SpendAttributePoint{hero(), dice.pick(every<Attribute>())},
                                                dice.chance(50) ? TakeRecommended{hero()} : TakeRecommended{},
                                                relic(),
                                                Rout{},
                                                Retrain{hero()},
                                                BuyLesson{hero()},
                                                Reforge{hero(), slot()},
                                                ResetPuzzle{},
                                                BypassPuzzle{},
                                                Choose{hero(), "word"},
                                                SkipEvent{},
                                                TalkTo{"innkeeper"}});
  static_assert(std::tuple_size_v<decltype(commands)> == Command::kind_count);
  return dice.pick(commands);
}

}  // namespace delvewick::game
