#include "game/rules/powers/monster_powers.h"

#include <algorithm>

#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/passives.h"

namespace delvewick::game {
namespace {

constexpr int rising_chance = 50;
// As many as a save can hold.
constexpr int most_hit_points = 1'000'000;

}  // namespace

Foe make_foe(Play& play, const MonsterKind& kind) {
  const int excess = std::max(0, play.state.depth - play.content.outline.goal_depth);
  const int percent =
      percent_of(100 + 12 * excess, play.content.difficulties[play.state.difficulty].monster_health);
  const int hit_points =
      std::clamp(percent_of(roll(kind.hit_points, play.state.streams.fight), percent), 1, most_hit_points);
  Foe foe{hit_points, hit_points};
  foe.boosts.stats[Stat::attack] = excess / 2;
  foe.boosts.stats[Stat::damage] = 2 * excess;
  return foe;
}

void reinforce(Play& play, const MonsterKind& kind, int count) {
  Fight& fight = *play.state.fight;
  const std::optional<int> rank = rank_with_room(play, kind.id);
  if (!rank || count <= 0) return;
  if (!has_place(fight.ranks, *rank)) fight.ranks.push_back({.kind = kind.id, .intent = {IntentKind::wait}});
  std::vector<Foe> newcomers;
  while (std::ssize(newcomers) < count && fight.ranks[*rank].present() < play.tuning.largest_rank &&
         fight.reinforcements < play.tuning.most_reinforcements) {
    newcomers.push_back(make_foe(play, kind));
    fight.ranks[*rank].foes.push_back(newcomers.back());
    ++fight.reinforcements;
  }
  const std::size_t joined = newcomers.size();
  play.emit(FoesJoined{kind.id, *rank, std::move(newcomers)});
  const std::vector<CombatantRef> members = foes_in(fight, *rank);
  react_each(play, ReactionEvent::fight_start,
             {members.end() - static_cast<std::ptrdiff_t>(joined), members.end()});
}

void react_to_wound(Play& play, const FoeRef& foe, Element element) {
  if (element == Element::fire || element == Element::acid) foe_at(play.state, foe).seared = true;
  const std::vector<BossPhase>& phases = play.content.monsters[foe.kind].phases;
  while (is_present(play.state, foe)) {
    Foe& boss = foe_at(play.state, foe);
    if (!has_place(phases, boss.phase)) return;
    const BossPhase& next = phases[boss.phase];
    if (boss.hit_points >= percent_of(boss.max_hit_points, next.below_percent)) return;
    play.state.fight->ranks[foe.rank].pattern_step = 0;
    use_ability(play, foe, next.opening, anyone, ++boss.phase);
  }
}

bool rises_again(Play& play, const FoeRef& foe, Element element) {
  Foe& fallen = foe_at(play.state, foe);
  if (!play.content.monsters[foe.kind].traits.has(Trait::rises) || fallen.has_risen) return false;
  if (element == Element::fire || element == Element::holy ||
      !random_stream_for(play.state).chance(rising_chance))
    return false;
  fallen.has_risen = true;
  play.emit(Acted{foe, CombatAction::rises});
  heal(play, foe, std::max(1, fallen.max_hit_points / 2));
  return true;
}

void flee(Play& play, const FoeRef& foe) {
  if (!is_present(play.state, foe)) return;
  foe_at(play.state, foe).gone = true;
  play.emit(Acted{foe, CombatAction::flees});
}

std::optional<int> rank_with_room(Situation situation, const MonsterId& kind) {
  const Fight& fight = *situation.state.fight;
  if (fight.reinforcements >= situation.content.tuning.most_reinforcements) return std::nullopt;
  const std::vector<int> ranks = present_ranks(fight);
  for (const int rank : ranks) {
    if (fight.ranks[rank].kind == kind && fight.ranks[rank].present() < situation.content.tuning.largest_rank)
      return rank;
  }
  if (std::ssize(ranks) >= most_ranks(situation.state.depth)) return std::nullopt;
  return static_cast<int>(fight.ranks.size());
}

void use_ability(Play& play, const FoeRef& foe, const Ability& ability, int target, int phase) {
  play.emit(AbilityUsed{foe, ability.verb, phase});
  EffectSource source = source_of(play, foe, Means::ability);
  source.ability = &ability;
  use_power(play, source, ability.power, target);
}

std::string ability_key(int phase, int ability) { return fmt::format("ability/{}/{}", phase, ability); }

bool trigger_ability(Play& play, const FoeRef& foe, AbilityTiming trigger, std::optional<int> target) {
  const int phase = foe_at(play.state, foe).phase;
  const std::vector<Ability>& abilities = play.content.monsters[foe.kind].repertoire_in(phase).abilities;
  const std::optional<CombatantRef> other =
      target ? std::optional<CombatantRef>{HeroRef{*target}} : std::nullopt;
  for (int index = 0; index < std::ssize(abilities); ++index) {
    const Ability& ability = abilities[index];
    if (ability.trigger != trigger || !holds(play, ability.condition, {foe, other})) continue;
    if (ability.is_spell && has_rule(play, foe, SpecialRule::silenced)) continue;
    if (rounds_left(foe_at(play.state, foe).cooldowns, ability_key(phase, index)) > 0) continue;
    const auto* summon = ability.power.find<effect::Summon>();
    if (summon != nullptr && !rank_with_room(play, summon->monster)) continue;
    if (!play.state.streams.fight.chance(ability.chance)) continue;
    start_cooldown(foe_at(play.state, foe).cooldowns, ability_key(phase, index), ability.cooldown);
    use_ability(play, foe, ability, ability.power.aim == Aim::foe ? target.value_or(anyone) : anyone);
    return true;
  }
  return false;
}

}  // namespace delvewick::game
