#include "game/designer/imgui_adapter.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "engine/core/files.h"
#include "engine/platform/shortcut_keys.h"
#include "game/designer/commands/field_text.h"
#include "game/designer/imgui_letters.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

// The keys that ImGui's text fields need. The workbench's own are read from SDL.
constexpr auto editing_keys = std::to_array<std::pair<SDL_Keycode, ImGuiKey>>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
});

// Latin, Greek, Cyrillic, and dashes and quotes.
constexpr std::array<ImWchar, 9> glyph_ranges{0x20, 0x17f, 0x370, 0x3ff, 0x400, 0x4ff, 0x2010, 0x2026, 0};

#if IMGUI_VERSION_NUM >= 18700
ImVec2 caret_top() { return ImGui::GetCurrentContext()->PlatformImeData.InputPos; }
#else
ImVec2 caret_top() { return ImGui::GetCurrentContext()->PlatformImePos; }
#endif

#if IMGUI_VERSION_NUM >= 18900
void send_pointer(ImGuiIO& io, ImVec2 at) { io.AddMousePosEvent(at.x, at.y); }
void send_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void send_wheel(ImGuiIO& io, float notches) { io.AddMouseWheelEvent(0, notches); }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void send_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
  io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
}
#else
void send_pointer(ImGuiIO& io, ImVec2 at) { io.MousePos = at; }
void send_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void send_wheel(ImGuiIO& io, float notches) { io.MouseWheel += notches; }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) {
  io.KeyMap[key] = key;
  io.KeysDown[key] = down;
}
void send_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
  io.KeyCtrl = ctrl;
  io.KeyShift = shift;
}
#endif

KeyStroke feed_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  const bool down = event.type == SDL_KEYDOWN;
  const bool alt = (key.mod & KMOD_ALT) != 0;
  const bool ctrl = platform::holds_ctrl(key);
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const SDL_Keycode code = platform::shortcut_key(key);
  send_modifiers(io, ctrl, shift);
  for (const auto& [ours, theirs] : editing_keys) {
    if (ours == code) send_key(io, theirs, down);
  }
  const std::string name =
      fmt::format("{}{}{}{}", ctrl ? "Ctrl+" : "", alt ? "Alt+" : "", shift ? "Shift+" : "",
                  ctrl ? SDL_GetKeyName(code) : SDL_GetScancodeName(key.scancode));
  return {{platform::Device::keyboard, key.scancode, shift}, down, event.repeat != 0, name};
}

bool is_for_imgui(const SDL_Event& event) {
  constexpr std::array<Uint32, 7> types{SDL_KEYDOWN,     SDL_KEYUP,           SDL_TEXTINPUT,
                                        SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP,
                                        SDL_MOUSEWHEEL};
  return std::ranges::count(types, event.type) > 0;
}

// Leaves the command's clip rectangle set. Returns whether any of it is visible.
bool draw_command(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawVert* all_vertices,
                  const ImDrawCmd& command) {
  const ImVec4& clip = command.ClipRect;
  const SDL_Rect box{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z - clip.x),
                     static_cast<int>(clip.w - clip.y)};
  if (box.w <= 0 || box.h <= 0 || command.ElemCount == 0) return false;
  SDL_RenderSetClipRect(renderer, &box);
  const ImDrawVert* vertices = all_vertices + command.VtxOffset;
  constexpr int stride = sizeof(ImDrawVert);
  SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.TextureId), &vertices->pos.x, stride,
                        reinterpret_cast<const SDL_Color*>(&vertices->col), stride, &vertices->uv.x, stride,
                        list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                        list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                        sizeof(ImDrawIdx));
  return true;
}

}  // namespace

ImGuiAdapter::ImGuiAdapter(platform::Window& window, platform::InputSource& input)
    : window_{&window}, input_{&input} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ClipboardUserData = &clipboard_;
  io.SetClipboardTextFn = [](void*, const char* text) {
    SDL_SetClipboardText(from_field_text(text).c_str());
  };
  io.GetClipboardTextFn = [](void* store) {
    char* text = SDL_GetClipboardText();
    const std::string& kept = *static_cast<std::string*>(store) = to_field_text(text);
    SDL_free(text);
    return kept.c_str();
  };
  input.set_listener([this](const SDL_Event& event) {
    if (!is_for_imgui(event)) return;
    const bool overtakes =
        event.type == SDL_MOUSEMOTION && has_input() && events_.back().type == SDL_MOUSEMOTION;
    if (overtakes) events_.pop_back();
    events_.push_back(event);
  });
}

ImGuiAdapter::~ImGuiAdapter() {
  input_->set_listener({});
  ImGui::DestroyContext();
}

// All sizes are in ems, so the font's size is the scale of the whole workbench.
void ImGuiAdapter::fit_window() {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(window_->size().width), static_cast<float>(window_->size().height)};
  const float by_height = std::max(io.DisplaySize.y / 51, std::min(16.0F, io.DisplaySize.y / 43));
  const float size = std::max(8.0F, std::round(std::min(by_height, io.DisplaySize.x / 76)));
  if (std::exchange(font_size_, size) == size) return;

  ImFontConfig crisp;
  crisp.OversampleH = 1;
  crisp.PixelSnapH = true;
  io.Fonts->Clear();
  // The game has already opened this font, so it is known to be valid.
  const std::string face = utf8_of(resource_root() / "fonts" / "LinBiolinum_RB.otf");
  ImFont* font = io.Fonts->AddFontFromFileTTF(face.c_str(), size, &crisp, glyph_ranges.data());
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  add_blank_letters(*font);
  // White with alpha is the same in either byte order.
  Image atlas{width, height};
  std::memcpy(atlas.pixels.data(), pixels, atlas.pixels.size() * sizeof(Pixel));
  font_ = {window_->renderer(), atlas};
  io.Fonts->SetTexID(font_.handle());
  apply_style(size);
}

std::optional<KeyStroke> ImGuiAdapter::feed(const SDL_Event& event) const {
  ImGuiIO& io = ImGui::GetIO();
  const auto point_at = [&](int x, int y) {
    const float scale = window_->pixels_per_pointer_unit();
    send_pointer(io, {static_cast<float>(x) * scale, static_cast<float>(y) * scale});
  };
  switch (event.type) {
    case SDL_TEXTINPUT:
      io.AddInputCharactersUTF8(to_field_text(event.text.text).c_str());
      return std::nullopt;
    case SDL_MOUSEMOTION:
      point_at(event.motion.x, event.motion.y);
      return std::nullopt;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      point_at(event.button.x, event.button.y);
      send_button(io, event.button.button == SDL_BUTTON_LEFT ? ImGuiMouseButton_Left : ImGuiMouseButton_Right,
                  event.type == SDL_MOUSEBUTTONDOWN);
      return std::nullopt;
    case SDL_MOUSEWHEEL:
      send_wheel(io, static_cast<float>(event.wheel.y));
      return std::nullopt;
    default:
      return feed_key(io, event.key);
  }
}

std::optional<KeyStroke> ImGuiAdapter::begin_frame(double seconds) {
  constexpr float shortest_frame = 1e-4F;
  fit_window();
  ImGui::GetIO().DeltaTime = std::max(static_cast<float>(seconds), shortest_frame);
  std::optional<KeyStroke> key;
  if (has_input()) {
    key = feed(events_.front());
    events_.pop_front();
  }
  ImGui::NewFrame();
  return key;
}

void ImGuiAdapter::end_frame() { ImGui::Render(); }

std::optional<platform::Rect> ImGuiAdapter::caret() const {
  if (!ImGui::GetIO().WantTextInput) return std::nullopt;
  const float unit = 1 / canvas_scale_;
  return platform::Rect{caret_top().x * unit, caret_top().y * unit, unit, font_size_ * unit};
}

// ImGui's fields cannot hold an input method's unfinished text, so draw it on top of the field.
void ImGuiAdapter::draw_composition(platform::Canvas& canvas) const {
  const std::string& text = input_->composition();
  std::optional<platform::Rect> area = caret();
  if (!area || text.empty()) return;
  const float size = static_cast<float>(fallback_size(font_size_)) / canvas.scale();
  area->width = canvas.text_width(text, size, platform::Weight::bold) + 2;
  area->x = std::min(area->x + 2, canvas.bounds().right() - area->width);
  canvas.fill(*area, palette::ink);
  canvas.fill({area->x, area->bottom(), area->width, 1.5F}, palette::gold);
  canvas.text(text, {area->x + 1, area->centre().y}, size, platform::Weight::bold, palette::parchment);
}

void ImGuiAdapter::draw(platform::Canvas& canvas) {
  canvas_scale_ = canvas.scale();
  const ImDrawData* data = ImGui::GetDrawData();
  if (!data) return;
  for (int index = 0; index < data->CmdListsCount; ++index) {
    const ImDrawList& list = *data->CmdLists[index];
    const std::vector<ImDrawVert> cleaned = without_blanks(list);
    const ImDrawVert* vertices = cleaned.empty() ? list.VtxBuffer.Data : cleaned.data();
    for (const ImDrawCmd& command : list.CmdBuffer) {
      if (!draw_command(window_->renderer(), list, vertices, command) || cleaned.empty()) continue;
      for (const FallbackText& text : fallback_text(list, command, font_size_))
        draw_fallback(canvas, text, font_size_);
    }
  }
  SDL_RenderSetClipRect(window_->renderer(), nullptr);
  draw_composition(canvas);
}

}  // namespace delvewick::designer
