#pragma once

#include <optional>
#include <vector>

#include "game/rules/queries/combatants.h"

// Whom blows and clauses can reach, for the rules and for forecasts alike.
namespace delvewick::game {

/// A hero's row, or a monster's rank.
std::vector<CombatantRef> group_of(const State& state, const CombatantRef& who);
/// The one with the least share of its health, if there are any.
std::vector<CombatantRef> weakest_of(const State& state, const std::vector<CombatantRef>& combatants);
/// The standing heroes whom a blow may pick: those who are not hidden, unless all are.
std::vector<CombatantRef> exposed_heroes(const State& state, bool front_row_only);
/// Those whom a clause reaches, or for `random_foe`, may reach. None if it needs an `other` and there is
/// none.
std::vector<CombatantRef> possible_recipients(const State& state, Recipient to, const CombatantRef& self,
                                              const std::optional<CombatantRef>& other);

}  // namespace delvewick::game
