#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/events.h"
#include "game/rules/queries/tactics.h"

// What orders are aimed at, and what they would do there.
namespace delvewick::scenes {

enum class TargetSort : std::uint8_t { none, rank, hero };

/// That of its spell, its skill or, as far as the party knows, its item.
std::optional<game::Aim> aim_of(game::Situation situation, const game::Order& order);
/// Its spell's, its skill's or its identified item's. Null for any other order.
const game::Power* power_of(game::Situation situation, const game::Order& order);

TargetSort target_sort(game::Situation situation, const game::Order& order);
/// 0 for an order that has none.
int target_of(game::Order order);
game::Order aimed_at(game::Order order, int target);

/// Moves orders, and the allies that they name, with two heroes who change places.
void follow_swap(game::Situation situation, std::vector<game::Order>& orders, int first, int second);

/// The average that the hero's order would deal to all its targets, in hundredths of a hit point.
int expected_damage_of(game::Situation situation, int hero, const game::Order& order);

}  // namespace delvewick::scenes
