#pragma once

#include <string>

#include "game/content/monster_kinds.h"
#include "game/rules/model/world_events.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// How it moves. Empty for a monster that is no stalker.
std::string stalker_rule(const Phrases& phrases, const game::MonsterKind& kind);

std::string stalker_report(const Phrases& phrases, const game::MonsterKind& kind, game::StalkerAct act);

}  // namespace delvewick::scenes
