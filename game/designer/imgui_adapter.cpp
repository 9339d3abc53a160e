#include "game/designer/imgui_adapter.h"

#include <SDL.h>
#include <imgui.h>

#if IMGUI_VERSION_NUM >= 18930
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <cstring>

#include "engine/core/files.h"
#include "engine/platform/texture.h"

namespace delvewick::designer {
namespace {

void draw_command(SDL_Renderer* renderer, SDL_Texture* texture, const ImDrawList& list,
                  const ImDrawCmd& command) {
  const ImVec4& clip = command.ClipRect;
  const SDL_Rect box{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z - clip.x),
                     static_cast<int>(clip.w - clip.y)};
  if (box.w <= 0 || box.h <= 0) return;
  SDL_RenderSetClipRect(renderer, &box);
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  constexpr int stride = sizeof(ImDrawVert);
  SDL_RenderGeometryRaw(
      renderer, texture, &vertices->pos.x, stride, reinterpret_cast<const SDL_Color*>(&vertices->col), stride,
      &vertices->uv.x, stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
      list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

struct ImGuiAdapter::Font {
  platform::Texture atlas;
};

ImGuiAdapter::ImGuiAdapter(platform::Window& window, platform::InputSource& input)
    : window_{&window}, input_{&input} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // The game has already opened this font, so it is known to be sound.
  const std::string face = utf8_of(resource_root() / "fonts" / "LinBiolinum_RB.otf");
  const float size =
      std::max(16.0F, static_cast<float>(window.size().height) / window.pixels_per_pointer_unit() / 42);
  io.Fonts->AddFontFromFileTTF(face.c_str(), size, nullptr, io.Fonts->GetGlyphRangesCyrillic());
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  // White with alpha is the same in either byte order.
  Image atlas{width, height};
  std::memcpy(atlas.pixels.data(), pixels, atlas.pixels.size() * sizeof(Pixel));
  font_ = std::make_unique<Font>(Font{{window.renderer(), atlas}});

  // The back end is used for input only, which is the same whatever draws.
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), nullptr);
  input.set_listener([](const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); });
}

ImGuiAdapter::~ImGuiAdapter() {
  input_->set_listener({});
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the context that this owns
void ImGuiAdapter::begin_frame() {
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

void ImGuiAdapter::end_frame() {
  ImGui::Render();
  SDL_Renderer* renderer = window_->renderer();
  const float scale = window_->pixels_per_pointer_unit();
  SDL_RenderSetScale(renderer, scale, scale);
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer)
      draw_command(renderer, font_->atlas.handle(), list, command);
  }
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_RenderSetScale(renderer, 1, 1);
}

bool ImGuiAdapter::is_typing() { return ImGui::GetIO().WantTextInput; }

}  // namespace delvewick::designer
