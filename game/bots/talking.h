#pragma once

#include "game/bots/bot.h"

namespace delvewick::sim {

/// Answers events, and hears each keeper's news in town. All else is left to `bot`. It goes by what the
/// screen shows, so it cannot tell where a choice leads: the seed decides among those that it can afford.
Bot answering_events(Bot bot, DungeonKind dungeon = DungeonKind::generated);

}  // namespace delvewick::sim
