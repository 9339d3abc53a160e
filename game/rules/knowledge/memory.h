#pragma once

#include <vector>

#include "game/rules/model/play.h"
#include "game/rules/queries/surroundings.h"

// What the party remembers of a level besides its map. Travel and Explore go by it, and it is saved.
namespace delvewick::game {

/// Whether the group will still be there when the party comes back, unless something rouses it.
bool is_stationary(const Content& content, const SeenGroup& group);

/// The level's `sightings`, brought up to date for the cells in `view`.
std::vector<Sighting> sightings_with(Situation situation, const std::vector<Cell>& view);

/// Items, or a chest that is still shut.
bool has_loot(const Level& level, Cell cell);

/// Before each command: whatever lies underfoot now, the player has had the chance to take.
void mark_loot_here_seen(Play& play);

/// Keeps a door or a gate on the party's map as it stands, until it is next seen.
void remember_edge(LevelState& here, EdgeId id, bool is_open);

/// Adds what is in view to the map and the sightings, and returns it.
std::vector<Cell> look_around(Play& play);

}  // namespace delvewick::game
