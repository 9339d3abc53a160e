#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "engine/platform/canvas.h"

// Dear ImGui has only the letters in its atlas, and cannot shape text. So it lays out all other letters as
// marked blanks, and the game's own fonts then draw the text over those blanks.
namespace delvewick::designer {

/// Call once the font's atlas is built.
void add_blank_letters(ImFont& font);

/// A row of blanks, in pixels.
struct FallbackText {
  std::string text;
  platform::Rect area;
  ImU32 color = 0;
};

/// The text that this command leaves blank.
std::vector<FallbackText> fallback_text(const ImDrawList& list, const ImDrawCmd& command, float font_size);

/// The list's vertices with the blanks made invisible; none if it has no blanks.
std::vector<ImDrawVert> without_blanks(const ImDrawList& list);

/// The size in the game's fonts that matches ImGui's, which counts from ascender to descender.
int fallback_size(float font_size);

void draw_fallback(platform::Canvas& canvas, const FallbackText& text, float font_size);

}  // namespace delvewick::designer
