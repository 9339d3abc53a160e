#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/play.h"

// What monster groups do on the map.
namespace delvewick::game {

/// How near the party may come before a sleeper can wake, or a guard gives chase.
inline constexpr int sleepers_hearing = 2;
inline constexpr int guards_watch = 3;

/// Gives each group its step, until one reaches the party. A group sees the party if the party's `view`
/// takes in its cell.
void move_groups(Play& play, const std::vector<Cell>& view);

/// A group that is chasing the party, and near enough to reach it before giving up if it stayed put.
std::optional<int> close_pursuer(const Play& play);

/// The goal is taken, and this level's boss comes for it.
void alert_boss(Play& play);

/// Puts a group on the party's trail, a little way off and out of view.
void send_hunters(Play& play, const std::vector<Cell>& view);

}  // namespace delvewick::game
