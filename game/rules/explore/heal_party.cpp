#include <algorithm>
#include <tl/expected.hpp>

#include "game/rules/explore/handlers.h"
#include "game/rules/explore/turns.h"
#include "game/rules/powers/casting.h"

namespace delvewick::game {
namespace {

// All values here are measured in hit points.
constexpr int worth_of_a_life = 10'000;
constexpr int worth_of_a_cure = 1000;

bool is_badly_off(const Hero& hero) {
  return !hero.statuses.empty() || hero.hit_points * 100 < hero.max_hit_points * 85;
}

// A mod's remedy may also wound, teleport or summon, and that is for the player to choose.
bool does_only_good(const Content& content, const Power& power) {
  using namespace effect;
  return std::ranges::all_of(power.effects, [&](const Effect& what) {
    if (const auto* inflict = what.find<Inflict>()) return content.statuses[inflict->status].is_helpful;
    return is<Heal, Cure, Revive, RestoreSpellPoints, Uncurse, Bless, Boost, Resist, effect::IdentifyAll,
              RevealMap>(what);
  });
}

// So is a revival whose failure would leave ashes.
bool risks_ashes(const State& state, const Power& power, int target) {
  const auto* revive = power.find<effect::Revive>();
  if (!revive || revive->chance >= 100 || state.mode != Mode::classic) return false;
  const auto is_at_risk = [](const Hero& hero) { return hero.statuses.life == Life::dead; };
  return power.aim == Aim::allies ? std::ranges::any_of(state.party.heroes, is_at_risk)
                                  : is_at_risk(state.party.heroes[target]);
}

int worth_to(const Content& content, const Hero& patient, const Hero& caster, const Power& power) {
  int worth = 0;
  if (const auto* revive = power.find<effect::Revive>(); revive != nullptr && can_revive(*revive, patient))
    worth += worth_of_a_life;
  if (const auto* cure = power.find<effect::Cure>();
      cure != nullptr && ends_any(content, *cure, patient.statuses))
    worth += worth_of_a_cure;
  if (const auto* heal = power.find<effect::Heal>(); heal && is_standing(patient.statuses)) {
    const int expected = heal->dice.average() + heal->per_level * caster.level +
                         percent_of(patient.max_hit_points, heal->health_percent);
    const int useful = std::min(expected, patient.max_hit_points - patient.hit_points);
    // Healing that would be mostly wasted counts only for a hero who is badly off.
    if (is_badly_off(patient) || 2 * useful >= expected) worth += useful;
  }
  return worth;
}

int worth_of_casting(Situation situation, const CastSpell& casting, const Power& power) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  int worth = 0;
  for (int index = 0; index < std::ssize(heroes); ++index) {
    if (power.aim == Aim::allies || index == casting.target) {
      worth += worth_to(situation.content, heroes[index], heroes[casting.hero], power);
    }
  }
  return worth;
}

MaybeRefusal why_not_remedy(Situation situation, const CastSpell& casting) {
  if (const MaybeRefusal refusal = check(situation, casting)) return refusal;
  return risks_ashes(situation.state, situation.content.spells[casting.spell].power, casting.target)
             ? Refusal::risks_ashes
             : MaybeRefusal{};
}

// The most good for each spell point; then the caster with most points, for the hero who is worst off. If no
// remedy can be cast, the reason is that of the one that would have done most good.
tl::expected<CastSpell, Refusal> most_efficient_remedy(Situation situation) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  std::optional<CastSpell> best;
  std::tuple<int, int, int> best_merit{};
  std::pair<int, Refusal> hindrance{0, Refusal::nobody_to_heal};
  for (int caster = 0; caster < std::ssize(heroes); ++caster) {
    for (const SpellId& id : heroes[caster].spells) {
      const Spell& spell = situation.content.spells[id];
      if ((spell.power.aim != Aim::ally && spell.power.aim != Aim::allies) ||
          !does_only_good(situation.content, spell.power))
        continue;
      for (int target = 0; target < std::ssize(heroes); ++target) {
        const CastSpell casting{caster, id, target};
        const int worth = worth_of_casting(situation, casting, spell.power);
        const std::tuple merit{100 * worth / spell.cost, heroes[caster].spell_points,
                               -100 * heroes[target].hit_points / heroes[target].max_hit_points};
        if (worth == 0 || merit <= best_merit) continue;
        if (const MaybeRefusal refusal = why_not_remedy(situation, casting)) {
          hindrance = std::max(hindrance, {worth, *refusal});
        } else {
          best = casting;
          best_merit = merit;
        }
      }
    }
  }
  if (!best) return tl::unexpected{hindrance.second};
  return *best;
}

}  // namespace

MaybeRefusal check(Situation situation, const HealParty&) {
  const auto remedy = most_efficient_remedy(situation);
  return remedy ? MaybeRefusal{} : remedy.error();
}

void perform(Play& play, const HealParty&) {
  // A modded remedy might give back the points that it costs, so there is a limit.
  constexpr int most_castings = 200;
  for (int castings = 0; castings < most_castings; ++castings) {
    const auto remedy = most_efficient_remedy(play);
    if (!remedy) {
      if (std::ranges::any_of(play.party.heroes, is_badly_off)) play.emit(HealingStopped{remedy.error()});
      break;
    }
    cast(play, remedy->hero, remedy->spell, remedy->target);
  }
  pass_turn(play);
}

}  // namespace delvewick::game
