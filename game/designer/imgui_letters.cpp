#include "game/designer/imgui_letters.h"

#include <algorithm>
#include <cmath>

#include "engine/core/utf8.h"
#include "game/designer/commands/field_text.h"

namespace delvewick::designer {
namespace {

// Marks a placeholder glyph: its texture coordinates are its code point and this value, which no real glyph
// has.
constexpr float blank_mark = -1;

bool is_blank_corner(const ImDrawVert& vertex) { return vertex.uv.y == blank_mark; }

float blank_advance(char32_t letter, float font_size) {
  const auto em = static_cast<float>(fallback_size(font_size));
  // Five of these spell one emoji: see field_text.h.
  if (letter >= 0xfdd0 && letter <= 0xfdef) return std::round(em / 4);
  constexpr std::array ems{0.0F, 0.5F, 1.0F};
  return std::round(em * ems.at(platform::columns_of(letter)));
}

}  // namespace

int fallback_size(float font_size) { return static_cast<int>(std::lround(font_size * 0.88F)); }

void add_blank_letters(ImFont& font) {
  for (char32_t letter = 0xa0; letter <= 0xfffc; ++letter) {
    const bool is_surrogate_or_private = letter >= 0xd800 && letter < 0xf900;
    const auto code = static_cast<ImWchar>(letter);
    if (is_surrogate_or_private || font.FindGlyphNoFallback(code) != nullptr) continue;
    const float advance = blank_advance(letter, font.FontSize);
    const auto name = static_cast<float>(letter);
    font.AddGlyph(nullptr, code, 0, 0, std::max(advance, 1.0F), font.FontSize, name, blank_mark, name,
                  blank_mark, advance);
  }
  font.BuildLookupTable();
}

std::vector<FallbackText> fallback_text(const ImDrawList& list, const ImDrawCmd& command, float font_size) {
  std::vector<FallbackText> found;
  const auto corner = [&](unsigned index) -> const ImDrawVert& {
    return list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + index]];
  };
  // A glyph is two triangles, of which the first goes from its top left to its bottom right.
  unsigned after_last = 0;
  for (unsigned index = 0; index < command.ElemCount; index += 3) {
    const ImDrawVert& first = corner(index);
    if (!is_blank_corner(first)) continue;
    const ImVec2 opposite = corner(index + 2).pos;
    const float gap = found.empty() ? 0 : first.pos.x - found.back().area.right();
    const bool continues = !found.empty() && index == after_last && first.pos.y == found.back().area.y &&
                           first.col == found.back().color && std::abs(gap) < font_size / 2;
    if (!continues) found.push_back({"", {first.pos.x, first.pos.y, 0, font_size}, first.col});
    FallbackText& row = found.back();
    if (continues && gap > 1) row.text += ' ';
    row.text += encode_utf8(static_cast<char32_t>(std::lround(first.uv.x)));
    row.area.width = std::max(row.area.width, opposite.x - row.area.x);
    index += 3;
    after_last = index + 3;
  }
  for (FallbackText& row : found) row.text = from_field_text(row.text);
  return found;
}

std::vector<ImDrawVert> without_blanks(const ImDrawList& list) {
  if (std::ranges::none_of(list.VtxBuffer, is_blank_corner)) return {};
  std::vector<ImDrawVert> vertices(list.VtxBuffer.begin(), list.VtxBuffer.end());
  std::ranges::replace_if(vertices, is_blank_corner, ImDrawVert{});
  return vertices;
}

void draw_fallback(platform::Canvas& canvas, const FallbackText& text, float font_size) {
  const platform::Texture& texture =
      canvas.fonts().line_texture(text.text, fallback_size(font_size), platform::Weight::bold);
  if (texture.handle() == nullptr) return;
  const float unit = 1 / canvas.scale();
  const float width = std::min(static_cast<float>(texture.width()), text.area.width + 1);
  const auto height = static_cast<float>(texture.height());
  const auto channel = [&](int shift) { return static_cast<std::uint8_t>(text.color >> shift); };
  canvas.picture_part(
      texture, {0, 0, 1, 1},
      {text.area.x * unit, std::floor(text.area.centre().y - height / 2) * unit, width * unit, height * unit},
      {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
       channel(IM_COL32_A_SHIFT)});
}

}  // namespace delvewick::designer
