#pragma once

#include <cstdint>
#include <span>

#include "game/content/content.h"

// Rough worths of effects and passives, from their data alone, as a player judges them from a description.
namespace delvewick::sim {

/// Hundredths of a hit point.
using Points = std::int64_t;

constexpr Points part_of(Points whole, Points percent) { return whole * percent / 100; }
constexpr Points mean_of(const game::Dice& dice) { return Points{50} * (dice.least() + dice.most()); }

/// About what one hero of that level does in a round.
constexpr Points turn_at(int level) { return Points{100} * (3 + 2 * level); }

/// A point of attack or armour changes the damage of blows by about this much.
inline constexpr int percent_per_point = 7;

/// What amounts are measured against.
struct Scale {
  /// Of the user.
  int level = 1;
  /// The recipient's most.
  Points health = 0;
  /// The user's plain attack.
  Points blow = 0;
  /// Of the status that acts.
  int strength = 1;
};

/// For a user and a recipient who are both ordinary for the level.
Scale usual_scale(int level);

/// What a passive does to its owner.
struct Influence {
  /// Changes, in percent, to the harm that it does and takes.
  int dealt = 0;
  int taken = 0;
  /// Damage to it in each round, negative for healing, and as the status runs out.
  Points each_round = 0;
  Points at_the_end = 0;
  /// Damage to each monster or hero that attacks it.
  Points retort = 0;
  Points absorbs = 0;
};

Influence influence_of(const game::Passive& passive, const Scale& scale);

/// How often a condition holds, in percent.
int likelihood_of(const game::CombatCondition& condition);

int strength_of(const game::StatusKind& kind, const game::effect::Inflict& inflict, int level);

/// A status that lasts until it is cured counts as lasting an ordinary fight.
int turns_of(int turns);

/// To its bearer, over that many turns. It is negative for a status that helps.
Points harm_of(const game::StatusKind& kind, int turns, const Scale& scale);

/// To one recipient, and negative if they help. Only the damage, or only the rest.
Points damage_of(std::span<const game::Effect> effects, const Scale& scale);
Points side_harm_of(const game::Content& content, std::span<const game::Effect> effects, const Scale& scale);

/// What a reaction or a clause gains its owner's side each time that it acts.
Points gain_of(const game::Content& content, const game::Clause& clause, const Scale& scale);

/// What having it adds to a hero of that level, in percent of a hero. For relics and affixes.
int worth_of(const game::Content& content, const game::Passive& passive, int level);

}  // namespace delvewick::sim
