#include "game/rules/queries/waste.h"

#include <algorithm>

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::game {
namespace {

bool adds_to(const Boosts& boosts, const effect::Boost& boost) { return boost_gain(boosts, boost) != 0; }

bool changes_hero(Situation situation, const Effect& what, int index) {
  const Hero& hero = situation.state.party.heroes[index];
  const Boosts& boosts = situation.state.fight->stances[index].boosts;
  const bool standing = is_standing(hero.statuses);
  return match(
      what, [&](const effect::Heal&) { return standing && hero.hit_points < hero.max_hit_points; },
      [&](const effect::RestoreSpellPoints&) {
        return standing && hero.spell_points < hero.max_spell_points;
      },
      [&](const effect::Cure& cure) { return ends_any(situation.content, cure, hero.statuses); },
      [&](const effect::Inflict& inflict) { return standing && !hero.statuses.has(inflict.status); },
      [&](const effect::Revive&) { return hero.statuses.is_dead(); },
      [&](const effect::Boost& boost) { return standing && adds_to(boosts, boost); },
      [&](const effect::Resist& resist) { return standing && !boosts.resists.has(resist.element); },
      [&](const effect::Bless& bless) { return !is_blessed(situation, bless.blessing); },
      [](const auto&) { return true; });
}

bool changes_foe(Situation situation, const Effect& what, const FoeRef& who) {
  const Foe& foe = foe_at(situation.state, who);
  const MonsterKind& kind = situation.content.monsters[who.kind];
  return match(
      what,
      [&](const effect::Inflict& inflict) {
        return !foe.statuses.has(inflict.status) && !is_immune(situation, who, inflict.status);
      },
      [&](const effect::Interrupt&) { return has_big_move(situation, who.rank); },
      [&](const effect::Cure& cure) { return ends_any(situation.content, cure, foe.statuses); },
      [&](const effect::Boost& boost) { return adds_to(foe.boosts, boost); },
      [&](const effect::Slay&) { return kind.is_ordinary(); }, [](const auto&) { return true; });
}

}  // namespace

bool is_wasted(Situation situation, int user, const Power& power, int target) {
  return std::ranges::none_of(
      targets_of_order(situation.state, user, power.aim, target), [&](const CombatantRef& who) {
        const auto* foe = std::get_if<FoeRef>(&who);
        if (foe && power.only && situation.content.monsters[foe->kind].family != *power.only) return false;
        return std::ranges::any_of(power.effects, [&](const Effect& what) {
          return foe ? changes_foe(situation, what, *foe)
                     : changes_hero(situation, what, std::get<HeroRef>(who).index);
        });
      });
}

}  // namespace delvewick::game
