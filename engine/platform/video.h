#pragma once

#include <SDL.h>

#include <string_view>

namespace delvewick::platform {

/// Initialises SDL's video subsystem for its lifetime.
class Video {
 public:
  Video() = default;
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() {
    if (started_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }

  bool started() const { return started_; }

  /// False for SDL's dummy and offscreen drivers.
  bool has_display() const {
    const std::string_view driver = started_ ? SDL_GetCurrentVideoDriver() : "dummy";
    return driver != "dummy" && driver != "offscreen" && driver != "evdev";
  }

 private:
  static bool start() {
    // SDL's defaults suit a full-screen action game: it would keep the screen lit and the compositor off.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // The input method draws its own list of candidates, and we draw the composition, however long.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
  }

  bool started_ = start();
};

}  // namespace delvewick::platform
