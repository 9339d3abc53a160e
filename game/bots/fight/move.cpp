#include "game/bots/fight/move.h"

#include <algorithm>
#include <utility>

#include "game/rules/queries/tactics.h"

namespace delvewick::sim {

using namespace game;

int amplification_of(const StatusKind& status, int strength, const Delivery& delivery) {
  int percent = status.passive.rules.has(SpecialRule::helpless) && delivery.is_blow ? 25 : 0;
  for (const Modifier& modifier : status.passive.modifiers) {
    const CombatCondition& condition = modifier.condition;
    const bool is_by = !condition.by || *condition.by == delivery.means ||
                       (*condition.by == Means::weapon && delivery.is_blow);
    const bool is_skill =
        !condition.skill || (delivery.id != nullptr && *delivery.id == condition.skill->name);
    if (!is_by || !is_skill || condition.element.value_or(delivery.element) != delivery.element) continue;
    if (modifier.quantity == Quantity::damage_taken) percent += modifier.amount * strength;
    if (modifier.quantity == Quantity::armour && delivery.is_blow)
      percent -= modifier.amount * strength * percent_per_point;
  }
  return std::max(-100, percent);
}

MoveTracer::MoveTracer(Situation situation, const Field& field, int hero)
    : now_{situation}, field_{field}, self_{false, hero} {}

std::vector<Consequence> MoveTracer::attack(int target) {
  const EffectSource source = source_of(now_, HeroRef{self_.place});
  strike_rank({source, nullptr, self_}, {}, {true, target}, 100);
  return std::exchange(found_, {});
}

std::vector<Consequence> MoveTracer::power(const Power& used, const EffectSource& source,
                                           const std::string& id, int target) {
  const Cause cause{source, &id, self_};
  const std::vector<Spot> spots = targets(used.aim, target);
  for (const Spot spot : spots) {
    const MonsterKind* kind = spot.is_rank ? field_.ranks[spot.place].kind : nullptr;
    if (kind != nullptr && used.only.value_or(kind->family) != kind->family) continue;
    const int chance = kind != nullptr && source.magical ? 100 - kind->magic_resistance : 100;
    apply(cause, used.effects, spot, chance);
    for (const Clause& clause : used.also) {
      if (!follows_other(clause.to) && spot.place != spots.front().place) continue;
      if (!holds(now_, clause.condition, {*source.user, combatant_at(spot), &source})) continue;
      for (const Spot recipient : recipients(clause.to, self_, spot))
        apply(cause, clause.effects, recipient, chance * clause.chance / 100);
    }
  }
  // A spell that does nothing of itself is not cast for the sake of a reaction.
  if (source.means == Means::skill || (source.means == Means::spell && !found_.empty())) {
    react(source.means == Means::skill ? ReactionEvent::skill : ReactionEvent::cast, self_, spots.front(),
          cause, element_of(used), 0, 100);
  }
  return std::exchange(found_, {});
}

std::vector<Consequence> MoveTracer::dispel(int target) {
  const int chance = dispel_chance(now_, self_.place, field_.ranks[target].victim.rank);
  if (chance == 0) return {};
  return {{.change = Change::slay, .target = target, .is_on_all = true, .chance = chance}};
}

std::vector<Consequence> MoveTracer::guard() {
  const EffectSource source = source_of(now_, HeroRef{self_.place});
  apply_to_hero({source, nullptr, self_}, effect::Guard{}, self_, 100);
  return std::exchange(found_, {});
}

std::vector<Consequence> MoveTracer::hide() {
  benefit(self_.place, worth_of_hiding(self_.place), hide_chance(now_, self_.place));
  return std::exchange(found_, {});
}

std::vector<Consequence> MoveTracer::swap_with(int partner) {
  const EffectSource source = source_of(now_, HeroRef{self_.place});
  const Cause cause{source, nullptr, self_};
  found_.push_back({.change = Change::swap, .target = partner});
  const bool is_in_front = field_.heroes[self_.place].is_in_front;
  if (is_in_front != field_.heroes[partner].is_in_front) {
    const Points gain = worth_of_front_row(partner) - worth_of_front_row(self_.place);
    benefit(partner, is_in_front ? gain : -gain, 100, &field_.heroes);
  }
  if (has_rule(now_, HeroRef{self_.place}, SpecialRule::guards_on_swap))
    apply_to_hero(cause, effect::Guard{}, self_, 100);
  react(ReactionEvent::swap, self_, {false, partner}, cause, {}, 0, 100);
  return std::exchange(found_, {});
}

CombatantRef MoveTracer::combatant_at(Spot spot) const {
  if (spot.is_rank) return field_.ranks[spot.place].victim;
  return HeroRef{spot.place};
}

std::vector<MoveTracer::Spot> MoveTracer::side_of(bool ranks) const {
  std::vector<Spot> spots;
  spots.reserve(largest_party);
  for (int place = 0; place < (ranks ? std::ssize(field_.ranks) : std::ssize(field_.heroes)); ++place) {
    if (ranks || field_.heroes[place].is_standing) spots.push_back({ranks, place, true});
  }
  return spots;
}

std::vector<MoveTracer::Spot> MoveTracer::group_of(Spot spot) const {
  if (spot.is_rank) return {{true, spot.place, true}};
  std::vector<Spot> row = side_of(false);
  std::erase_if(row, [&](Spot other) {
    return field_.heroes[other.place].is_in_front != field_.heroes[spot.place].is_in_front;
  });
  return row;
}

std::vector<MoveTracer::Spot> MoveTracer::recipients(Recipient to, Spot self, Spot other) const {
  const auto health = [&](Spot spot) {
    if (spot.is_rank) return field_.ranks[spot.place].health.front();
    return 100 * field_.heroes[spot.place].health / field_.heroes[spot.place].most_health;
  };
  switch (to) {
    case Recipient::self:
      return {self};
    case Recipient::other:
      return {other};
    case Recipient::own_group:
      return group_of(self);
    case Recipient::other_group:
      return group_of(other);
    case Recipient::behind_other:
      if (!other.is_rank || other.place + 1 == std::ssize(field_.ranks)) return {};
      return {{true, other.place + 1, true}};
    case Recipient::allies:
      return side_of(self.is_rank);
    case Recipient::weakest_ally:
      return {{self.is_rank, std::ranges::min(side_of(self.is_rank), {}, health).place}};
    case Recipient::foes:
      return side_of(!self.is_rank);
    case Recipient::random_foe:
      break;
  }
  return {{!self.is_rank, side_of(!self.is_rank).back().place}};
}

std::vector<MoveTracer::Spot> MoveTracer::targets(Aim aim, int target) const {
  if (aim == Aim::self) return {self_};
  if (aim == Aim::allies || aim == Aim::foes) return side_of(aim == Aim::foes);
  return {{is_hostile(aim), target, aim == Aim::rank}};
}

Scale MoveTracer::scale_for(const Cause& cause, Spot spot) const {
  const int level = cause.source.level;
  if (!spot.is_rank) return {level, field_.heroes[spot.place].most_health, field_.heroes[spot.place].blow};
  return {level, Points{100} * max_hit_points_of(now_.state, combatant_at(spot)), turn_at(level)};
}

void MoveTracer::apply(const Cause& cause, std::span<const Effect> effects, Spot spot, int chance) {
  for (const Effect& what : effects) {
    if (spot.is_rank) {
      apply_to_rank(cause, what, spot, chance);
    } else {
      apply_to_hero(cause, what, spot, chance);
    }
  }
}

void MoveTracer::react(ReactionEvent event, Spot self, Spot other, const Cause& cause,
                       std::optional<Element> element, Points amount, int chance) {
  if (cause.is_reaction) return;
  for (const auto& [reaction, strength] :
       self.is_rank ? field_.ranks[self.place].reactions : field_.heroes[self.place].reactions) {
    if (reaction->on != event) continue;
    const Clause& clause = reaction->clause;
    const CombatantRef owner = combatant_at(self);
    if (!holds(now_, clause.condition, {owner, combatant_at(other), &cause.source, element})) continue;
    const EffectSource source{.user = owner,
                              .level = level_of(now_, owner),
                              .means = Means::passive,
                              .strength = strength,
                              .amount = capped(amount / 100)};
    if (reaction->cooldown > 0) other.is_all = false;
    for (const Spot recipient : recipients(clause.to, self, other))
      apply({source, nullptr, self, true}, clause.effects, recipient, chance * clause.chance / 100);
  }
}

Points MoveTracer::later_rounds(int turns) const { return std::min<Points>(100 * turns, field_.rounds_left); }

void MoveTracer::benefit(int target, Points worth, int chance, const void* key) {
  if (worth != 0) found_.push_back({.target = target, .amount = part_of(worth, chance), .key = key});
}

}  // namespace delvewick::sim
