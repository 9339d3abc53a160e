#pragma once

#include "game/rules/model/statuses.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// A status's picture, with its rounds left in the lower corner and, where that matters, its strength in the
/// upper.
void draw_status_badge(const ViewContext& context, const ui::Painter& painter, Rect area,
                       const game::ActiveStatus& status);

/// Makes the area explain the status in the help line, while the pointer is over it.
void explain_on_hover(const ViewContext& context, const ui::Widgets& widgets, const ui::ControlId& id,
                      Rect area, const game::ActiveStatus& status, std::function<void()> on_click);

}  // namespace delvewick::scenes
