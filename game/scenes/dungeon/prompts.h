#pragma once

#include <functional>
#include <span>

#include "game/rules/queries/surroundings.h"
#include "game/scenes/context/view_context.h"
#include "game/scenes/dungeon/traveller.h"

namespace delvewick::scenes {

// What the dungeon display offers to do. A click on any of it calls `perform`.

/// What the Use button would do here, if anything.
void draw_use_prompt(const ViewContext& context, const ui::Widgets& widgets, Point middle,
                     const std::function<void(Action)>& perform);

/// A row of buttons for what could be done about the thing that stopped a trip.
void draw_offers(const ViewContext& context, const ui::Widgets& widgets, Point middle,
                 std::span<const Traveller::Offer> offers, const std::function<void(int)>& take);

/// The commonest actions, and those that would help just now, from the top of `column`.
void draw_shortcuts(const ViewContext& context, const ui::Widgets& widgets, Rect column,
                    const std::function<void(Action)>& perform);

/// Arrows to walk by with the mouse.
void draw_walking_pad(const ui::Widgets& widgets, Rect area, const std::function<void(Action)>& perform);

/// Names the nearest monster to each side and behind, where the view cannot show it.
void draw_threats(const ViewContext& context, const ui::Painter& painter, Rect field,
                  std::span<const game::SeenGroup> groups);

/// Lets a click on the lever or button ahead work it, as one on the prompt does.
void add_trigger_control(const ViewContext& context, const ui::Widgets& widgets,
                         const std::function<void(Action)>& perform);

}  // namespace delvewick::scenes
