#include "game/scenes/hud/story_marks.h"

#include <algorithm>

namespace delvewick::scenes {

void draw_story_mark(const ui::Painter& painter, ui::Point middle, float radius, bool is_quest) {
  using ui::Rect;
  platform::Canvas& canvas = painter.canvas();
  const Color ink = ui::palette::ink;
  const auto stroke = [&](float x, float y, float width, float height) {
    canvas.fill(Rect::around(middle + ui::Point{x, y} * radius, width * radius, height * radius), ink);
  };
  if (is_quest) {
    painter.diamond(middle, radius * 1.35F, ink);
    painter.diamond(middle, radius * 1.15F, ui::palette::gold);
    stroke(0, -0.2F, 0.26F, 0.72F);
  } else {
    canvas.ellipse(Rect::around(middle, radius * 2.2F, radius * 2.2F), ink, ink);
    canvas.ellipse(Rect::around(middle, radius * 1.9F, radius * 1.9F), ui::palette::magic,
                   ui::palette::magic);
    // Strokes, since a letter this small would blur.
    stroke(0, -0.54F, 0.66F, 0.2F);
    stroke(0.26F, -0.32F, 0.2F, 0.5F);
    stroke(0.1F, -0.1F, 0.42F, 0.2F);
    stroke(0, 0.05F, 0.22F, 0.3F);
  }
  stroke(0, 0.46F, 0.26F, 0.24F);
}

void draw_story_marks(const ui::Painter& painter, const MapFrame& frame,
                      std::span<const game::MapMark> marks) {
  const float radius = std::clamp(frame.cell_size * 0.4F, 7.0F, 12.0F);
  const ui::Rect inside = frame.area.inset(radius * 1.4F);
  for (const game::MapMark& mark : marks) {
    const ui::Point at = frame.square(mark.cell).centre();
    draw_story_mark(painter,
                    {std::clamp(at.x, inside.x, inside.right()), std::clamp(at.y, inside.y, inside.bottom())},
                    inside.contains(at) ? radius : radius * 0.8F, is_quest_mark(mark));
  }
}

std::string name_of_mark(const Phrases& phrases, const game::MapMark& mark) {
  if (!is_quest_mark(mark)) return phrases.word("mark", mark.subject);
  return mark.label.empty() ? phrases("map.quest_mark") : mark.label;
}

}  // namespace delvewick::scenes
