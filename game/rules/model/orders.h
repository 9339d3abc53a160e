#pragma once

#include <variant>

#include "game/content/terms.h"

// A hero is a place in Party::heroes, and a rank a place in Fight::ranks. A `target` is a hero for a
// power aimed at an ally and a rank for one aimed at a foe or a rank; other powers ignore it.
namespace delvewick::game {

struct InBag {
  int index = 0;
  bool operator==(const InBag&) const = default;
};
struct Worn {
  int hero = 0;
  Slot slot = Slot::weapon;
  bool operator==(const Worn&) const = default;
};
using ItemPlace = std::variant<InBag, Worn>;

namespace order {

struct FightRank {
  int rank = 0;
  bool operator==(const FightRank&) const = default;
};
/// Harder to hit and to hurt, for the round.
struct Guard {
  bool operator==(const Guard&) const = default;
};
struct Cast {
  SpellId spell;
  int target = 0;
  bool operator==(const Cast&) const = default;
};
struct UseItemInFight {
  ItemPlace item;
  int target = 0;
  bool operator==(const UseItemInFight&) const = default;
};
/// A hidden hero is not attacked, and next strikes any rank from ambush.
struct Hide {
  bool operator==(const Hide&) const = default;
};
struct Dispel {
  int rank = 0;
  bool operator==(const Dispel&) const = default;
};
/// Changes places with another hero before anyone acts, so that blows meant for one fall on the other.
struct Swap {
  int with = 0;
  bool operator==(const Swap&) const = default;
};
/// One runner is enough: the whole party tries, before anyone acts.
struct Run {
  bool operator==(const Run&) const = default;
};

struct UseSkill {
  SkillId skill;
  int target = 0;
  bool operator==(const UseSkill&) const = default;
};

}  // namespace order

/// What one hero is to do in a round.
using Order = std::variant<order::FightRank, order::Guard, order::Cast, order::UseItemInFight, order::Hide,
                           order::Dispel, order::Swap, order::Run, order::UseSkill>;

}  // namespace delvewick::game
