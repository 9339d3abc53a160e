#pragma once

#include <array>

#include "game/rules/queries/combatants.h"

// What the monsters mean to do. Only for use in a fight.
namespace delvewick::game {

/// Those of the rank who are able to carry its intent out, as things stand.
std::vector<CombatantRef> performers_in(Situation situation, int rank);

/// A rank's intent as the screen shows it and the bots read it.
struct Forecast {
  /// `wait` if nobody in the rank can carry its intent out.
  IntentKind kind = IntentKind::wait;
  /// Null unless the kind is `ability`.
  const Ability* ability = nullptr;
  /// It lands in the round after the coming one.
  bool winding_up = false;
  /// How many will do it.
  int performers = 0;
  /// By place in the party: whether it is aimed there, and the average damage in hundredths of a hit point.
  std::array<bool, largest_party> is_target{};
  std::array<int, largest_party> damage{};
  /// The rank that it helps, if it is aimed at one ally.
  std::optional<int> ally;
  /// The damage that would still break it; 0 if none would.
  int damage_to_break = 0;
  EnumSet<Answer> answers;
};
Forecast forecast_of(Situation situation, int rank);

/// What a party can do about an ability, or with none given, about the kind's attacks.
EnumSet<Answer> answers_to(const Content& content, const MonsterKind& kind, const Ability* ability);

/// Whether any rank is winding up a big move or about to land one. Repeat and auto-fight stop for that.
bool big_move_is_coming(Situation situation);

}  // namespace delvewick::game
