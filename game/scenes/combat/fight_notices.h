#pragma once

#include <optional>
#include <string>

#include "game/scenes/combat/round_preview.h"
#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The most pressing hint that suits the coming round and has not been given. It is then marked as given.
std::optional<TutorialHint> take_fight_hint(PlayContext& context);

/// Draws, from the top of `area`, why the round was held back if it was, and the answers to each big move.
/// Returns what is left of `area`.
Rect draw_fight_notices(const ViewContext& context, const ui::Painter& painter, Rect area,
                        const RoundPreview& preview, const std::string& why_stopped);

}  // namespace delvewick::scenes
