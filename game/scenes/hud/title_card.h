#pragma once

#include <string>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// The words of a high point: a boss's entrance, taking the goal, or coming out into daylight.
struct TitleCard {
  std::string title;
  std::string line;
  std::string icon;
  /// From 0 to 1: how far the black bars have closed, and how far the words have appeared.
  float bars = 1;
  float words = 1;
};

/// Draws it in place of the display, and says that any button skips.
void draw_title_card(const ViewContext& context, const ui::Painter& painter, const TitleCard& card);

/// Whether it is a new press of a key, or of a button of the mouse or the pad.
bool is_fresh_press(const Input& input);

/// 0 until `from` and 1 after `to`, and smooth between.
float ramp(double time, double from, double to);

}  // namespace delvewick::scenes
