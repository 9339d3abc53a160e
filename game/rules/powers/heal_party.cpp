#include <algorithm>

#include "game/rules/explore/turns.h"
#include "game/rules/play/handlers.h"
#include "game/rules/powers/casting.h"

namespace delvewick::game {
namespace {

// Worths are in hit points.
constexpr int worth_of_a_life = 10'000;
constexpr int worth_of_a_cure = 1000;

bool is_badly_off(const Hero& hero) {
  return !hero.statuses.empty() || hero.hit_points * 100 < hero.max_hit_points * 85;
}

int worth_to(const Hero& patient, const Hero& caster, const Power& power, Mode mode) {
  int worth = 0;
  if (const auto* revive = power.find<effect::Revive>(); revive && patient.statuses.has(Status::dead)) {
    // Where a failure means ashes, the risk is the player's to take.
    if (revive->chance == 100 || mode == Mode::standard) worth += worth_of_a_life;
  }
  if (const auto* cure = power.find<effect::Cure>(); cure && patient.statuses.has_any(cure->statuses)) {
    worth += worth_of_a_cure;
  }
  if (const auto* heal = power.find<effect::Heal>(); heal && is_standing(patient.statuses)) {
    const int expected = heal->dice.average() + heal->per_level * caster.level;
    const int useful = std::min(expected, patient.max_hit_points - patient.hit_points);
    // A scratch is not worth a spell.
    if (is_badly_off(patient) || 2 * useful >= expected) worth += useful;
  }
  return worth;
}

int worth_of_casting(Situation now, const CastSpell& casting, const Power& power) {
  const std::vector<Hero>& heroes = now.state.party.heroes;
  int worth = 0;
  for (int index = 0; index < std::ssize(heroes); ++index) {
    if (power.aim == Aim::allies || index == casting.target) {
      worth += worth_to(heroes[index], heroes[casting.hero], power, now.state.mode);
    }
  }
  return worth;
}

// The most good for each spell point; then the caster with most points, for the hero who is worst off.
std::optional<CastSpell> thriftiest_remedy(Situation now) {
  const std::vector<Hero>& heroes = now.state.party.heroes;
  std::optional<CastSpell> best;
  std::tuple<int, int, int> best_merit{};
  for (int caster = 0; caster < std::ssize(heroes); ++caster) {
    for (const SpellId& id : heroes[caster].spells) {
      const Spell& spell = now.content.spells[id];
      if (spell.power.aim != Aim::ally && spell.power.aim != Aim::allies) continue;
      for (int target = 0; target < std::ssize(heroes); ++target) {
        const CastSpell casting{caster, id, target};
        const int worth = worth_of_casting(now, casting, spell.power);
        const std::tuple merit{100 * worth / spell.cost, heroes[caster].spell_points,
                               -100 * heroes[target].hit_points / heroes[target].max_hit_points};
        if (worth == 0 || merit <= best_merit || check(now, casting)) continue;
        best = casting;
        best_merit = merit;
      }
    }
  }
  return best;
}

}  // namespace

Objection check(Situation now, const HealParty&) {
  if (thriftiest_remedy(now)) return std::nullopt;
  return std::ranges::any_of(now.state.party.heroes, is_badly_off) ? Refusal::no_spell_points
                                                                   : Refusal::nobody_to_heal;
}

void perform(Play& play, const HealParty&) {
  // A modded remedy might give back the points that it costs, so there is a limit.
  constexpr int most_castings = 200;
  for (int castings = 0; castings < most_castings && !play.state.fight; ++castings) {
    const auto remedy = thriftiest_remedy(play);
    if (!remedy) break;
    cast(play, remedy->hero, remedy->spell, remedy->target);
  }
  pass_turn(play);
}

}  // namespace delvewick::game
