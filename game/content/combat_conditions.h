#pragma once

#include <optional>

#include "game/content/terms.h"

namespace delvewick::game {

/// What can be seen of a hero or a monster at a glance.
enum class Posture {
  guarding,
  hidden,
  helpless,
  /// Its rank is winding up a big move, or about to land one.
  winding_up,
  /// An intent is aimed at this hero.
  targeted,
  /// The last of its side, or for a monster of its rank.
  alone,
  /// The first of its side who is standing. It lets a relic act once for the whole party.
  leader,
  boss,
  has_shield,
  /// Wields a weapon with reach, or is a monster that attacks from any rank.
  ranged,
  /// Has a harmful status.
  afflicted,
};
constexpr auto names_of(Posture) {
  return names("guarding", "hidden", "helpless", "winding_up", "targeted", "alone", "leader", "boss",
               "has_shield", "ranged", "afflicted");
}

/// A test of one hero or monster. Every part that is given must hold.
struct CombatantTest {
  std::optional<StatusId> has;
  std::optional<StatusId> lacks;
  /// Health, in percent of the most.
  int below = 101;
  int at_least = 0;
  /// For a monster, the front is the nearest rank.
  std::optional<Row> row;
  std::optional<Family> family;
  EnumSet<Posture> is;
  EnumSet<Posture> is_not;
};

/// What an effect was done with. A `passive` is a status, a talent, a relic or an affix.
enum class Means { weapon, spell, skill, item, ability, passive, trap };
constexpr auto names_of(Means) {
  return names("weapon", "spell", "skill", "item", "ability", "passive", "trap");
}

/// For example: the other is marked, and the blow is a backstab. Every part that is given must hold.
struct CombatCondition {
  std::optional<CombatantTest> self;
  /// The target of what `self` does, or the source of what is done to it.
  std::optional<CombatantTest> other;
  std::optional<Element> element;
  /// A skill that swings a weapon is both `skill` and `weapon`.
  std::optional<Means> by;
  std::optional<SkillId> skill;
  /// The status that is being inflicted.
  std::optional<StatusId> status;
  int from_round = 0;
  std::optional<int> until_round;
};

}  // namespace delvewick::game
