#pragma once

#include "game/bots/judgement/appraisal.h"

namespace delvewick::sim {

/// A move whose damage falls on a few heroes at once, and so may kill where its average would not.
struct Spike {
  /// To each hero whom it reaches.
  Points damage = 0;
  /// Of all rounds.
  int percent = 0;
  int targets = 1;
  bool is_melee = false;
};

/// A rank's attacks, and its hardest ability.
using Spikes = std::array<Spike, 2>;

/// The harm that a rank does in an average round. Healing, summoning and the like count as harm.
struct Threat {
  Points total = 0;
  /// Parts of the total.
  Points damage = 0;
  Points by_spells = 0;
  Points by_other_abilities = 0;
  Points interruptible = 0;
  /// The part of the damage that can reach the back row.
  Points far_reaching = 0;
  game::EnumArray<game::Element, Points> by_element;
  Spikes spikes;
};

/// Of `count` monsters in that phase, against heroes of that armour class and most health.
Threat threat_of(const game::Content& content, const game::MonsterKind& kind, int phase, int count,
                 int armour_class, Points health);

/// What one use of a power that is not aimed at the party gains the monsters.
Points support_of(const game::Content& content, const game::Power& power, const Scale& scale);

}  // namespace delvewick::sim
