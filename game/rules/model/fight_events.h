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

enum class Encounter { group, wanderers, camp_ambush, mimic, summoned };
constexpr auto names_of(Encounter) { return names("group", "wanderers", "camp_ambush", "mimic", "summoned"); }

/// A `stalemate` is a fight so long that both sides break off.
enum class FightResult { won, fled, wiped, stalemate };
constexpr auto names_of(FightResult) { return names("won", "fled", "wiped", "stalemate"); }

/// A confused fighter `flails` at a friend, an afraid one `cowers`, and an order that can no longer be obeyed
/// `fizzles`.
enum class CombatAction {
  parries,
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
  rises
};
constexpr auto names_of(CombatAction) {
  return names("parries", "hides", "fails_to_hide", "dispels", "runs", "fails_to_run", "is_held", "cowers",
               "flails", "is_helpless", "fizzles", "strikes_vitals", "flees", "is_dispelled", "rises");
}

enum class Impact { normal, resisted, weakness };
constexpr auto names_of(Impact) { return names("normal", "resisted", "weakness"); }

enum class Defence { luck, immunity, magic_resistance };
constexpr auto names_of(Defence) { return names("luck", "immunity", "magic_resistance"); }

enum class GearChange { rusted, enchanted, uncursed };
constexpr auto names_of(GearChange) { return names("rusted", "enchanted", "uncursed"); }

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
/// Death is `Status::dead`; when a monster's fall is final it is no longer drawn.
struct StatusGained {
  CombatantRef target;
  Status status;
};
/// Losing `Status::dead` is a revival; a Healed follows.
struct StatusLost {
  CombatantRef target;
  Status status;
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
