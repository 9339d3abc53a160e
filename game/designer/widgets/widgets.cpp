#include "game/designer/widgets/widgets.h"

#include <algorithm>

#include "game/designer/editing/words.h"
#include "game/designer/map/map_painter.h"

namespace delvewick::designer {
namespace {

constexpr Color panel_color = rgb(0x1b1820);
constexpr Color control_color = rgb(0x332d3c);
constexpr Color hovered_color = rgb(0x4a4156);

}  // namespace

void apply_style(float font_size) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 5};
  style.CellPadding = {4, 1};
  style.ScrollbarSize = 11;
  style.GrabMinSize = 7;
  // Square corners, which a machine with no graphics card also draws quickly and cleanly.
  style.ScrollbarRounding = 0;
  style.AntiAliasedLines = false;
  style.AntiAliasedFill = false;
  style.ScaleAllSizes(font_size / 16);
  style.WindowMinSize = {1, 1};
  const auto tint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
  };
  tint(palette::parchment, {ImGuiCol_Text});
  tint(palette::faint, {ImGuiCol_TextDisabled});
  tint(panel_color, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  tint(palette::slate, {ImGuiCol_PopupBg});
  tint(control_color, {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator});
  tint(palette::ink, {ImGuiCol_FrameBg});
  tint(hovered_color, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                       ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
  tint(rgb(0x453822), {ImGuiCol_Header});
  tint(palette::bronze, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TitleBg,
                         ImGuiCol_TitleBgActive, ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram});
  tint(palette::gold.with_alpha(120), {ImGuiCol_SliderGrab});
  tint(palette::gold, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
  tint(palette::ink.with_alpha(150), {ImGuiCol_ModalWindowDimBg});
}

void pane(const char* name, platform::Rect place, Pane kind, const std::function<void()>& contents) {
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                           ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (kind != Pane::scrolling) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  if (kind == Pane::bare) flags |= ImGuiWindowFlags_NoBackground;
  ImVec2 padding = kind == Pane::bare ? ImVec2{} : ImGui::GetStyle().WindowPadding;
  if (kind == Pane::bar) padding.y = std::floor((place.height - ImGui::GetFrameHeight()) / 2);
  ImGui::SetNextWindowPos({place.x, place.y});
  ImGui::SetNextWindowSize({place.width, place.height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::Begin(name, nullptr, flags);
  ImGui::PopStyleVar();
  contents();
  ImGui::End();
}

void label(std::string_view text, Color color) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::TextUnformatted(std::string{text}.c_str());
  ImGui::PopStyleColor();
}

// Wraps the text ourselves, because ImGui would also break after the comma in "20,9".
std::string wrapped(std::string_view text, float width) {
  std::string lines{text};
  std::size_t line = 0;
  for (std::size_t gap = lines.find(' '); gap != std::string::npos; gap = lines.find(' ', gap + 1)) {
    const std::size_t word_end = std::min(lines.find(' ', gap + 1), lines.size());
    if (ImGui::CalcTextSize(lines.c_str() + line, lines.c_str() + word_end).x < width - 1) continue;
    lines[gap] = '\n';
    line = gap + 1;
  }
  return lines;
}

void paragraph(std::string_view text, Color color) {
  ImGui::PushTextWrapPos(0);
  label(wrapped(text, ImGui::GetContentRegionAvail().x), color);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view text) {
  ImGui::Spacing();
  label(text, palette::gold);
}

void label_at_right(std::string_view text, Color color) {
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(std::string{text}.c_str()).x);
  label(text, color);
}

void tip(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive())
    return;
  // Once the thing is clicked, its tip would only cover what the click has brought up.
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MousePos.x == io.MouseClickedPos[0].x && io.MousePos.y == io.MouseClickedPos[0].y) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  label(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void note_below(std::string_view text, Color color) {
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y});
  ImGui::BeginTooltip();
  label(text, color);
  ImGui::EndTooltip();
}

bool button(const char* text, std::string_view help, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(text);
  ImGui::EndDisabled();
  tip(help);
  return pressed;
}

bool bright_button(const char* text, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, packed(palette::gold));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(rgb(0xf4d484)));
  ImGui::PushStyleColor(ImGuiCol_Text, packed(palette::ink));
  const bool pressed = ImGui::Button(text, {width, 0});
  ImGui::PopStyleColor(3);
  return pressed;
}

bool strip(std::span<const std::string_view> choices, std::size_t& chosen, float width) {
  constexpr float gap = 2;
  const float each = std::floor((width + gap) / static_cast<float>(choices.size()) - gap);
  const auto width_of = [](std::string_view text) {
    return ImGui::CalcTextSize(std::string{text}.c_str()).x;
  };
  // The buttons are of one width, unless a text needs more: then they share what their texts leave over.
  const bool is_even =
      std::ranges::all_of(choices, [&](std::string_view text) { return width_of(text) <= each; });
  float margin = each;
  for (const std::string_view text : choices) margin -= width_of(text) / static_cast<float>(choices.size());
  const std::size_t before = chosen;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, gap);
    ImGui::PushStyleColor(ImGuiCol_Button, packed(index == before ? palette::bronze : control_color));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(index == before ? palette::bronze : hovered_color));
    const float own = is_even ? each : std::floor(width_of(choices[index]) + margin);
    if (ImGui::Button(std::string{choices[index]}.c_str(), {own, 0})) chosen = index;
    ImGui::PopStyleColor(2);
  }
  return chosen != before;
}

void show_icon(PaintedTextures& pictures, const Looks& looks, int revision, const Swatch& swatch,
               float side) {
  const int pixels = static_cast<int>(side);
  const std::string slot = fmt::format("icon {} {} {}", swatch.brush.index(), swatch.name, pixels);
  ImGui::Image(
      pictures.get(slot, std::to_string(revision), [&] { return icon_of(swatch.brush, looks, pixels); })
          .handle(),
      {side, side});
}

bool thumbnail(PaintedTextures& pictures, const Looks& looks, const std::string& slot, int revision,
               const Sample& sample, float side, bool is_current) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 far{corner.x + side, corner.y + side};
  const bool clicked = ImGui::InvisibleButton(slot.c_str(), {side, side + em(1.2F)});
  if (!ImGui::IsItemVisible()) return clicked;
  const platform::Texture& picture = pictures.get(slot, fmt::format("{} {}", revision, side), [&] {
    return thumbnail_of(sample.level, looks, static_cast<int>(side));
  });
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddImage(picture.handle(), corner, far);
  if (is_current || ImGui::IsItemHovered())
    ink.AddRect(corner, far, packed(is_current ? palette::gold : palette::muted), 0, 0, 2);
  const float width = std::min(ImGui::CalcTextSize(sample.seed.c_str()).x, side);
  ink.PushClipRect(corner, ImGui::GetItemRectMax(), true);
  ink.AddText({std::round(corner.x + (side - width) / 2), far.y},
              packed(is_current ? palette::gold : palette::muted), sample.seed.c_str());
  ink.PopClipRect();
  const Metrics& has = sample.metrics;
  tip(fmt::format("Seed {}\n{}, {}\n{}, {}, {}\n{} steps to the goal", sample.seed,
                  counted(has.rooms, "room"), counted(has.loops, "loop"), counted(has.locked_doors, "lock"),
                  counted(has.gates, "gate"), counted(has.secret_doors, "secret"), has.route_length));
  return clicked;
}

void show_histogram(const Histogram& histogram, ImVec2 size, int marked) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  if (histogram.bars.empty()) return;
  const auto tallest = static_cast<float>(std::ranges::max(histogram.bars));
  const float pitch = std::min(size.x / static_cast<float>(histogram.bars.size()), size.x / 4);
  for (int bar = 0; bar < std::ssize(histogram.bars); ++bar) {
    const int least = histogram.least + bar * histogram.bar_width;
    const bool is_marked = marked >= least && marked < least + histogram.bar_width;
    const float height = std::ceil(size.y * static_cast<float>(histogram.bars[bar]) / tallest);
    const float left = corner.x + pitch * static_cast<float>(bar);
    ImGui::GetWindowDrawList()->AddRectFilled({std::round(left), corner.y + size.y - height},
                                              {std::round(left + pitch) - 1, corner.y + size.y},
                                              packed(is_marked ? palette::gold : rgb(0x6a6088)));
  }
}

}  // namespace delvewick::designer
