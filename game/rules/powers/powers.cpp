#include "game/rules/powers/powers.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

std::vector<CombatantRef> whole_party(const Play& play) {
  std::vector<CombatantRef> heroes;
  heroes.reserve(play.party.heroes.size());
  for (int index = 0; index < play.party_size(); ++index) heroes.emplace_back(HeroRef{index});
  return heroes;
}

std::vector<CombatantRef> random_row(Play& play) {
  const bool front = in_front_row(play.party, random_hero(play, false).index);
  std::vector<CombatantRef> row = standing_heroes(play.party);
  std::erase_if(row, [&](const CombatantRef& who) {
    return in_front_row(play.party, std::get<HeroRef>(who).index) != front;
  });
  return row;
}

std::vector<CombatantRef> targets_in_party(Play& play, Aim aim, int target) {
  // The fallen are included, since they may be revived.
  if (aim == Aim::allies) return whole_party(play);
  if (aim == Aim::foes || !anyone_standing(play.party.heroes)) return standing_heroes(play.party);
  if (aim == Aim::rank) return random_row(play);
  return {target == anyone ? random_hero(play, false) : HeroRef{target}};
}

std::vector<CombatantRef> targets_among_foes(Play& play, Aim aim, int target) {
  const Fight& fight = *play.state.fight;
  const std::optional<int> rank = rank_or_next(fight, target);
  if (!rank) return {};
  if (aim == Aim::foe) return {victim_in(fight, *rank)};
  if (aim == Aim::rank) return foes_in(fight, *rank);
  std::vector<CombatantRef> foes = all_foes(fight);
  if (aim != Aim::ally) return foes;
  return {std::ranges::max(foes, {}, [&](const CombatantRef& who) {
    const Vitals body = vitals_of(play.state, who);
    return body.max_hit_points - body.hit_points;
  })};
}

std::vector<CombatantRef> targets_of(Play& play, const EffectSource& source, Aim aim, int target) {
  // Traps, hazards and fountains have no user, so they always target the party.
  if (!source.user) return targets_in_party(play, aim, target);
  if (aim == Aim::self) return {*source.user};
  const bool at_foes = is<HeroRef>(*source.user) == is_hostile(aim);
  return at_foes ? targets_among_foes(play, aim, target) : targets_in_party(play, aim, target);
}

std::optional<Defence> defence_against(Play& play, const EffectSource& source, const Power& power,
                                       const CombatantRef& target) {
  const auto* foe = std::get_if<FoeRef>(&target);
  if (!foe || !is_hostile(power.aim)) return std::nullopt;
  const MonsterKind& kind = play.content.monsters[foe->kind];
  if (power.only && kind.family != *power.only) return Defence::immunity;
  if (source.magical && random_stream_for(play.state).chance(kind.magic_resistance))
    return Defence::magic_resistance;
  return std::nullopt;
}

}  // namespace

void use_power(Play& play, const EffectSource& source, const Power& power, int target) {
  std::vector<CombatantRef> reached;
  for (CombatantRef& who : targets_of(play, source, power.aim, target)) {
    if (const auto defence = defence_against(play, source, power, who)) {
      play.emit(EffectResisted{who, *defence});
    } else {
      reached.push_back(std::move(who));
    }
  }
  apply_effects(play, source, reached, power.effects);
}

void apply_effects(Play& play, const EffectSource& source, std::span<const CombatantRef> targets,
                   std::span<const Effect> effects) {
  for (const CombatantRef& target : targets) {
    for (const Effect& effect : effects) apply_to_target(play, source, target, effect);
  }
  for (const Effect& effect : effects) apply_to_place(play, source, effect);
}

HeroRef random_hero(Play& play, bool front_row_only) {
  std::vector<int> exposed;
  std::vector<int> hidden;
  for (int index = 0; index < play.party_size(); ++index) {
    if (!is_standing(play.hero(index).statuses) || (front_row_only && !in_front_row(play.party, index)))
      continue;
    (play.state.fight && play.state.fight->stances[index].hidden ? hidden : exposed).push_back(index);
  }
  return {random_stream_for(play.state).pick(exposed.empty() ? hidden : exposed)};
}

}  // namespace delvewick::game
