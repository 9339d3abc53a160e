#include "game/rules/powers/powers.h"

#include <algorithm>

#include "game/rules/queries/passives.h"
#include "game/rules/queries/recipients.h"

namespace delvewick::game {
namespace {

std::vector<CombatantRef> whole_party(const Play& play) {
  std::vector<CombatantRef> heroes;
  heroes.reserve(play.party.heroes.size());
  for (int index = 0; index < play.party_size(); ++index) heroes.emplace_back(HeroRef{index});
  return heroes;
}

std::vector<CombatantRef> row_aimed_at(Play& play, int target) {
  if (target == anyone) return group_of(play.state, random_hero(play, false));
  const std::vector<CombatantRef> row = heroes_in(play.party, static_cast<Row>(target));
  return row.empty() ? heroes_in(play.party, Row::front) : row;
}

std::vector<CombatantRef> targets_in_party(Play& play, Aim aim, int target) {
  // The fallen are included, since they may be revived.
  if (aim == Aim::allies) return whole_party(play);
  if (aim == Aim::foes || !anyone_standing(play.party.heroes)) return standing_heroes(play.party);
  if (aim == Aim::rank) return row_aimed_at(play, target);
  return {target == anyone ? random_hero(play, false) : HeroRef{target}};
}

std::vector<CombatantRef> targets_among_foes(Play& play, Aim aim, int target) {
  const Fight& fight = *play.state.fight;
  const std::optional<int> rank = rank_or_next(fight, target);
  if (!rank) return {};
  if (aim == Aim::foe) return {victim_in(fight, *rank)};
  if (aim == Aim::rank) return foes_in(fight, *rank);
  if (aim != Aim::ally) return all_foes(fight);
  return weakest_of(play.state, *rank == target ? foes_in(fight, target) : all_foes(fight));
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

struct DueClause {
  const Clause* clause;
  CombatantRef other;
};

std::vector<DueClause> due_clauses(const Play& play, const EffectSource& source, const Power& power,
                                   const std::vector<CombatantRef>& targets) {
  std::vector<DueClause> due;
  if (!source.user || !play.state.fight) return due;
  for (const Clause& clause : power.also) {
    for (const CombatantRef& target : targets) {
      if (!holds(play, clause.condition, {*source.user, target, &source})) continue;
      due.push_back({&clause, target});
      if (!follows_other(clause.to)) break;
    }
  }
  return due;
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
  const std::vector<DueClause> clauses = due_clauses(play, source, power, reached);
  apply_effects(play, source, reached, power.effects);
  for (const auto& [clause, other] : clauses) {
    if (clause->chance < 100 && !play.state.streams.fight.chance(clause->chance)) continue;
    apply_effects(play, source, recipients_of(play, clause->to, *source.user, other), clause->effects);
  }
}

void apply_effects(Play& play, const EffectSource& source, std::span<const CombatantRef> targets,
                   std::span<const Effect> effects) {
  for (const CombatantRef& target : targets) {
    for (const Effect& effect : effects) apply_to_target(play, source, target, effect);
  }
  for (const Effect& effect : effects) apply_to_place(play, source, effect);
}

HeroRef random_hero(Play& play, bool front_row_only) {
  const std::vector<CombatantRef> exposed = exposed_heroes(play.state, front_row_only);
  return std::get<HeroRef>(random_stream_for(play.state).pick(exposed));
}

std::vector<CombatantRef> recipients_of(Play& play, Recipient to, const CombatantRef& self,
                                        const std::optional<CombatantRef>& other) {
  std::vector<CombatantRef> possible = possible_recipients(play.state, to, self, other);
  if (to != Recipient::random_foe || possible.empty()) return possible;
  return {play.state.streams.fight.pick(possible)};
}

}  // namespace delvewick::game
