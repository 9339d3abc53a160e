#pragma once

#include "game/designer/panels/panels.h"
#include "game/designer/playtest/playtest.h"

namespace delvewick::designer {

/// One floor as it was played, with where parties died and what none of them saw. A click goes there.
void show_playtest_map(const PanelContext& frame, const Playtest& playtest, std::size_t floor, Rect place);

/// "Goblin (3), Bat (1)", the commonest first.
std::string killers_words(const DeathSpot& spot);

}  // namespace delvewick::designer
