#include "engine/platform/window.h"

#include <chrono>

#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {

struct Window::Parts {
  struct Video {
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    ~Video() {
      if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
  };

  Video video;
  Handle<SDL_Window, SDL_DestroyWindow> window;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer;
};

Result<Window> Window::open(const std::string& title, PixelSize size, PixelSize least) {
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  auto parts = std::make_unique<Parts>();
  if (!parts->video.started) return failure("cannot open a window: {}", SDL_GetError());
  // With no display, SDL falls back on a driver that shows nothing, and the game would seem to hang.
  if (std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen" && !SDL_getenv("SDL_VIDEODRIVER")) {
    return failure("cannot open a window: there is no display");
  }
  parts->window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.width, size.height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!parts->window) return failure("cannot open a window: {}", SDL_GetError());
  SDL_SetWindowMinimumSize(parts->window.get(), std::min(least.width, size.width),
                           std::min(least.height, size.height));
  parts->renderer.reset(SDL_CreateRenderer(parts->window.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!parts->renderer) return failure("cannot draw in the window: {}", SDL_GetError());
  SDL_SetRenderDrawBlendMode(parts->renderer.get(), SDL_BLENDMODE_BLEND);
  return Window{std::move(parts)};
}

Window::Window(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

PixelSize Window::size() const {
  PixelSize size;
  SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

float Window::pixels_per_pointer_unit() const {
  int width = 0;
  SDL_GetWindowSize(handle(), &width, nullptr);
  return static_cast<float>(size().width) / static_cast<float>(std::max(width, 1));
}

bool Window::is_minimised() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MINIMIZED) != 0; }

void Window::resize(PixelSize size) { SDL_SetWindowSize(parts_->window.get(), size.width, size.height); }

void Window::set_full_screen(bool full) {
  SDL_SetWindowFullscreen(parts_->window.get(), full ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
}

void Window::set_icon(const Image& icon) {
  Image copy = icon;
  const SurfaceHandle surface{SDL_CreateRGBSurfaceWithFormatFrom(
      copy.pixels.data(), copy.width, copy.height, 32, copy.width * 4, SDL_PIXELFORMAT_ARGB8888)};
  SDL_SetWindowIcon(parts_->window.get(), surface.get());
}

Image Window::capture() const {
  Image image{size().width, size().height};
  SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), image.width * 4);
  for (Pixel& pixel : image.pixels) pixel |= 0xff000000;
  return image;
}

void Window::present() { SDL_RenderPresent(parts_->renderer.get()); }

SDL_Window* Window::handle() const { return parts_->window.get(); }
SDL_Renderer* Window::renderer() const { return parts_->renderer.get(); }

double clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace delvewick::platform
