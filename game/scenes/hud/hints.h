#pragma once

#include <functional>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// The actions whose buttons a hint shows.
std::vector<Action> suggested_actions(TutorialHint hint);

/// Draws the hint's text above its buttons, from the top of `side`, where it hides nothing that lies ahead.
/// One that is too tall for that goes in `wide`.
void draw_hint(const ViewContext& context, const ui::Widgets& widgets, Rect side, Rect wide,
               TutorialHint hint, const std::function<void(Action)>& perform);

}  // namespace delvewick::scenes
