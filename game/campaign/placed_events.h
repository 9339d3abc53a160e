#pragma once

#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// An event that one drawn floor starts takes that floor's depth, unless it names its own. So the journal can
/// say where a quest leads before the party has been there, as it does for a site.
void note_depths_of_placed_events(Content& content, const DungeonPlan& plan);

}  // namespace delvewick::game
