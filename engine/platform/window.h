#pragma once

#include <memory>
#include <string>

#include "engine/core/image.h"
#include "engine/core/result.h"

struct SDL_Renderer;
struct SDL_Window;

namespace delvewick::platform {

struct PixelSize {
  int width = 0;
  int height = 0;

  bool operator==(const PixelSize&) const = default;
};

/// The game's one window, resizable and sharp on scaled displays.
class Window {
 public:
  /// Both sizes are reduced if the display is too small for them.
  static Result<Window> open(const std::string& title, PixelSize size, PixelSize least);
  Window(Window&&) noexcept;
  Window& operator=(Window&&) noexcept;
  ~Window();

  /// The size in physical pixels, which on a scaled display is larger than in pointer units.
  PixelSize size() const;
  float pixels_per_pointer_unit() const;
  bool is_minimised() const;

  void resize(PixelSize size);
  void set_full_screen(bool full);
  void set_icon(const Image& icon);

  /// What has been drawn since the last `present`.
  Image capture() const;
  void present();

  SDL_Window* handle() const;
  SDL_Renderer* renderer() const;

 private:
  struct Parts;
  explicit Window(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// Seconds since some fixed moment.
double clock_seconds();

}  // namespace delvewick::platform
