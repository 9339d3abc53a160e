#pragma once

#include "tests/game/support/scenario.h"

namespace delvewick::game {

Edge any_edge(Random& dice);
FeatureKind any_feature(const std::vector<Cell>& floor, Random& dice);
/// Of a kind that is no mimic, doing anything.
MonsterGroup any_group(Cell cell, Random& dice);
/// One of the kinds with a guise in that category, which has at least one.
ItemId any_disguised_kind(const Content& content, Category category, Random& dice);

/// A small maze crowded with all that a level may have, and a tough party in it with unidentified things in
/// its bag.
Scenario random_scene(Random& dice);

}  // namespace delvewick::game
