#include "game/scenes/screen/sections.h"

#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {

void draw_text_sections(const ui::Painter& painter, Rect area, std::vector<TextSection> sections) {
  constexpr float heading_height = 30;
  std::erase_if(sections, [](const TextSection& section) { return joined(section.lines).empty(); });
  ui::TextStyle style = ui::body_text;
  const auto height = [&] {
    float total = 0;
    for (const TextSection& section : sections) {
      const auto lines = painter.lines_of(joined(section.lines, "\n"), area.width, style).size();
      total += heading_height + static_cast<float>(lines) * painter.line_height(style);
    }
    return total;
  };
  while (style.size > 8 && height() > area.height) style.size -= 1;
  for (const TextSection& section : sections) {
    painter.heading(area.cut_top(heading_height).cut_bottom(22), section.heading);
    area.cut_top(painter.paragraph(area, joined(section.lines, "\n"), style));
  }
}

}  // namespace delvewick::scenes
