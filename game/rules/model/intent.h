#pragma once

#include <string>

#include "game/content/terms.h"

namespace delvewick::game {

/// As a target: chance picks one when the time comes.
inline constexpr int anyone = -1;

enum class IntentKind { attack, ability, wait, flee };
constexpr auto names_of(IntentKind) { return names("attack", "ability", "wait", "flee"); }

/// What a rank will do in the coming round. It is decided as the round before ends, and only what the party
/// does can change it.
struct Intent {
  IntentKind kind = IntentKind::attack;
  /// For an ability: its place in the repertoire of that phase.
  int phase = 0;
  int ability = 0;
  /// A place in the party, whoever stands there when it comes; a Row for an ability that is aimed at a rank;
  /// or a rank for one that is aimed at an ally.
  int target = anyone;
  /// It spends the coming round winding up, and lands in the one after.
  bool winding_up = false;
  /// By the rank, since it began to wind up.
  int damage_taken = 0;
  /// A member has done it in this round.
  bool begun = false;
  bool operator==(const Intent&) const = default;
};

/// What a party can do about a move.
enum class Answer { guard, interrupt, silence, move, push_back, damage, kill_first, ward, cure };
constexpr auto names_of(Answer) {
  return names("guard", "interrupt", "silence", "move", "push_back", "damage", "kill_first", "ward", "cure");
}

/// What one move of one kind of monster has cost the party in a fight.
struct HarmDone {
  MonsterId kind;
  /// The ability's, or empty for its attacks.
  std::string verb;
  EnumSet<Answer> answers;
  int damage = 0;
  bool operator==(const HarmDone&) const = default;
};

}  // namespace delvewick::game
