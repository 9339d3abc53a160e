#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Says how near the pursuer is or, in and beside a den, what its stalker does. It is centred at the top of
/// `area`. Returns whether there was anything to say.
bool draw_warning(const ViewContext& context, const ui::Painter& painter, ui::Rect area);

/// A dialog that explains a stalker, for the first time that a player meets its kind.
void introduce_stalker(ScreenContext& context, const game::MonsterId& kind);

}  // namespace delvewick::scenes
