#pragma once

#include <string>
#include <variant>
#include <vector>

#include "game/rules/model/fight.h"

// What happens in fights, and what effects do, in a fight or out of one.
namespace delvewick::game {

struct HeroRef {
  int index = 0;
  bool operator==(const HeroRef&) const = default;
};
struct FoeRef {
  MonsterId kind;
  int rank = 0;
  int index = 0;
  bool operator==(const FoeRef&) const = default;
};
using CombatantRef = std::variant<HeroRef, FoeRef>;

enum class Encounter { group, wanderers, camp_ambush, mimic, summoned, puzzle_guards };
constexpr auto names_of(Encounter) {
  return names("group", "wanderers", "camp_ambush", "mimic", "summoned", "puzzle_guards");
}

/// A `stalemate` is a fight so long that both sides break off.
enum class FightResult { won, fled, wiped, stalemate, routed };
constexpr auto names_of(FightResult) { return names("won", "fled", "wiped", "stalemate", "routed"); }

/// A confused fighter `flails` at a friend, an afraid one `cowers`, and an order that can no longer be obeyed
/// `fizzles`.
enum class CombatAction {
  guards,
  hides,
  fails_to_hide,
  dispels,
  runs,
  fails_to_run,
  is_held,
  cowers,
  flails,
  is_helpless,
  fizzles,
  strikes_vitals,
  flees,
  is_dispelled,
  rises,
  endures,
  is_silenced,
  draws_attacks
};
constexpr auto names_of(CombatAction) {
  return names("parries", "hides", "fails_to_hide", "dispels", "runs", "fails_to_run", "is_held", "cowers",
               "flails", "is_helpless", "fizzles", "strikes_vitals", "flees", "is_dispelled", "rises",
               "endures", "is_silenced", "draws_attacks");
}

enum class PassiveOrigin { race, item, affix, talent, relic, status, monster };
constexpr auto names_of(PassiveOrigin) {
  return names("race", "item", "affix", "talent", "relic", "status", "monster");
}

enum class Impact { normal, resisted, weakness };
constexpr auto names_of(Impact) { return names("normal", "resisted", "weakness"); }

enum class Defence { luck, immunity, magic_resistance };
constexpr auto names_of(Defence) { return names("luck", "immunity", "magic_resistance"); }

enum class GearChange { rusted, enchanted, uncursed, reforged };
constexpr auto names_of(GearChange) { return names("rusted", "enchanted", "uncursed", "reforged"); }

/// The ranks are as they stand before any blow, so that an ambush can be played back.
struct FightBegan {
  Encounter encounter;
  Surprise surprise;
  std::vector<Rank> ranks;
};
/// Round 0 is the monsters' ambush.
struct RoundBegan {
  int round = 0;
};
struct FightEnded {
  FightResult result;
  int rounds = 0;
  bool boss = false;
};

/// A hero's swings or one of a monster's attacks. If any hit, a Damaged follows. Heroes have no `verb`.
struct Attacked {
  CombatantRef attacker;
  CombatantRef target;
  std::string verb;
  int swings = 1;
  int hits = 0;
  bool ambush = false;
};
struct SpellCast {
  int hero = 0;
  SpellId spell;
  int spell_points_left = 0;
};
struct SkillUsed {
  int hero = 0;
  SkillId skill;
};
struct ItemUsed {
  int hero = 0;
  ItemId kind;
};
/// With `phase` set, a boss has entered that phase, counting from 1.
struct AbilityUsed {
  FoeRef user;
  std::string verb;
  int phase = 0;
};
/// A rank has begun a big move, which lands in the next round.
struct WoundUp {
  FoeRef user;
  std::string verb;
};
/// The rank's big move is cancelled. The `name` is the ability's.
struct Interrupted {
  FoeRef user;
  std::string name;
};
/// `order` is every rank that is present, nearest first.
struct RankShifted {
  MonsterId kind;
  int rank = 0;
  Row to = Row::front;
  std::vector<int> order;
};
/// A passive has acted, and its effects follow. `id` names an entry of the sort that `origin` gives.
struct Reacted {
  CombatantRef who;
  PassiveOrigin origin;
  std::string id;
  std::string verb;
};
/// A status has taken damage in the target's place.
struct Absorbed {
  CombatantRef target;
  StatusId status;
  int amount = 0;
};
/// An action that carries no data but who did it.
struct Acted {
  CombatantRef who;
  CombatAction combat_action;
};
/// They take the last places of the rank, which may be a new one.
struct FoesJoined {
  MonsterId kind;
  int rank = 0;
  std::vector<Foe> foes;
};

struct Damaged {
  CombatantRef target;
  int amount = 0;
  int hit_points_left = 0;
  Element element;
  Impact impact;
};
struct Healed {
  CombatantRef target;
  int amount = 0;
  int hit_points_left = 0;
};
/// Negative when drained.
struct SpellPointsChanged {
  int hero = 0;
  int amount = 0;
  int spell_points_left = 0;
};
/// A death ends every status, and a Healed follows a revival. A dead monster is no longer drawn.
struct LifeChanged {
  CombatantRef target;
  Life life = Life::dead;
};
/// Or renewed: this is how it stands.
struct StatusGained {
  CombatantRef target;
  ActiveStatus status;
};
struct StatusLost {
  CombatantRef target;
  StatusId status;
};
struct Boosted {
  CombatantRef target;
  Stat stat;
  int amount = 0;
};
struct ResistanceGained {
  CombatantRef target;
  Element element;
};
/// An effect did nothing.
struct EffectResisted {
  CombatantRef target;
  Defence by;
};
struct GearChanged {
  int hero = 0;
  Item item;
  GearChange change;
};
/// Gold is an item here.
struct Stolen {
  FoeRef thief;
  Item item;
};
struct ExperienceDrained {
  int hero = 0;
  int amount = 0;
};
struct AttributeRaised {
  int hero = 0;
  Attribute attribute;
};

}  // namespace delvewick::game
