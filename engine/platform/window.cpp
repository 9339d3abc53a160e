#include "engine/platform/window.h"

#include <chrono>

#include "engine/platform/sdl_handle.h"
#include "engine/platform/video.h"
#include "engine/platform/window_placement.h"

namespace delvewick::platform {
namespace {

// The frame's size is known only once the window is open. Returns the window's final size.
PixelSize fit_to_display(SDL_Window* window, PixelSize wanted) {
  // X11 reports the frame's size in an event.
  SDL_PumpEvents();
  WindowFrame frame;
  SDL_GetWindowBordersSize(window, &frame.top, &frame.left, &frame.bottom, &frame.right);
  SDL_Rect usable{};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &usable);
  const DesktopArea place = place_window(wanted, {usable.x, usable.y, usable.w, usable.h}, frame);
  if (usable.w > 0) {
    SDL_SetWindowSize(window, place.width, place.height);
    SDL_SetWindowPosition(window, place.x, place.y);
  }
  return {place.width, place.height};
}

// The size to open with, so that a window far too large is never shown.
PixelSize within_display(PixelSize wanted) {
  SDL_Rect usable{};
  SDL_GetDisplayUsableBounds(0, &usable);
  const DesktopArea place = place_window(wanted, {usable.x, usable.y, usable.w, usable.h}, {});
  return {place.width, place.height};
}

}  // namespace

struct Window::Parts {
  Video video;
  Handle<SDL_Window, SDL_DestroyWindow> window;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer;
};

Result<Window> Window::open(const std::string& title, PixelSize size, PixelSize least) {
  auto parts = std::make_unique<Parts>();
  if (!parts->video.started()) return failure("cannot open a window: {}", SDL_GetError());
  // With no display, SDL falls back on a driver that shows nothing, and the game would seem to hang.
  if (std::string_view{SDL_GetCurrentVideoDriver()} == "offscreen" && !SDL_getenv("SDL_VIDEODRIVER")) {
    return failure("cannot open a window: there is no display");
  }
  if (parts->video.has_display()) size = within_display(size);
  parts->window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.width, size.height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!parts->window) return failure("cannot open a window: {}", SDL_GetError());
  if (parts->video.has_display()) size = fit_to_display(parts->window.get(), size);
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
