// What effects are expected to do to heroes.

#include <algorithm>

#include "game/bots/fight/move.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::sim {

using namespace game;

void MoveTracer::apply_to_hero(const Cause& cause, const Effect& what, Spot spot, int chance) {
  const int index = spot.place;
  const HeroView& view = field_.heroes[index];
  const Hero& hero = now_.state.party.heroes[index];
  const HeroRef who{index};
  if (const auto* revive = what.find<effect::Revive>(); revive != nullptr && can_revive(*revive, hero))
    benefit(index, part_of(worth_of_rising(index), 50 + revive->health_percent), revive->chance, &view);
  if (const auto* cure = what.find<effect::Cure>()) cure_hero(*cure, spot, chance);
  if (!view.is_standing) return;
  match(
      what,
      [&](const effect::Heal& heal) {
        const int amount = amount_of(now_.state, cause.source, who, heal, heal.dice.average());
        if (view.health == view.most_health) return;
        const Points healing = Points{chance} * healing_after_modifiers(now_, cause.source, who, amount);
        found_.push_back({Change::heal, index, false, healing});
        react(ReactionEvent::heal, cause.owner, spot, cause, {}, healing, chance);
      },
      [&](const effect::Inflict& inflict) { afflict_hero(cause, inflict, spot, chance); },
      [&](const effect::Boost& boost) { boost_hero(boost, spot, chance); },
      [&](const effect::Resist& resist) { ward_hero(resist.element, spot, chance); },
      [&](const effect::RestoreSpellPoints& restore) {
        const int gain = std::min(restore.dice.average(), hero.max_spell_points - hero.spell_points);
        const bool is_short = 3 * hero.spell_points < hero.max_spell_points && field_.rounds_left > 200;
        benefit(index, gain * turn_at(hero.level) / (is_short ? 6 : 16), chance);
      },
      [&](effect::Guard) {
        found_.push_back({Change::guard, index});
        react(ReactionEvent::guard, spot, spot, cause, {}, 0, chance);
      },
      [&](effect::DrawAttacks) { found_.push_back({Change::cover, index}); },
      [&](effect::Hide) { benefit(index, worth_of_hiding(index), chance); },
      [&](const effect::Refresh& refresh) {
        if (now_.state.fight->stances[index].cooldowns.empty()) return;
        const Points rounds = later_rounds(std::min(refresh.rounds, 2));
        benefit(index, field_.worth_of_damage(part_of(view.offence / 5, rounds)), chance);
      },
      [&](const auto&) {
        if (!is<effect::Damage, effect::Strike>(what)) return;
        found_.push_back({Change::wound, index, false,
                          part_of(expected_damage(now_, cause.source, who, {&what, 1}), chance)});
      });
}

void MoveTracer::afflict_hero(const Cause& cause, const effect::Inflict& inflict, Spot spot, int chance) {
  const int index = spot.place;
  const StatusKind& kind = now_.content.statuses[inflict.status];
  const ActiveStatus* held = now_.state.party.heroes[index].statuses.find(kind.id);
  if (held != nullptr && held->strength >= kind.most_strength) return;
  const int odds = chance * inflict.chance / 100;
  const int turns = turns_of(inflict.turns.value_or(kind.turns));
  Scale scale = scale_for(cause, spot);
  scale.strength = strength_of(kind, inflict, cause.source.level);
  const Influence influence = influence_of(kind.passive, scale);

  const Points rounds = later_rounds(turns - 1);
  // The hero who gives it to itself has used this round already.
  const Points rounds_of_use = index == self_.place ? rounds : rounds + 60;
  const Points exposure = part_of(field_.threat / (field_.heroes[index].is_in_front ? 5 : 10), rounds);
  const Points damage = part_of(part_of(field_.heroes[index].offence, influence.dealt), rounds_of_use) +
                        part_of(influence.retort / 3, rounds);
  const Points spared = std::min(influence.absorbs, exposure) / 2 - part_of(exposure, influence.taken) -
                        part_of(influence.each_round / 2, 100 + rounds);
  benefit(index, field_.worth_of_damage(damage) + spared, odds, &kind.passive);
  if (influence.taken != 0 || influence.absorbs > 0 || influence.retort > 0) {
    found_.push_back({.change = Change::protect,
                      .target = index,
                      .amount = part_of(influence.absorbs, odds),
                      .percent_now = -influence.taken * odds / 100,
                      .extra_damage = part_of(influence.retort, odds),
                      .key = &kind});
  }
  if (!kind.passive.rules.has(SpecialRule::shields) || !field_.heroes[index].is_in_front) return;
  for (const Spot other : side_of(false)) {
    if (field_.heroes[other.place].is_in_front) continue;
    found_.push_back({.change = Change::protect,
                      .target = other.place,
                      .percent_now = (100 - now_.content.tuning.shielded_damage_percent) * odds / 100,
                      .key = &kind});
  }
}

void MoveTracer::cure_hero(const effect::Cure& cure, Spot spot, int chance) {
  const HeroView& view = field_.heroes[spot.place];
  const Hero& hero = now_.state.party.heroes[spot.place];
  for (const ActiveStatus& status : hero.statuses.active) {
    const StatusKind& kind = now_.content.statuses[status.kind];
    if (kind.is_helpful || !ends(now_.content, cure, status)) continue;
    const Scale scale{hero.level, view.most_health, view.blow, status.strength};
    const Points harm = view.is_standing ? harm_of(kind, status.turns, scale) : worth_of_rising(spot.place);
    benefit(spot.place, part_of(harm, 30 + later_rounds(2) / 4), chance, &status);
  }
}

void MoveTracer::boost_hero(const effect::Boost& boost, Spot spot, int chance) {
  const HeroView& view = field_.heroes[spot.place];
  const int percent = boost_gain(now_.state.fight->stances[spot.place].boosts, boost) * percent_per_point;
  // The threat dwindles as monsters fall, and only blows are changed.
  const Points rounds = later_rounds(8) / 2;
  const Points each_round =
      boost.stat == Stat::armour
          ? field_.threat / (view.is_in_front ? 7 : 30)
          : field_.worth_of_damage(boost.stat == Stat::speed ? view.offence / 8 : view.blow);
  benefit(spot.place, part_of(part_of(each_round, percent), rounds), chance, &boost);
}

void MoveTracer::ward_hero(Element element, Spot spot, int chance) {
  Points threat = 0;
  for (const RankView& rank : field_.ranks) threat += rank.threat.by_element[element];
  if (threat == 0 || impact_on(now_, HeroRef{spot.place}, element) == Impact::resisted) return;
  benefit(spot.place, part_of(threat / 2 / largest_party, 50 + later_rounds(8) * 2 / 3), chance,
          &field_.ranks.front().threat.by_element[element]);
}

Points MoveTracer::worth_of_hiding(int hero) const {
  if (now_.state.fight->stances[hero].hidden) return 0;
  const Points extra = part_of(field_.heroes[hero].blow, now_.content.tuning.ambush_damage_percent - 80);
  return part_of(field_.worth_of_damage(extra), later_rounds(1));
}

Points MoveTracer::worth_of_front_row(int hero) const {
  const HeroView& view = field_.heroes[hero];
  const bool has_reach = weapon_of(now_.content, now_.state.party.heroes[hero]).reach;
  const Points attacks = has_reach ? 0 : field_.worth_of_damage(view.blow);
  const Points wounds = field_.threat / 6 * field_.mean_health / view.most_health;
  return part_of(attacks - wounds, 50 + later_rounds(4));
}

Points MoveTracer::worth_of_rising(int hero) const {
  const Points offence = turn_at(now_.state.party.heroes[hero].level);
  return part_of(field_.worth_of_damage(offence) + field_.threat / 12, later_rounds(5));
}

}  // namespace delvewick::sim
