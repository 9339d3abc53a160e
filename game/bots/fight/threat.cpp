#include "game/bots/fight/threat.h"

#include <algorithm>

#include "game/rules/model/arithmetic.h"

namespace delvewick::sim {
namespace {

using namespace game;

constexpr EnumArray<Aim, int> usual_targets{{1, 1, 3, 1, 3, 6}};

int attack_of(const MonsterKind& kind) {
  int hundredths = 100 * kind.level;
  for (const Modifier& modifier : kind.passive.modifiers)
    hundredths +=
        modifier.quantity == Quantity::attack ? modifier.amount * likelihood_of(modifier.condition) : 0;
  return hundredths / 100;
}

class ThreatTally {
 public:
  ThreatTally(const Content& content, const MonsterKind& kind, int count, int armour_class, Points health)
      : content_{content},
        kind_{kind},
        count_{count},
        hit_chance_{clamp_chance(5 * (attack_of(kind) + armour_class))},
        scale_{kind.level, health} {
    for (const Attack& attack : kind.attacks) scale_.blow += part_of(mean_of(attack.damage), hit_chance_);
  }

  Threat of(const Repertoire& repertoire) {
    if (repertoire.pattern.empty()) add_rolled(repertoire.abilities);
    for (const std::optional<int>& step : repertoire.pattern) {
      if (step) {
        add_ability(repertoire.abilities[*step], 100);
      } else {
        add_attacks(100);
      }
    }
    for (Points* part : {&sum_.total, &sum_.damage, &sum_.by_spells, &sum_.by_other_abilities,
                         &sum_.interruptible, &sum_.far_reaching})
      *part /= rounds_;
    for (Points& part : sum_.by_element.values) part /= rounds_;
    for (Spike& spike : sum_.spikes) spike.percent = 100 * spike.percent / rounds_;
    for (const Reaction& reaction : kind_.passive.reactions) {
      if (reaction.on != ReactionEvent::round_end && reaction.on != ReactionEvent::ally_falls) continue;
      const Points gain = std::max<Points>(0, gain_of(content_, reaction.clause, scale_));
      sum_.total += count_ * gain / 2;
    }
    return sum_;
  }

 private:
  void add_rolled(const std::vector<Ability>& abilities) {
    int left = 100;
    for (const Ability& ability : abilities) {
      if (ability.trigger != AbilityTiming::turn) continue;
      const int wanted = ability.chance * std::max(50, likelihood_of(ability.condition)) / 100;
      const int rest = std::clamp(ability.cooldown - (ability.winds_up() ? 2 : 1), 0, 4);
      const int share = left * wanted / (100 + rest * wanted);
      add_ability(ability, share);
      left -= share;
    }
    add_attacks(left);
  }

  void add_damage(Points damage, Element element, bool is_melee) {
    sum_.total += damage;
    sum_.damage += damage;
    sum_.by_element[element] += damage;
    if (!is_melee) sum_.far_reaching += damage;
  }

  void add_attacks(int weight) {
    rounds_ += weight;
    Spike& spike = sum_.spikes.front();
    spike = {count_ * scale_.blow, spike.percent + weight, 1, !kind_.traits.has(Trait::ranged)};
    for (const Attack& attack : kind_.attacks) {
      const Points hits = Points{weight} * count_ * hit_chance_;
      add_damage(part_of(mean_of(attack.damage) + damage_of(attack.on_hit, scale_), hits), attack.element,
                 !kind_.traits.has(Trait::ranged));
      sum_.total += part_of(side_harm_of(content_, attack.on_hit, scale_), hits);
    }
  }

  void add_ability(const Ability& ability, int weight) {
    rounds_ += ability.winds_up() ? 2 * weight : weight;
    const Power& power = ability.power;
    const Points uses = Points{weight} * (ability.by_each ? count_ : 1);
    const Points before = sum_.total;
    if (is_hostile(power.aim)) {
      const Points targets = uses * usual_targets[power.aim];
      add_damage(targets * damage_of(power.effects, scale_), element_of(power).value_or(Element::physical),
                 ability.is_melee);
      const Points each = (ability.by_each ? count_ : 1) * damage_of(power.effects, scale_);
      if (each > sum_.spikes.back().damage)
        sum_.spikes.back() = {each, weight, usual_targets[power.aim], ability.is_melee};
      sum_.total += targets * side_harm_of(content_, power.effects, scale_);
    } else {
      sum_.total += uses * support_of(content_, power, scale_);
    }
    const Points added = sum_.total - before;
    (ability.is_spell ? sum_.by_spells : sum_.by_other_abilities) += added;
    if (ability.winds_up() && !ability.is_steady && !kind_.passive.rules.has(SpecialRule::steady))
      sum_.interruptible += added;
  }

  const Content& content_;
  const MonsterKind& kind_;
  int count_;
  int hit_chance_;
  Scale scale_;
  /// Both are weighted, until `of` divides one by the other.
  Threat sum_;
  int rounds_ = 0;
};

}  // namespace

Threat threat_of(const Content& content, const MonsterKind& kind, int phase, int count, int armour_class,
                 Points health) {
  return ThreatTally{content, kind, count, armour_class, health}.of(kind.repertoire_in(phase));
}

Points support_of(const Content& content, const Power& power, const Scale& scale) {
  return std::max<Points>(0, -side_harm_of(content, power.effects, scale)) * usual_targets[power.aim];
}

}  // namespace delvewick::sim
