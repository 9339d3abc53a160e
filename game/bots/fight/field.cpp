#include "game/bots/fight/field.h"

#include <algorithm>
#include <ranges>

#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/intents.h"

namespace delvewick::sim {
namespace {

using namespace game;

/// Of a big move that is winding up, since there is still a round in which to answer it.
constexpr int percent_feared_early = 35;

int percent_in(Points part, Points whole) { return whole <= 0 ? 0 : static_cast<int>(100 * part / whole); }

std::vector<ReadyReaction> ready_reactions(Situation situation, const CombatantRef& who,
                                           const Cooldowns& own) {
  std::vector<ReadyReaction> ready;
  for_each_passive(situation, who, [&](const HeldPassive& held) {
    const Cooldowns& cooldowns = held.origin == PassiveOrigin::relic ? situation.state.fight->cooldowns : own;
    for (const Reaction& reaction : held.passive.reactions) {
      if (rounds_left(cooldowns, reaction.key) == 0) ready.push_back({&reaction, held.strength});
    }
  });
  return ready;
}

class FieldReader {
 public:
  FieldReader(const Content& content, State& seen) : now_{content, seen}, fight_{*seen.fight} {}

  Field read(bool shows_intents) {
    std::vector<int> ranks = present_ranks(fight_);
    ranks.resize(std::min<std::size_t>(ranks.size(), most_ranks_ever));
    read_heroes(ranks);
    Points health = 0;
    for (const int rank : ranks) {
      RankView& view = field_.ranks.emplace_back(read_rank(rank));
      view.menace = shows_intents ? intended_menace(view) : average_menace(view);
      field_.threat += view.threat.total;
      field_.has_boss = field_.has_boss || view.kind->is_boss();
      for (const Points each : view.health) health += each;
    }
    field_.rounds_left = std::max<Points>(0, 100 * health / field_.offence - 50);
    add_what_shields_protect();
    return std::move(field_);
  }

 private:
  void read_heroes(const std::vector<int>& ranks) {
    int standing = 0;
    int in_front = 0;
    for (int index = 0; index < std::ssize(now_.state.party.heroes); ++index) {
      const HeroView& view = field_.heroes.emplace_back(read_hero(index, ranks));
      if (!view.is_standing) continue;
      ++standing;
      field_.mean_health += view.most_health;
      field_.offence += view.offence;
      if (!view.is_in_front) continue;
      ++in_front;
      armour_class_ += armour_class(now_, index);
    }
    field_.mean_health /= standing;
    armour_class_ /= in_front;
  }

  HeroView read_hero(int index, const std::vector<int>& ranks) const {
    const Hero& hero = now_.state.party.heroes[index];
    HeroView view{is_standing(hero.statuses), can_act(hero.statuses), in_front_row(now_.state.party, index)};
    view.most_health = Points{100} * hero.max_hit_points;
    if (!view.is_standing) return view;
    const HeroRef who{index};
    view.health = Points{100} * hero.hit_points;
    view.speed = speed_of(now_, who);
    view.blow = expected_strike(now_, source_of(now_, who), victim_in(fight_, ranks.front()));
    view.offence = std::max(part_of(view.blow, 120), turn_at(hero.level));
    view.reactions = ready_reactions(now_, who, fight_.stances[index].cooldowns);
    for (const ActiveStatus& status : hero.statuses.active) {
      const Influence influence = influence_of(now_.content.statuses[status.kind].passive,
                                               {hero.level, view.most_health, view.blow, status.strength});
      view.barrier += influence.absorbs;
      view.due += std::max<Points>(0, influence.each_round) + (status.turns == 1 ? influence.at_the_end : 0);
    }
    return view;
  }

  RankView read_rank(int rank) const {
    RankView view{victim_in(fight_, rank), &now_.content.monsters[fight_.ranks[rank].kind]};
    const Foe& victim = foe_at(now_.state, view.victim);
    for (const Foe& foe : fight_.ranks[rank].foes) {
      if (!foe.is_present()) continue;
      view.count = std::min(view.count + 1, most_foes_in_view);
      view.health[view.count - 1] += Points{100} * foe.hit_points;
    }
    std::ranges::stable_sort(std::span{view.health}.first(view.count), {}, [&](Points health) {
      return health == Points{100} * victim.hit_points ? 0 : health;
    });
    view.threat =
        threat_of(now_.content, *view.kind, victim.phase, view.count, armour_class_, field_.mean_health);
    view.threat_of_each = std::max<Points>(10, view.threat.total / view.count);
    view.speed = speed_of(now_, view.victim);
    view.is_shielded = is_shielded(now_, view.victim);
    view.reactions = ready_reactions(now_, view.victim, victim.cooldowns);
    for (const auto& [reaction, strength] : view.reactions) {
      const Clause& clause = reaction->clause;
      if (reaction->on == ReactionEvent::death && clause.to == Recipient::foes &&
          holds(now_, clause.condition, {view.victim}))
        view.death_burst += damage_of(clause.effects, {view.kind->level, field_.mean_health, 0, strength});
    }
    return view;
  }

  void add_what_shields_protect() {
    Points behind = 0;
    for (auto& view : std::views::reverse(field_.ranks)) {
      if (view.kind->passive.rules.has(SpecialRule::shields)) view.threat_of_each += behind / 3 / view.count;
      behind += view.threat.total;
    }
  }

  Menace average_menace(const RankView& view) const {
    const Threat& threat = view.threat;
    const bool is_idle = fight_.surprise == Surprise::monsters && fight_.round == 0;
    if (is_idle || !can_act(statuses_of(now_.state, view.victim))) return {};
    const Points near = at_close_quarters(fight_, view.victim.rank) ? threat.damage - threat.far_reaching : 0;
    const auto standing = std::ranges::count(field_.heroes, true, &HeroView::is_standing);
    Menace menace;
    for (int hero = 0; hero < std::ssize(field_.heroes); ++hero) {
      if (!field_.heroes[hero].is_standing) continue;
      const Points in_front =
          field_.heroes[hero].is_in_front ? near / std::min<Points>(row_size, standing) : 0;
      menace.aim[hero] = percent_in(threat.far_reaching / standing + in_front, threat.damage);
      menace.damage[hero] = threat.damage;
    }
    menace.guarded_damage = now_.content.tuning.guard_damage_percent * 2 / 3;
    menace.spikes = threat.spikes;
    for (Spike& spike : menace.spikes) spike.percent = spike.is_melee && near == 0 ? 0 : spike.percent;
    menace.later_harm = threat.total - threat.damage;
    menace.interruptible = std::min(100, percent_in(2 * threat.interruptible, threat.total));
    menace.by_spell = percent_in(threat.by_spells, threat.total);
    menace.by_other_ability = percent_in(threat.by_other_abilities, threat.total);
    return menace;
  }

  Menace intended_menace(const RankView& view) {
    const int rank = view.victim.rank;
    const Forecast forecast = forecast_of(now_, rank);
    const Ability* ability = forecast.ability;
    if (forecast.kind == IntentKind::wait) return {};
    if (forecast.kind == IntentKind::flee) return {.later_harm = view.threat.total / 2};
    Menace menace{.is_melee = !view.kind->traits.has(Trait::ranged), .can_be_drawn = true};
    if (ability) {
      menace.interruptible = forecast.answers.has(Answer::interrupt) ? 100 : 0;
      (ability->is_spell ? menace.by_spell : menace.by_other_ability) = 100;
      menace.to_break = Points{100} * forecast.damage_to_break;
      menace.element = element_of(ability->power).value_or(Element::physical);
      menace.is_by_each = ability->by_each;
      menace.is_melee = ability->is_melee;
      menace.is_quick = ability->is_quick;
      menace.is_winding_up = forecast.winding_up;
      menace.can_be_drawn = ability->power.aim == Aim::foe;
    }
    if (ability != nullptr && !is_hostile(ability->power.aim)) {
      menace.later_harm =
          forecast.performers * support_of(now_.content, ability->power, usual_scale(view.kind->level));
    } else {
      aim_at_party(menace, view, forecast);
    }
    return menace;
  }

  void aim_at_party(Menace& menace, const RankView& view, const Forecast& forecast) {
    const CombatantRef performer = performers_in(now_, view.victim.rank).front();
    EffectSource source = source_of(now_, performer, forecast.ability ? Means::ability : Means::weapon);
    source.ability = forecast.ability;
    const auto targets = static_cast<int>(std::ranges::count(forecast.is_target, true));
    const Points side_harm = forecast.performers * side_harm_by(view, forecast.ability);
    Points total = 0;
    for (int hero = 0; hero < std::ssize(field_.heroes); ++hero) {
      if (!field_.heroes[hero].is_standing) continue;
      if (forecast.is_target[hero]) menace.aim[hero] = menace.can_be_drawn ? 100 / targets : 100;
      const bool is_shown = menace.aim[hero] == 100 || forecast.winding_up;
      menace.damage[hero] = is_shown ? forecast.damage[hero] : forecast.performers * damage_to(source, hero);
      menace.side_harm[hero] = side_harm;
      total += part_of(menace.damage[hero] + side_harm, menace.aim[hero]);
    }
    if (forecast.winding_up) {
      menace.later_harm = part_of(total, percent_feared_early);
      menace.aim = {};
    } else if (targets > 0) {
      const auto first = std::ranges::find(forecast.is_target, true) - forecast.is_target.begin();
      try_guard(menace, source, static_cast<int>(first), forecast.performers);
    }
  }

  void try_guard(Menace& menace, const EffectSource& source, int hero, int performers) {
    fight_.stances[hero].guarding = true;
    menace.guarded_damage = percent_in(performers * damage_to(source, hero), menace.damage[hero]);
    fight_.stances[hero].guarding = false;
    menace.guarded_side_harm = guarded_percent(now_.content, source);
  }

  Points damage_to(const EffectSource& source, int hero) const {
    return source.ability ? expected_damage(now_, source, HeroRef{hero}, source.ability->power.effects)
                          : expected_strike(now_, source, HeroRef{hero});
  }

  Points side_harm_by(const RankView& view, const Ability* ability) const {
    const Scale scale{view.kind->level, field_.mean_health, turn_at(view.kind->level)};
    if (ability) return side_harm_of(now_.content, ability->power.effects, scale);
    Points harm = 0;
    for (const Attack& attack : view.kind->attacks)
      harm += side_harm_of(now_.content, attack.on_hit, scale) / 2;
    return harm;
  }

  Situation now_;
  Fight& fight_;
  Field field_;
  /// The front row's mean.
  int armour_class_ = 0;
};

}  // namespace

State seen_part_of(const State& state, bool shows_intents) {
  State seen;
  seen.mode = state.mode;
  seen.difficulty = state.difficulty;
  seen.depth = state.depth;
  seen.party.heroes = state.party.heroes;
  seen.party.blessings = state.party.blessings;
  seen.party.relics = state.party.relics;
  seen.fight = state.fight;
  if (shows_intents) return seen;
  for (Rank& rank : seen.fight->ranks) rank.intent = {};
  return seen;
}

Field read_field(const Content& content, State& seen, bool shows_intents) {
  return FieldReader{content, seen}.read(shows_intents);
}

}  // namespace delvewick::sim
