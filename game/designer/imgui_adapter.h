#pragma once

#include <SDL_events.h>

#include <deque>
#include <optional>
#include <string>

#include "engine/platform/canvas.h"
#include "engine/platform/input_source.h"
#include "engine/platform/texture.h"
#include "engine/platform/window.h"

namespace delvewick::designer {

struct KeyStroke {
  platform::Button button;
  bool down = false;
  bool repeat = false;
  /// Such as "PageDown", "Shift+N" or "Ctrl+Z". Ctrl shortcuts use the key's printed letter; others use its
  /// position.
  std::string name;
};

/// Runs Dear ImGui in our window, in physical pixels. All code that depends on ImGui's version is here. ImGui
/// gets one event each frame, so that no quick click or tap is lost.
class ImGuiAdapter {
 public:
  ImGuiAdapter(platform::Window& window, platform::InputSource& input);
  ~ImGuiAdapter();
  ImGuiAdapter(const ImGuiAdapter&) = delete;
  ImGuiAdapter& operator=(const ImGuiAdapter&) = delete;

  /// Whether events are waiting for frames.
  bool has_input() const { return !events_.empty(); }

  /// Returns this frame's event, if it is a key.
  std::optional<KeyStroke> begin_frame(double seconds);
  static void end_frame();
  /// Draws the last frame that was ended.
  void draw(platform::Canvas& canvas);

  /// In the canvas's units, while a field is being typed in.
  std::optional<platform::Rect> caret() const;

 private:
  void fit_window();
  void draw_composition(platform::Canvas& canvas) const;
  std::optional<KeyStroke> feed(const SDL_Event& event) const;

  platform::Window* window_;
  platform::InputSource* input_;
  std::deque<SDL_Event> events_;
  float font_size_ = 0;
  float canvas_scale_ = 1;
  platform::Texture font_;
  std::string clipboard_;
};

}  // namespace delvewick::designer
