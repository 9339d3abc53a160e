// What effects are expected to do to monsters.

#include <algorithm>

#include "game/bots/fight/move.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::sim {

using namespace game;

void MoveTracer::apply_to_rank(const Cause& cause, const Effect& what, Spot spot, int chance) {
  const RankView& rank = field_.ranks[spot.place];
  const int members = spot.is_all ? rank.count : 1;
  match(
      what, [&](const effect::Damage& damage) { damage_rank(cause, damage, spot, chance); },
      [&](const effect::Strike& how) { strike_rank(cause, how, spot, chance); },
      [&](const effect::Inflict& inflict) { afflict_rank(cause, inflict, spot, chance); },
      [&](const effect::Cure& cure) { cure_rank(cause, cure, spot, chance); },
      [&](const effect::Shift& how) { shift_rank(spot, how.to, chance); },
      [&](const effect::Slay& slay) {
        if (rank.kind->is_boss()) return;
        const int odds = landing_chance(now_, cause.source, rank.victim, slay.chance);
        found_.push_back({Change::slay, spot.place, spot.is_all, 0, odds * chance / 100});
      },
      [&](effect::Interrupt) {
        const int odds = chance * rank.menace.interruptible / 100;
        if (odds == 0) return;
        found_.push_back({.change = Change::interrupt, .target = spot.place, .chance = odds});
        react(ReactionEvent::interrupt, self_, spot, cause, {}, 0, odds);
        react(ReactionEvent::interrupted, {true, spot.place, true}, self_, cause, {}, 0, odds);
      },
      [&](effect::DrawAttacks) {
        if (rank.menace.can_be_drawn) found_.push_back({Change::taunt, spot.place});
      },
      [&](const effect::Boost& boost) {
        const int gain = boost_gain(foe_at(now_.state, rank.victim).boosts, boost);
        const Points threat = part_of(members * rank.threat_of_each, later_rounds(2));
        benefit(spot.place, part_of(threat, -gain * percent_per_point / 2), chance);
      },
      [&](const auto&) {
        // Whatever else a monster's reaction does for its side, such as healing or a summons.
        if (!cause.owner.is_rank) return;
        benefit(spot.place, side_harm_of(now_.content, {&what, 1}, scale_for(cause, spot)) / 2, chance);
      });
}

void MoveTracer::strike_rank(const Cause& cause, const effect::Strike& how, Spot spot, int chance) {
  if (cause.owner.is_rank) return;
  const RankView& rank = field_.ranks[spot.place];
  EffectSource blow = cause.source;
  blow.is_blow = true;
  const Cause striking{blow, cause.id, cause.owner, cause.is_reaction};
  const Swings swings = swings_at(now_, blow, rank.victim, how);
  const Points each = part_of(std::max<Points>(100, mean_of(swings.damage)), swings.percent);
  const Points damage = part_of(part_of(each, Points{swings.count} * swings.hit_chance),
                                damage_after_defences(now_, blow, rank.victim, 100, swings.element));
  const int miss = 100 - swings.hit_chance;
  const int any_hit = 100 - (swings.count > 1 ? miss * miss / 100 : miss);
  const int hits = chance * any_hit / 100;
  note_damage(striking,
              {.amount = part_of(damage, chance),
               .chance = hits,
               .delivery = {swings.element, blow.means, true, cause.id},
               .spills = !how.swings && swings.count > 1},
              spot);
  const Hero& hero = now_.state.party.heroes[cause.owner.place];
  const Weapon& weapon = weapon_of(now_.content, hero);
  if (!cause.is_reaction) apply({blow, cause.id, cause.owner, true}, weapon.on_hit, spot, hits);
  const Points landed = 100 * damage / any_hit;
  react(ReactionEvent::hit, cause.owner, spot, striking, swings.element, landed, hits);
  if (damage >= rank.health.front()) return;
  react(ReactionEvent::struck, spot, cause.owner, striking, swings.element, landed, hits);
}

void MoveTracer::damage_rank(const Cause& cause, const effect::Damage& damage, Spot spot, int chance) {
  const FoeRef& victim = field_.ranks[spot.place].victim;
  std::optional<int> unshared;
  std::optional<int>& percent =
      cause.source.means == Means::spell ? spell_percents_[spot.place][damage.element] : unshared;
  if (!percent) percent = damage_after_defences(now_, cause.source, victim, 100, damage.element);
  const Points rolled =
      mean_of(damage.dice) + Points{100} * amount_of(now_.state, cause.source, victim, damage, 0);
  const Points amount = part_of(part_of(rolled, *percent), chance);
  note_damage(
      cause,
      {.amount = amount, .chance = chance, .delivery = {damage.element, cause.source.means, false, cause.id}},
      spot);
  if (damage.leeches && !cause.owner.is_rank)
    found_.push_back({Change::heal, cause.owner.place, false, amount});
}

void MoveTracer::note_damage(const Cause& cause, Consequence damage, Spot spot) {
  if (damage.amount <= 0) return;
  damage.change = Change::damage;
  damage.target = spot.place;
  damage.is_on_all = spot.is_all;
  found_.push_back(damage);
  const RankView& rank = field_.ranks[spot.place];
  const Element element = damage.delivery.element;
  if (element == Element::fire || element == Element::acid)
    benefit(spot.place, field_.worth_of_damage(Points{100} * rank.kind->regeneration), damage.chance,
            rank.kind);
  react(ReactionEvent::wound, cause.owner, spot, cause, element, damage.amount, damage.chance);
  if (damage.amount < rank.health.front()) {
    react(ReactionEvent::hurt, spot, cause.owner, cause, element, damage.amount, damage.chance);
  } else {
    react(ReactionEvent::kill, cause.owner, {true, spot.place}, cause, element, 0, damage.chance / 2);
  }
}

void MoveTracer::afflict_rank(const Cause& cause, const effect::Inflict& inflict, Spot spot, int chance) {
  const RankView& rank = field_.ranks[spot.place];
  const StatusKind& kind = now_.content.statuses[inflict.status];
  const ActiveStatus* held = statuses_of(now_.state, rank.victim).find(kind.id);
  if ((held != nullptr && held->strength >= kind.most_strength) || is_immune(now_, rank.victim, kind.id))
    return;
  const int odds = chance * landing_chance(now_, cause.source, rank.victim, inflict.chance, &kind.id) / 100;
  const EnumSet<SpecialRule> rules = kind.passive.rules;
  if (rules.has(SpecialRule::petrified)) {
    found_.push_back({Change::slay, spot.place, spot.is_all, 0, odds});
    return;
  }
  Scale scale = scale_for(cause, spot);
  scale.strength = strength_of(kind, inflict, cause.source.level);
  const Influence influence = influence_of(kind.passive, scale);
  int now = -influence.dealt;
  int later = now;
  const auto stop = [&](SpecialRule rule, int share_now, Points part_of_threat) {
    if (!rules.has(rule)) return;
    now = std::max(now, share_now);
    later = std::max(later, static_cast<int>(60 * part_of_threat / std::max<Points>(1, rank.threat.total)));
  };
  stop(SpecialRule::silenced, rank.menace.by_spell, rank.threat.by_spells);
  stop(SpecialRule::disarmed, rank.menace.by_other_ability, rank.threat.by_other_abilities);
  const int turns = turns_of(inflict.turns.value_or(kind.turns));
  // A status that a wound can end lasts less long.
  const bool is_brittle = std::ranges::count(kind.passive.reactions, ReactionEvent::hurt, &Reaction::on) > 0;
  const Points to_come = part_of(influence.each_round, 80 + later_rounds(turns - 1) * 2 / 3) +
                         (later_rounds(turns) >= 100 * (turns - 1) ? influence.at_the_end * 2 / 3 : 0);
  found_.push_back({.change = Change::hinder,
                    .target = spot.place,
                    .is_on_all = spot.is_all,
                    .amount = part_of(to_come, odds),
                    .chance = odds,
                    .status = &kind,
                    .strength = scale.strength,
                    .turns = turns,
                    .percent_now = now * odds / 100,
                    .percent_later = later * odds / (is_brittle ? 150 : 100),
                    .key = kind.most_strength > 0 ? nullptr : &kind});
}

void MoveTracer::cure_rank(const Cause& cause, const effect::Cure& cure, Spot spot, int chance) {
  const RankView& rank = field_.ranks[spot.place];
  for (const ActiveStatus& status : statuses_of(now_.state, rank.victim).active) {
    if (!ends(now_.content, cure, status)) continue;
    const StatusKind& kind = now_.content.statuses[status.kind];
    // The loss of a harmful status that damage uses up was counted when it was inflicted.
    if (!kind.is_helpful) continue;
    Scale scale = scale_for(cause, spot);
    scale.strength = status.strength;
    benefit(spot.place, -harm_of(kind, status.turns, scale) * (spot.is_all ? rank.count : 1) / 2, chance,
            &kind);
  }
}

void MoveTracer::shift_rank(Spot spot, Row to, int chance) {
  const RankView& rank = field_.ranks[spot.place];
  if (rank.kind->passive.rules.has(SpecialRule::steady)) return;
  const bool is_far = spot.place >= 2;
  if (to == Row::back && !is_far && field_.ranks.size() > 2)
    found_.push_back({.change = Change::push_away, .target = spot.place, .chance = chance});
  if (to != Row::front) return;
  if (is_far) found_.push_back({.change = Change::push_away, .target = 1, .chance = chance});
  // Bringing a rank within reach pays if it is more urgent than the one in front.
  const RankView& front = field_.ranks.front();
  const bool is_urgent =
      rank.threat_of_each * front.health.front() > front.threat_of_each * rank.health.front();
  if (is_urgent && (is_far || rank.is_shielded))
    benefit(spot.place, field_.worth_of_damage(field_.offence / 4), chance, &rank);
}

}  // namespace delvewick::sim
