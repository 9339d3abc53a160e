#pragma once

#include <memory>

#include "engine/platform/input_source.h"
#include "engine/platform/window.h"

namespace delvewick::designer {

/// Runs Dear ImGui in our window while it lives. All that differs between ImGui's versions is here.
class ImGuiAdapter {
 public:
  ImGuiAdapter(platform::Window& window, platform::InputSource& input);
  ~ImGuiAdapter();
  ImGuiAdapter(const ImGuiAdapter&) = delete;
  ImGuiAdapter& operator=(const ImGuiAdapter&) = delete;

  void begin_frame();
  /// Draws the widgets made since `begin_frame`.
  void end_frame();

  /// Whether keys are going to a text field.
  static bool is_typing();

 private:
  struct Font;

  platform::Window* window_;
  platform::InputSource* input_;
  std::unique_ptr<Font> font_;
};

}  // namespace delvewick::designer
