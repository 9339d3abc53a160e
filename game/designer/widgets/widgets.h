#pragma once

#include <imgui.h>

#include <cmath>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/rect.h"
#include "engine/ui/style.h"
#include "game/designer/map/palette.h"
#include "game/designer/model/seed_sweep.h"
#include "game/designer/widgets/painted_textures.h"

// The workbench's look, and the small controls that its panels share.
namespace delvewick::designer {

namespace palette = ui::palette;

void apply_style(float font_size);

inline float em(float count) { return std::round(ImGui::GetFontSize() * count); }
inline ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 vec(platform::Point point) { return {point.x, point.y}; }
inline platform::Point point_of(ImVec2 vector) { return {vector.x, vector.y}; }

enum class Pane : std::uint8_t { scrolling, bar, bare };

/// A fixed, untitled window.
void pane(const char* name, platform::Rect place, Pane kind, const std::function<void()>& contents);

std::string wrapped(std::string_view text, float width);

/// On one line; `paragraph` wraps.
void label(std::string_view text, Color color = palette::parchment);
void paragraph(std::string_view text, Color color = palette::parchment);
void heading(std::string_view text);
/// At the right end of the line so far.
void label_at_right(std::string_view text, Color color);
/// Sets the tooltip of the previous control.
void tip(std::string_view text);
/// Shows a note under the previous control, whether or not it is hovered.
void note_below(std::string_view text, Color color);

bool button(const char* text, std::string_view help = {}, bool enabled = true);
bool bright_button(const char* text, float width = 0);

/// A row of buttons, of which one is selected. Returns whether the selection has changed.
bool strip(std::span<const std::string_view> choices, std::size_t& chosen, float width);

template <NamedEnum Enum>
bool strip(Enum& value, float width) {
  std::size_t index = index_of(value);
  const bool changed = strip(names_of(value), index, width);
  value = static_cast<Enum>(index);
  return changed;
}

void show_icon(PaintedTextures& pictures, const Looks& looks, int revision, const Swatch& swatch, float side);

/// A small map with its seed below. Returns whether it was clicked.
bool thumbnail(PaintedTextures& pictures, const Looks& looks, const std::string& slot, int revision,
               const Sample& sample, float side, bool is_current);

/// The bar that holds `marked` is lit.
void show_histogram(const Histogram& histogram, ImVec2 size, int marked);

}  // namespace delvewick::designer
