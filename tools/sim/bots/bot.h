#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

enum class BotKind { careful, reckless };
constexpr auto names_of(BotKind) { return names("careful", "reckless"); }

/// For each place in the party, the class that its hero is to take up once qualified.
using ClassGoals = std::vector<std::optional<game::ClassId>>;

/// Gives a player's next command, or nothing if it can think of none. It goes by the party's map, the groups
/// in view and the descriptions of monsters and items, and remembers one game.
using Bot = std::function<std::optional<game::Command>(game::Situation)>;

/// Explores every level, equips, heals, camps, shops, and retreats to town.
Bot careful_bot(ClassGoals class_goals = {});

/// Heads for the stairs, and only attacks.
Bot reckless_bot();

}  // namespace delvewick::sim
