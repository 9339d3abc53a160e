#pragma once

#include <functional>

#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

/// Whether a hint is still to be given. It then counts as given.
bool take_hint(SceneContext& context, TutorialHint hint);

/// Shows a hint over the dungeon for the next few turns, the first time only. While another is
/// showing, it waits for its next occasion.
void offer_hint(SceneContext& context, TutorialHint hint);

/// Takes the hint away once it has had its turns, or the player has done what it suggests.
void update_hint(SceneContext& context, Action performed);

/// A sentence over the buttons that it speaks of, from the top of `area`.
void draw_hint(const SceneContext& context, const ui::Widgets& widgets, Rect area, TutorialHint hint,
               const std::function<void(Action)>& perform);

}  // namespace delvewick::scenes
