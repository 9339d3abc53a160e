#pragma once

#include <optional>

#include "engine/platform/canvas.h"
#include "engine/platform/input.h"

namespace delvewick::scene {

/// One screen or dialog. Only the scene on top of the stack gets input and updates.
class Scene {
 public:
  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  virtual void handle(const platform::Input& input) = 0;
  virtual void update(double /*seconds*/) {}
  /// Shows the model, and never changes it.
  virtual void draw(platform::Canvas& canvas) = 0;
  /// Draws only the background, without text or controls.
  virtual void draw_scenery(platform::Canvas& /*canvas*/) {}

  /// Called when the scene comes to the top: at first, and when the one above it closes.
  virtual void resume() {}
  /// Called when another scene opens above it.
  virtual void suspend() {}

  /// Whether the scene below shows around this one.
  virtual bool is_overlay() const { return false; }
  /// Whether this overlay is so large that the scenes below should draw only their background.
  virtual bool hides_text_below() const { return false; }
  /// Where typed text would go, if anywhere. Only then is the system's text input on.
  virtual std::optional<platform::Rect> caret() const { return std::nullopt; }
  /// Whether the scene needs new frames even without input. Idle flicker does not count.
  virtual bool is_busy() const { return false; }
};

}  // namespace delvewick::scene
