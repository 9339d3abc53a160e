#include "tests/game/support/any_command.h"

#include <array>

#include "game/rules/queries/tactics.h"

namespace delvewick::game {

// The commands use braces, which guarantee the order of the random draws.
Command any_command(Situation situation, Random& dice) {
  const Content& content = situation.content;
  const auto hero = [&] { return dice.between(-1, largest_party); };
  const auto stack = [&] { return dice.between(-1, static_cast<int>(situation.state.party.bag.size())); };
  const auto slot = [&] { return dice.pick(every<Slot>()); };
  const auto place = [&] { return dice.chance(80) ? ItemPlace{InBag{stack()}} : Worn{hero(), slot()}; };
  const auto spell = [&] {
    return dice.chance(95) ? any_entry(content.spells, dice).id : SpellId{"no_such"};
  };
  const auto cell = [&] { return Cell{dice.between(-1, 40), dice.between(-1, 40)}; };
  const auto round = [&] {
    FightRound orders{situation.state.fight ? repeated_orders(situation) : std::vector<Order>(1)};
    const std::vector<Order> odd{order::FightRank{hero()},
                                 order::Cast{spell(), hero()},
                                 order::UseItemInFight{place(), hero()},
                                 order::Dispel{hero()},
                                 order::Swap{hero()},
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
                                                CastSpell{hero(), spell(), hero()},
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
                                                RevealLevel{}});
  static_assert(std::tuple_size_v<decltype(commands)> == std::variant_size_v<Command>);
  return dice.pick(commands);
}

}  // namespace delvewick::game
