#pragma once

#include <optional>

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

// Which gear is better. A player who `judges` weighs affixes too, and one who does not leaves trade-offs
// alone.
namespace delvewick::sim {

/// What the hero would gain by wearing the item, in the units of Comparison::overall. The front row takes the
/// blows, so its gains count double.
int gain_from(game::Situation situation, int hero, const game::Item& item, bool judges);

/// The change of gear or light that gains most.
std::optional<game::Command> improve_gear(game::Situation situation, bool judges);

}  // namespace delvewick::sim
