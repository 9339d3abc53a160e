#include "game/scenes/combat/order_targets.h"

#include "game/rules/queries/damage.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"

namespace delvewick::scenes {
namespace {

using namespace game;

int* target_in(Order& order) {
  return match(
      order, [](order::FightRank& o) { return &o.rank; }, [](order::Dispel& o) { return &o.rank; },
      [](order::Cast& o) { return &o.target; }, [](order::UseItemInFight& o) { return &o.target; },
      [](order::UseSkill& o) { return &o.target; }, [](order::Swap& o) { return &o.with; },
      [](auto&) -> int* { return nullptr; });
}

const Item* item_used_by(Situation situation, const Order& order) {
  const auto* use = std::get_if<order::UseItemInFight>(&order);
  return use ? item_at(situation.state.party, use->item) : nullptr;
}

EffectSource source_of_order(Situation situation, int hero, const Order& order) {
  if (const auto* cast = std::get_if<order::Cast>(&order)) return spell_source(situation, hero, cast->spell);
  if (const auto* use = std::get_if<order::UseSkill>(&order))
    return skill_source(situation, hero, use->skill);
  EffectSource source = source_of(situation, HeroRef{hero}, Means::item);
  source.magical = situation.content.items[item_used_by(situation, order)->kind].category != Category::potion;
  return source;
}

int expected_power_damage(Situation situation, const EffectSource& source, const Power& power,
                          const FoeRef& foe) {
  const MonsterKind& kind = situation.content.monsters[foe.kind];
  if (power.only && kind.family != *power.only) return 0;
  int damage = expected_damage(situation, source, foe, power.effects);
  for (const Clause& clause : power.also) {
    if (clause.to == Recipient::other && holds(situation, clause.condition, {*source.user, foe, &source}))
      add_capped(damage, percent_of(expected_damage(situation, source, foe, clause.effects), clause.chance));
  }
  return source.magical ? percent_of(damage, 100 - kind.magic_resistance) : damage;
}

}  // namespace

std::optional<Aim> aim_of(Situation situation, const Order& order) {
  if (const Item* item = item_used_by(situation, order)) return apparent_aim(situation.content, *item);
  const Power* power = power_of(situation, order);
  return power ? std::optional{power->aim} : std::nullopt;
}

const Power* power_of(Situation situation, const Order& order) {
  if (const auto* cast = std::get_if<order::Cast>(&order))
    return &situation.content.spells[cast->spell].power;
  if (const auto* use = std::get_if<order::UseSkill>(&order))
    return &situation.content.skills[use->skill].power;
  const Item* item = item_used_by(situation, order);
  if (item == nullptr || is_disguised(situation.content, *item)) return nullptr;
  const std::optional<Power>& use = situation.content.items[item->kind].use;
  return use ? &*use : nullptr;
}

TargetSort target_sort(Situation situation, const Order& order) {
  if (is<order::FightRank, order::Dispel>(order)) return TargetSort::rank;
  const std::optional<Aim> aim = aim_of(situation, order);
  if (is<order::Swap>(order) || aim == Aim::ally) return TargetSort::hero;
  return aim == Aim::foe || aim == Aim::rank ? TargetSort::rank : TargetSort::none;
}

int target_of(Order order) { return target_in(order) ? *target_in(order) : 0; }

Order aimed_at(Order order, int target) {
  if (int* place = target_in(order)) *place = target;
  return order;
}

void follow_swap(Situation situation, std::vector<Order>& orders, int first, int second) {
  std::swap(orders.at(first), orders.at(second));
  for (Order& order : orders) {
    const int target = target_of(order);
    if (target_sort(situation, order) == TargetSort::hero && (target == first || target == second))
      order = aimed_at(order, first + second - target);
  }
}

int expected_damage_of(Situation situation, int hero, const Order& order) {
  if (const auto* blow = std::get_if<order::FightRank>(&order)) {
    return expected_strike(situation, source_of(situation, HeroRef{hero}),
                           victim_in(*situation.state.fight, blow->rank));
  }
  const Power* power = power_of(situation, order);
  if (power == nullptr || !is_hostile(power->aim)) return 0;
  const EffectSource source = source_of_order(situation, hero, order);
  int damage = 0;
  for (const CombatantRef& foe : targets_of_order(situation.state, hero, power->aim, target_of(order)))
    add_capped(damage, expected_power_damage(situation, source, *power, std::get<FoeRef>(foe)));
  return damage;
}

}  // namespace delvewick::scenes
