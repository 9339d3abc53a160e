#pragma once

#include <optional>

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

// What a careful player does between fights. Each function gives one command, or nothing when all is well.
namespace delvewick::sim {

/// The least share of its hit points and spell points, in percent, with which the party goes on.
enum class Readiness { heedless = 25, to_explore = 45, for_a_boss = 85 };

bool needs_recovery(const game::Party& party, Readiness readiness);

/// Heals by spell, then by item, then by making camp.
std::optional<game::Command> recover(game::Situation situation, Readiness readiness);

/// Identifies, equips, uses what improves a hero for good, and makes room in the bag. See gear.h for
/// `judges`.
std::optional<game::Command> manage_inventory(game::Situation situation, bool judges);

/// By a spell or an item.
std::optional<game::Command> recall(game::Situation situation);

/// Whether it is only good for selling. Only true once `manage_inventory` has nothing to do.
bool is_spare(game::Situation situation, const game::Item& item);

}  // namespace delvewick::sim
