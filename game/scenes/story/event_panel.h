#pragma once

#include <span>

#include "game/rules/queries/event_view.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// A page of an event, with all that is shown round its words.
struct EventPanel {
  const game::EventView& page;
  std::span<const Banner::Line> outcomes;
  /// Buttons, whose ids are {"choice", index}.
  std::span<const Choice> choices;
  /// Along the foot, from the left.
  std::span<const Choice> shortcuts;
  /// At the right of the foot.
  std::string status;
  /// From 0 to 1, as the words fade in.
  float strength = 1;
};

/// A picture in `screens/` is a whole scene, and goes behind the panel instead of in it.
bool is_backdrop(std::string_view picture);

/// Just above the party's cards, and as tall as it needs to be. Nothing scrolls: words that have no room
/// shrink.
void draw_event_panel(const ui::Widgets& widgets, const EventPanel& panel);

}  // namespace delvewick::scenes
