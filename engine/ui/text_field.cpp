#include "engine/ui/text_field.h"

#include <algorithm>
#include <span>

namespace delvewick::ui {
namespace {

constexpr TextStyle field_text = strong_text.sized(22);
constexpr Point field_padding{14, 8};
constexpr std::size_t field_lines = 4;

}  // namespace

// Lines may break between any two letters and keep their spaces, so that the field shows exactly what was
// typed.
TextField::TextField(const Painter& painter, float width, const std::string& text,
                     const std::string& composition)
    : painter_{&painter} {
  const float room = width - 2 * field_padding.x;
  const auto add = [&](const std::string& letters, bool settled) {
    for (const std::string_view letter : platform::graphemes(letters)) {
      if (painter.width_of(lines_.back().text + std::string{letter}, field_text) > room)
        lines_.emplace_back();
      lines_.back().text += letter;
      if (settled) lines_.back().settled += letter.size();
    }
  };
  add(text, true);
  add(composition, false);
}

float TextField::height() const {
  return static_cast<float>(std::min(lines_.size(), field_lines)) * painter_->line_height(field_text) +
         2 * field_padding.y;
}

Rect TextField::draw(Rect area) const {
  platform::Canvas& canvas = painter_->canvas();
  canvas.fill(area, rgb(0));
  canvas.outline(area, palette::bronze);
  if (lines_.size() > field_lines) painter_->arrow({area.right() - 8, area.y + 12}, {0, -5}, palette::gold);
  Rect rest = area.inset(field_padding.x, field_padding.y);
  Rect caret;
  for (const Line& line : std::span{lines_}.last(std::min(lines_.size(), field_lines))) {
    const Rect row = rest.cut_top(painter_->line_height(field_text));
    const bool leftward = canvas.fonts().direction_of(line.text) == platform::TextDirection::right_to_left;
    const float width = painter_->label(row, line.text, leftward ? field_text.to_right() : field_text);
    const float end = leftward ? row.right() - width : row.x + width;
    const float composed = width - painter_->width_of(line.text.substr(0, line.settled), field_text);
    if (line.settled < line.text.size()) {
      canvas.fill({leftward ? end : end - composed, row.bottom() - 1, composed, 2}, palette::gold);
    }
    caret = {leftward ? end - 3 : end + 1, row.y + 1, 2, row.height - 2};
  }
  canvas.fill(caret, palette::gold);
  return caret;
}

}  // namespace delvewick::ui
