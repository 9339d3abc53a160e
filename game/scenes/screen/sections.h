#pragma once

#include <string>
#include <vector>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// A heading, and the lines under it.
struct TextSection {
  std::string heading;
  std::vector<std::string> lines;
};

/// Draws them all in one size: the largest at which they fit. One with no words is left out.
void draw_text_sections(const ui::Painter& painter, Rect area, std::vector<TextSection> sections);

}  // namespace delvewick::scenes
