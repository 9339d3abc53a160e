#include "game/rules/queries/tactics.h"

#include <algorithm>

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/waste.h"

namespace delvewick::game {
namespace {

// Why one hero, who can act, cannot be given an order.
struct OrderCheck {
  Situation situation;
  int hero;
  std::span<const Order> earlier;

  bool lacks(Aptitude aptitude) const {
    return !has_aptitude(situation.content, situation.state.party.heroes[hero], aptitude);
  }
  bool is_empty(int rank) const {
    return !has_place(situation.state.fight->ranks, rank) ||
           situation.state.fight->ranks[rank].present() == 0;
  }

  MaybeRefusal operator()(const order::FightRank& order) const {
    if (is_empty(order.rank)) return Refusal::no_such_rank;
    return can_reach(situation, hero, order.rank) ? MaybeRefusal{} : Refusal::out_of_reach;
  }
  MaybeRefusal operator()(order::Guard) const { return std::nullopt; }
  MaybeRefusal operator()(const order::Cast& order) const {
    return why_not_cast(situation, hero, order.spell, order.target);
  }
  MaybeRefusal operator()(const order::UseItemInFight& order) const {
    if (const MaybeRefusal refusal = why_not_use(situation, hero, order.item, order.target)) return refusal;
    int claimed = 0;
    for (int other = 0; other < std::ssize(earlier); ++other) {
      const auto* use = std::get_if<order::UseItemInFight>(&earlier[other]);
      if (use && use->item == order.item && can_act(situation.state.party.heroes[other].statuses)) ++claimed;
    }
    return claimed < uses_left(situation.content, *item_at(situation.state.party, order.item))
               ? MaybeRefusal{}
               : Refusal::no_charges;
  }
  MaybeRefusal operator()(const order::UseSkill& order) const {
    return why_not_use_skill(situation, hero, order.skill, order.target);
  }

  MaybeRefusal operator()(order::Hide) const {
    if (lacks(Aptitude::hide)) return Refusal::lacks_talent;
    return situation.state.fight->stances[hero].hidden ? Refusal::already_hidden : MaybeRefusal{};
  }
  MaybeRefusal operator()(const order::Dispel& order) const {
    if (lacks(Aptitude::dispel)) return Refusal::lacks_talent;
    if (is_empty(order.rank)) return Refusal::no_such_rank;
    return dispel_chance(situation, hero, order.rank) > 0 ? MaybeRefusal{} : Refusal::not_undead;
  }
  MaybeRefusal operator()(const order::Swap& order) const {
    if (!has_place(situation.state.party.heroes, order.with)) return Refusal::no_such_hero;
    if (has_rule(situation, HeroRef{hero}, SpecialRule::pinned) ||
        has_rule(situation, HeroRef{order.with}, SpecialRule::pinned))
      return Refusal::pinned;
    return order.with == hero ? Refusal::bad_target : MaybeRefusal{};
  }
  MaybeRefusal operator()(order::Run) const {
    if (situation.content.tuning.bans.has(Ban::running) && !fights_stalker(situation.state))
      return Refusal::challenge_forbids;
    return is_held(situation) ? Refusal::held : MaybeRefusal{};
  }
};

std::vector<int> every_hero(const Party& party) {
  std::vector<int> heroes;
  heroes.reserve(party.heroes.size());
  for (int index = 0; index < std::ssize(party.heroes); ++index) heroes.push_back(index);
  return heroes;
}

std::vector<int> choices_for(Situation situation, Aim aim) {
  if (aim == Aim::ally) return every_hero(situation.state.party);
  return aim == Aim::foe || aim == Aim::rank ? present_ranks(*situation.state.fight) : std::vector{0};
}

void add_item_orders(Situation situation, const ItemPlace& place, std::vector<Order>& orders) {
  const Item* item = item_at(situation.state.party, place);
  if (!item) return;
  if (const std::optional<Aim> aim = apparent_aim(situation.content, *item)) {
    for (const int target : choices_for(situation, *aim))
      orders.emplace_back(order::UseItemInFight{place, target});
  }
}

std::vector<Order> skill_orders(Situation situation, int hero) {
  std::vector<Order> orders;
  for (const SkillId& skill : skills_of(situation, hero)) {
    for (const int target : choices_for(situation, situation.content.skills[skill].power.aim))
      orders.emplace_back(order::UseSkill{skill, target});
  }
  return orders;
}

// Includes orders that are not legal.
std::vector<Order> candidate_orders(Situation situation, int hero, OrderKind kind) {
  const Party& party = situation.state.party;
  std::vector<Order> orders;
  switch (kind) {
    case OrderKind::fight:
      for (const int rank : present_ranks(*situation.state.fight))
        orders.emplace_back(order::FightRank{rank});
      break;
    case OrderKind::dispel:
      for (const int rank : present_ranks(*situation.state.fight)) orders.emplace_back(order::Dispel{rank});
      break;
    case OrderKind::spell:
      for (const SpellId& spell : party.heroes[hero].spells) {
        for (const int target : choices_for(situation, situation.content.spells[spell].power.aim)) {
          orders.emplace_back(order::Cast{spell, target});
        }
      }
      break;
    case OrderKind::skill:
      return skill_orders(situation, hero);
    case OrderKind::item:
      for (const Slot slot : every<Slot>()) add_item_orders(situation, Worn{hero, slot}, orders);
      for (int index = 0; index < std::ssize(party.bag); ++index)
        add_item_orders(situation, InBag{index}, orders);
      break;
    case OrderKind::swap:
      for (const int other : every_hero(party)) orders.emplace_back(order::Swap{other});
      break;
    case OrderKind::guard:
      return {order::Guard{}};
    case OrderKind::hide:
      return {order::Hide{}};
    case OrderKind::run:
      return {order::Run{}};
  }
  return orders;
}

// The same order for a new round, if it should be repeated: an item's place may have changed, a second swap
// would undo the first, and a spell may have done its work.
std::optional<Order> carried_over(Situation situation, int hero, Order last) {
  const auto move_on = [&](int& rank) { rank = rank_or_next(*situation.state.fight, rank).value_or(0); };
  if (is<order::UseItemInFight, order::Swap>(last)) return std::nullopt;
  if (auto* fight = std::get_if<order::FightRank>(&last)) move_on(fight->rank);
  if (auto* dispel = std::get_if<order::Dispel>(&last)) move_on(dispel->rank);
  if (auto* use = std::get_if<order::UseSkill>(&last)) {
    const Skill* skill = situation.content.skills.find(use->skill);
    // One that costs hit points or draws blows is for the player to choose each time.
    if (skill == nullptr || skill->health_percent > 0 || skill->power.find<effect::DrawAttacks>() != nullptr)
      return std::nullopt;
    if (is_hostile(skill->power.aim)) move_on(use->target);
  }
  if (auto* cast = std::get_if<order::Cast>(&last)) {
    const Spell* spell = situation.content.spells.find(cast->spell);
    if (spell && is_hostile(spell->power.aim)) move_on(cast->target);
    if (spell != nullptr && !why_not_cast(situation, hero, cast->spell, cast->target) &&
        is_wasted(situation, hero, spell->power, cast->target))
      return std::nullopt;
  }
  return last;
}

}  // namespace

MaybeRefusal why_not(Situation situation, int hero, const Order& order, std::span<const Order> earlier) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  if (!situation.state.fight) return Refusal::not_in_fight;
  if (!has_place(heroes, hero)) return Refusal::no_such_hero;
  // Guarding is the order that anyone may be given, so that there always is one.
  if (!can_act(heroes[hero].statuses) && !is<order::Guard>(order)) return Refusal::hero_cannot_act;
  return std::visit(OrderCheck{situation, hero, earlier.first(std::min<std::size_t>(earlier.size(), hero))},
                    order);
}

MaybeRefusal why_not(Situation situation, int hero, OrderKind kind) {
  if (const MaybeRefusal refusal = why_not(situation, hero, order::Guard{})) return refusal;
  MaybeRefusal first;
  for (const Order& order : candidate_orders(situation, hero, kind)) {
    const MaybeRefusal refusal = why_not(situation, hero, order);
    if (!refusal) return std::nullopt;
    if (!first) first = refusal;
  }
  if (kind == OrderKind::skill) return first.value_or(Refusal::unknown_skill);
  return first.value_or(kind == OrderKind::spell ? Refusal::unknown_spell : Refusal::no_such_item);
}

std::vector<Order> legal_orders(Situation situation, int hero, std::span<const Order> earlier) {
  std::vector<Order> legal;
  for (const OrderKind kind : every<OrderKind>()) {
    for (Order& order : candidate_orders(situation, hero, kind)) {
      if (!why_not(situation, hero, order, earlier)) legal.push_back(std::move(order));
    }
  }
  return legal;
}

Order default_order(Situation situation, int hero) {
  for (const OrderKind kind : {OrderKind::fight, OrderKind::dispel, OrderKind::hide}) {
    for (const Order& order : candidate_orders(situation, hero, kind)) {
      if (!why_not(situation, hero, order)) return order;
    }
  }
  return order::Guard{};
}

std::vector<Order> repeated_orders(Situation situation, std::span<const Order> last) {
  std::vector<Order> orders;
  for (const int hero : every_hero(situation.state.party)) {
    const std::optional<Order> again =
        has_place(last, hero) ? carried_over(situation, hero, last[hero]) : std::nullopt;
    if (can_act(situation.state.party.heroes[hero].statuses)) {
      orders.push_back(again && !why_not(situation, hero, *again) ? *again : default_order(situation, hero));
    } else {
      // The round ignores it, but a guard here would be repeated long after the hero woke.
      orders.push_back(again.value_or(order::FightRank{}));
    }
  }
  return orders;
}

}  // namespace delvewick::game
