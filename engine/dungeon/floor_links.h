#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// Stairs, pits and teleporters that lead to a place that a designer chose.
namespace delvewick {

/// Where stairs, a pit or a teleporter keep their link. Null for any other feature.
std::optional<FloorLink>* link_slot(FeatureKind& kind);
/// Null if the feature has none.
const FloorLink* link_of(const FeatureKind& kind);

/// The features that have a link, in reading order. They point into the level.
std::vector<const Feature*> linked_features(const Level& level);
bool has_links(const Level& level);

/// Replaces each link by what `rewrite` returns. Without one, stairs lead to the next floor, a pit is an
/// ordinary hidden one, and a teleporter is removed.
void rewrite_links(Level& level, const std::function<std::optional<FloorLink>(const Feature&)>& rewrite);

/// What carries off whoever steps onto the cell: a teleporter that is awake, or else an open pit that no
/// switch has shut. Null if the party stays there. Play and the proof both ask this before the step changes
/// anything.
const Feature* carrier_at(const Level& level, Cell cell, const Progress& progress);
/// Its link, if it has one.
const FloorLink* link_underfoot(const Level& level, Cell cell, const Progress& progress);

/// The pit on the cell, open or hidden, if it has a link and no switch has shut it.
const Trap* linked_pit(const Level& level, Cell cell, const Progress& progress);

/// Where the link puts a party on `target`, the level of its depth: the way up, unless it names floor there.
Cell landing_of(const FloorLink& link, const Level& target);

/// "down stairs", "up stairs", "pit" or "teleporter".
std::string_view link_noun(const FeatureKind& kind);
/// "4,7 on depth 3", or "depth 3".
std::string link_name(const FloorLink& link);

}  // namespace delvewick
