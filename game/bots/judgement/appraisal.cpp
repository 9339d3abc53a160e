#include "game/bots/judgement/appraisal.h"

#include <algorithm>

namespace delvewick::sim {
namespace {

using namespace game;

int chance_to_pass(const CombatantTest& test) {
  int percent = 100;
  const auto narrow = [&](bool is_tested, int share) {
    percent = is_tested ? percent * share / 100 : percent;
  };
  narrow(test.has.has_value(), 35);
  narrow(test.lacks.has_value(), 85);
  narrow(test.below <= 100, test.below / 2);
  narrow(test.row.has_value(), 50);
  narrow(test.family.has_value(), 20);
  narrow(!test.is.empty(), test.is.has(Posture::afflicted) ? 60 : 18);
  narrow(!test.is_not.empty(), test.is_not.has(Posture::afflicted) ? 40 : 80);
  return percent;
}

Points amount_in(const effect::Amount& amount, const Scale& scale) {
  return mean_of(amount.dice) +
         Points{100} * (amount.per_level * scale.level + amount.per_strength * scale.strength) +
         part_of(scale.health, amount.health_percent) + part_of(scale.blow, amount.share_percent);
}

Points healing_in(std::span<const Effect> effects, const Scale& scale) {
  Points total = 0;
  for (const Effect& what : effects) {
    if (const auto* heal = what.find<effect::Heal>()) total += amount_in(*heal, scale);
  }
  return total;
}

void add_modifier(Influence& influence, const Modifier& modifier, const Scale& scale) {
  const int amount = modifier.amount * scale.strength * likelihood_of(modifier.condition);
  switch (modifier.quantity) {
    case Quantity::armour:
      influence.taken -= amount * percent_per_point / 150;
      break;
    case Quantity::damage_taken:
      influence.taken += amount / 100;
      break;
    case Quantity::attack:
      influence.dealt += amount * percent_per_point / 100;
      break;
    case Quantity::damage:
      influence.dealt += amount / (6 + scale.level);
      break;
    case Quantity::speed:
      influence.dealt += amount / 130;
      break;
    case Quantity::swings:
      influence.dealt += amount * 35 / 100;
      break;
    case Quantity::damage_dealt:
      influence.dealt += amount / 100;
      break;
    case Quantity::spell_cost:
      influence.dealt -= amount / 500;
      break;
    case Quantity::healing_taken:
    case Quantity::healing_given:
      influence.taken -= amount / 600;
      break;
    default:
      break;
  }
}

void add_reaction(Influence& influence, const Reaction& reaction, const Scale& scale) {
  const Clause& clause = reaction.clause;
  const Points damage = part_of(damage_of(clause.effects, scale), clause.chance);
  const bool is_on_own_side = clause.to == Recipient::self || clause.to == Recipient::own_group;
  if (reaction.on == ReactionEvent::round_end && is_on_own_side)
    influence.each_round += damage - healing_in(clause.effects, scale);
  if (reaction.on == ReactionEvent::expire && is_on_own_side)
    influence.at_the_end += clause.to == Recipient::self ? damage : 2 * damage;
  if (is_on_own_side) return;
  if (reaction.on == ReactionEvent::struck || reaction.on == ReactionEvent::dodge)
    influence.retort += damage / 2;
  if (reaction.on == ReactionEvent::hit)
    influence.dealt += static_cast<int>(40 * damage / std::max<Points>(100, scale.blow));
}

// In percent.
int turns_lost_to(EnumSet<SpecialRule> rules) {
  if (rules.has(SpecialRule::helpless) || rules.has(SpecialRule::petrified)) return 100;
  if (rules.has(SpecialRule::confused)) return 75;
  return rules.has(SpecialRule::afraid) ? 33 : 0;
}

// How many times it comes to one hero in a hundred rounds.
int frequency_of(ReactionEvent event) {
  switch (event) {
    case ReactionEvent::round_end:
      return 80;
    case ReactionEvent::wound:
      return 70;
    case ReactionEvent::skill:
    case ReactionEvent::hit:
      return 40;
    case ReactionEvent::fight_start:
    case ReactionEvent::victory:
    case ReactionEvent::hurt:
    case ReactionEvent::inflict:
      return 28;
    case ReactionEvent::kill:
    case ReactionEvent::cast:
    case ReactionEvent::struck:
      return 18;
    case ReactionEvent::miss:
    case ReactionEvent::dodge:
    case ReactionEvent::guard:
      return 12;
    default:
      return 4;
  }
}

int worth_of_rules(EnumSet<SpecialRule> rules) {
  constexpr std::array<std::pair<SpecialRule, int>, 11> worths{{{SpecialRule::shields, 18},
                                                                {SpecialRule::endures, 15},
                                                                {SpecialRule::reach, 6},
                                                                {SpecialRule::pierces, 4},
                                                                {SpecialRule::blood_magic, 4},
                                                                {SpecialRule::stays_hidden, 3},
                                                                {SpecialRule::guards_on_swap, 2},
                                                                {SpecialRule::steady, 1},
                                                                {SpecialRule::pinned, -12},
                                                                {SpecialRule::silenced, -25},
                                                                {SpecialRule::disarmed, -25}}};
  int total = 0;
  for (const auto& [rule, worth] : worths) total += rules.has(rule) ? worth : 0;
  return total;
}

// Those that an Influence leaves out.
int worth_of_modifier(const Modifier& modifier) {
  constexpr std::array<std::pair<Quantity, int>, 8> hundredths{{{Quantity::cooldown, -1500},
                                                                {Quantity::status_turns, 600},
                                                                {Quantity::status_chance, 6},
                                                                {Quantity::gold, 8},
                                                                {Quantity::prices, -8},
                                                                {Quantity::experience, 30},
                                                                {Quantity::flee_chance, 10},
                                                                {Quantity::surprise_chance, 10}}};
  const auto* const found =
      std::ranges::find(hundredths, modifier.quantity, &std::pair<Quantity, int>::first);
  if (found == hundredths.end()) return 0;
  return modifier.amount * found->second / 100 * likelihood_of(modifier.condition) / 100;
}

}  // namespace

Scale usual_scale(int level) { return {level, Points{100} * (10 + 7 * level), turn_at(level)}; }

int likelihood_of(const CombatCondition& condition) {
  constexpr EnumArray<Means, int> shares{{55, 30, 45, 5, 50, 10, 2}};
  int percent = condition.by ? shares[*condition.by] : 100;
  if (condition.element) percent = percent * 20 / 100;
  if (condition.skill || condition.status) percent = percent * 12 / 100;
  if (condition.from_round > 1 || condition.until_round) percent = percent * 40 / 100;
  if (condition.self) percent = percent * chance_to_pass(*condition.self) / 100;
  return condition.other ? percent * chance_to_pass(*condition.other) / 100 : percent;
}

Influence influence_of(const Passive& passive, const Scale& scale) {
  Influence influence;
  for (const Modifier& modifier : passive.modifiers) add_modifier(influence, modifier, scale);
  for (const Reaction& reaction : passive.reactions) add_reaction(influence, reaction, scale);
  influence.dealt = std::max(0, 100 + influence.dealt) * (100 - turns_lost_to(passive.rules)) / 100 - 100;
  influence.taken = std::max(-100, influence.taken);
  if (passive.rules.has(SpecialRule::absorbs)) influence.absorbs = Points{100} * scale.strength;
  if (passive.rules.has(SpecialRule::endures)) influence.absorbs += scale.health / 5;
  return influence;
}

int strength_of(const StatusKind& kind, const effect::Inflict& inflict, int level) {
  return inflict.strength.value_or(kind.strength) +
         level * inflict.strength_per_level.value_or(kind.strength_per_level);
}

int turns_of(int turns) { return turns == 0 ? 4 : std::min(turns, 4); }

Points harm_of(const StatusKind& kind, int turns, const Scale& scale) {
  const EnumSet<SpecialRule> rules = kind.passive.rules;
  if (rules.has(SpecialRule::petrified)) return 2 * scale.health;
  const Influence influence = influence_of(kind.passive, scale);
  const int lost_options = rules.has(SpecialRule::silenced) || rules.has(SpecialRule::disarmed) ? 30 : 0;
  const Points each_round = influence.each_round - influence.retort / 2 +
                            part_of(turn_at(scale.level), influence.taken - influence.dealt + lost_options);
  // A status seldom runs its whole course before the fight ends.
  return part_of(each_round, 25 + 55 * turns_of(turns)) +
         part_of(influence.at_the_end - influence.absorbs, 70);
}

Points damage_of(std::span<const Effect> effects, const Scale& scale) {
  Points total = 0;
  for (const Effect& what : effects) {
    if (const auto* damage = what.find<effect::Damage>()) total += amount_in(*damage, scale);
    if (const auto* strike = what.find<effect::Strike>())
      total += part_of(scale.blow, strike->swings == 1 ? strike->percent * 2 / 3 : strike->percent);
  }
  return total;
}

Points side_harm_of(const Content& content, std::span<const Effect> effects, const Scale& scale) {
  const Points turn = turn_at(scale.level);
  Points total = -part_of(healing_in(effects, scale), 80);
  for (const Effect& what : effects) {
    total += match(
        what,
        [&](const effect::Inflict& inflict) {
          const StatusKind& kind = content.statuses[inflict.status];
          Scale of_status = scale;
          of_status.strength = strength_of(kind, inflict, scale.level);
          return part_of(harm_of(kind, inflict.turns.value_or(kind.turns), of_status), inflict.chance);
        },
        [&](const effect::Boost& boost) { return part_of(turn, -15 * boost.amount); },
        [&](const effect::Slay& slay) { return part_of(scale.health, slay.chance); },
        [&](const effect::Cure& cure) {
          return cure.all == effect::StatusSort::helpful ? turn / 8 : -turn / 4;
        },
        [&](const effect::RestoreSpellPoints& restore) { return -2 * mean_of(restore.dice); },
        [&](const effect::Refresh& refresh) { return -turn / 4 * std::min(refresh.rounds, 3); },
        [&](const effect::Summon& summon) {
          return -part_of(2 * turn_at(content.monsters[summon.monster].level), mean_of(summon.count));
        },
        [&](const auto& other) {
          using Kind = std::decay_t<decltype(other)>;
          if (std::is_same_v<Kind, effect::Hide> || std::is_same_v<Kind, effect::Guard>) return -turn / 2;
          const bool robs = is<effect::Steal, effect::Rust, effect::Drain, effect::Shift>(what);
          return robs ? turn / 3 : Points{0};
        });
  }
  return total;
}

Points gain_of(const Content& content, const Clause& clause, const Scale& scale) {
  // In tenths of a recipient, and negative for the owner's own side.
  constexpr EnumArray<Recipient, int> recipients{{-10, 10, -25, 20, 12, -45, -10, 40, 10}};
  const Points harm = damage_of(clause.effects, scale) + side_harm_of(content, clause.effects, scale);
  // Data gives the other party what suits the owner: healing to a friend, and harm to a foe.
  const Points each = follows_other(clause.to) ? std::abs(harm) : harm;
  return part_of(part_of(each * recipients[clause.to] / 10, clause.chance), likelihood_of(clause.condition));
}

int worth_of(const Content& content, const Passive& passive, int level) {
  const Scale scale = usual_scale(level);
  Influence influence;
  int worth = worth_of_rules(passive.rules) - turns_lost_to(passive.rules);
  for (const Modifier& modifier : passive.modifiers) {
    add_modifier(influence, modifier, scale);
    worth += worth_of_modifier(modifier);
  }
  for (const Reaction& reaction : passive.reactions) {
    const int most = 100 / std::clamp(reaction.cooldown, 1, 4);
    const int frequency = std::min(frequency_of(reaction.on), reaction.cooldown > 0 ? most / 3 : most);
    worth += static_cast<int>(gain_of(content, reaction.clause, scale) * frequency / scale.blow);
  }
  const Defences& defences = passive.defences;
  const auto others = 10 * std::ssize(passive.skills) + 2 * std::ssize(defences.immune_to) +
                      4 * (std::ssize(defences.resists.list()) - std::ssize(defences.weak_to.list()));
  return worth + influence.dealt - influence.taken + static_cast<int>(others);
}

}  // namespace delvewick::sim
