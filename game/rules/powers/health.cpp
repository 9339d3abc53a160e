#include "game/rules/powers/health.h"

#include <algorithm>

#include "game/rules/powers/monster_powers.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

void note_fall(Play& play, const EffectSource& source, const CombatantRef& fallen) {
  if (const auto* hero = std::get_if<HeroRef>(&fallen)) {
    play.killer = source.id;
    if (play.state.fight) play.state.fight->stances[hero->index] = {};
  } else {
    ++play.state.run_stats.kills;
  }
}

void gain_level(Play& play, int index) {
  Hero& hero = play.hero(index);
  const int hit_points = hero.max_hit_points;
  const auto known = std::ssize(hero.spells);
  Attributes gains = hero.attributes;
  raise_level(play.content, hero, play.state.streams.growth);
  for (const Attribute attribute : every<Attribute>())
    gains[attribute] = hero.attributes[attribute] - gains[attribute];
  play.emit(LevelGained{index,
                        hero.level,
                        hero.max_hit_points - hit_points,
                        gains,
                        {hero.spells.begin() + known, hero.spells.end()}});
}

}  // namespace

int hurt(Play& play, const EffectSource& source, const CombatantRef& target, int damage, Element element) {
  if (!is_present(play.state, target)) return 0;
  const Impact impact = impact_on(defences_of(play, target), element);
  const int amount = after_impact(std::max(1, damage), impact);
  const Vitals body = vitals_of(play.state, target);
  const int lost = std::min(amount, body.hit_points);
  body.hit_points -= lost;
  play.emit(Damaged{target, amount, body.hit_points, element, impact});

  const auto* foe = std::get_if<FoeRef>(&target);
  if (body.hit_points == 0) {
    if (!foe || !rises_again(play, *foe, element)) kill(play, source, target);
    return lost;
  }
  if (body.statuses.has(Status::asleep) && random_stream_for(play.state).chance(50))
    cure(play, target, {Status::asleep});
  if (foe) react_to_wound(play, *foe, element);
  return lost;
}

void kill(Play& play, const EffectSource& source, const CombatantRef& target) {
  const Vitals body = vitals_of(play.state, target);
  body.hit_points = 0;
  body.statuses = {Status::dead};
  play.emit(StatusGained{target, Status::dead});
  note_fall(play, source, target);
  if (const auto* foe = std::get_if<FoeRef>(&target)) {
    trigger_ability(play, *foe, AbilityTiming::death);
  } else {
    ++play.state.run_stats.deaths;
  }
}

void heal(Play& play, const CombatantRef& target, int amount) {
  if (!is_present(play.state, target)) return;
  const Vitals body = vitals_of(play.state, target);
  const int gain = std::min(amount, body.max_hit_points - body.hit_points);
  if (gain <= 0) return;
  body.hit_points += gain;
  play.emit(Healed{target, gain, body.hit_points});
}

void change_spell_points(Play& play, int hero, int amount) {
  Hero& caster = play.hero(hero);
  const int change = std::clamp(amount, -caster.spell_points, caster.max_spell_points - caster.spell_points);
  if (change == 0 || !is_standing(caster.statuses)) return;
  caster.spell_points += change;
  play.emit(SpellPointsChanged{hero, change, caster.spell_points});
}

bool effect_lands(Play& play, const EffectSource& source, const CombatantRef& target, int chance) {
  if (chance >= 100) return true;
  // Each level between them, and each point of luck, is worth a twentieth of the chance.
  int edge = std::clamp(source.level - level_of(play, target), -10, 6);
  if (const auto* hero = std::get_if<HeroRef>(&target))
    edge -= attribute_bonus(play.hero(hero->index).attributes[Attribute::luck]);
  return random_stream_for(play.state).chance(std::min(95, percent_of(chance, 100 + 5 * edge)));
}

void inflict(Play& play, const EffectSource& source, const CombatantRef& target,
             const effect::Inflict& what) {
  const Vitals body = vitals_of(play.state, target);
  if (!is_present(play.state, target) || body.statuses.has(what.status)) return;
  if (defences_of(play, target).immune_to.has(what.status)) {
    play.emit(EffectResisted{target, Defence::immunity});
  } else if (!effect_lands(play, source, target, what.chance)) {
    play.emit(EffectResisted{target, Defence::luck});
  } else {
    // Turning to stone clears every other status.
    if (what.status == Status::stoned) body.statuses = {};
    body.statuses.add(what.status);
    play.emit(StatusGained{target, what.status});
    if (what.status == Status::stoned) note_fall(play, source, target);
  }
}

void cure(Play& play, const CombatantRef& target, Statuses statuses) {
  Statuses& held = vitals_of(play.state, target).statuses;
  if (!held.has_any(statuses)) return;
  for (const Status status : statuses.list()) {
    if (!held.has(status)) continue;
    held.remove(status);
    play.emit(StatusLost{target, status});
  }
}

void recover(Play& play, const CombatantRef& who) {
  const Statuses held = vitals_of(play.state, who).statuses;
  if (!held.has_any(temporary_statuses)) return;
  for (const Status status : temporary_statuses.list()) {
    if (held.has(status) && random_stream_for(play.state).chance(play.tuning.recovery_chance))
      cure(play, who, {status});
  }
}

void revive(Play& play, int hero, const effect::Revive& how) {
  Hero& fallen = play.hero(hero);
  if (!fallen.statuses.has(Status::dead) || (fallen.statuses.has(Status::ashes) && !how.from_ashes)) return;
  if (random_stream_for(play.state).chance(how.chance)) {
    cure(play, HeroRef{hero}, {Status::dead, Status::ashes});
    heal(play, HeroRef{hero}, std::max(1, percent_of(fallen.max_hit_points, how.health_percent)));
  } else if (play.state.mode == Mode::classic && !fallen.statuses.has(Status::ashes)) {
    fallen.statuses.add(Status::ashes);
    play.emit(StatusGained{HeroRef{hero}, Status::ashes});
  } else {
    play.emit(EffectResisted{HeroRef{hero}, Defence::luck});
  }
}

void lift_curses(Play& play, int hero) {
  for (std::optional<Item>& worn : play.hero(hero).gear.values) {
    if (worn && std::exchange(worn->details.cursed, false))
      play.emit(GearChanged{hero, *worn, GearChange::uncursed});
  }
}

void rest_party(Play& play, int percent) {
  for (const CombatantRef& who : standing_heroes(play.party)) {
    const int index = std::get<HeroRef>(who).index;
    const Hero& hero = play.hero(index);
    cure(play, who, hero.statuses);
    heal(play, who, percent_of(hero.max_hit_points, percent));
    change_spell_points(play, index, percent_of(hero.max_spell_points, percent));
  }
}

void award_experience(Play& play, int amount) {
  if (amount <= 0) return;
  play.emit(ExperienceGained{amount});
  for (int index = 0; index < play.party_size(); ++index) {
    Hero& hero = play.hero(index);
    if (!is_standing(hero.statuses)) continue;
    add_capped(hero.experience, amount);
    while (hero.level < highest_level && experience_to_next_level(play.content, hero) == 0)
      gain_level(play, index);
  }
}

}  // namespace delvewick::game
