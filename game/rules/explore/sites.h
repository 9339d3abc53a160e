#pragma once

#include "game/rules/model/play.h"

// Keeps the party's level in step with the story.
namespace delvewick::game {

/// Gives the level the campaign flags that it uses, as the party arrives.
void bring_campaign_flags(Play& play);
/// Takes them back, once a switch or a trigger has changed the level's flags.
void keep_campaign_flags(Play& play);

/// An event that has a look shows it while it can start, and its `look_after` once it is over.
void refresh_sites(Play& play);

}  // namespace delvewick::game
