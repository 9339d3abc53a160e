#pragma once

#include <optional>

#include "engine/platform/canvas.h"
#include "engine/platform/input.h"

namespace delvewick::scene {

/// One screen or dialogue. Only the scene on top of the stack hears input and time.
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
  /// Whether an overlay is so large that only the scenery of those below should show around it.
  virtual bool hides_words_below() const { return false; }
  /// Where typed text would go, if anywhere. Only then is the system's text input on.
  virtual std::optional<platform::Rect> caret() const { return std::nullopt; }
  /// Whether something is under way that must go on without input, as opposed to idle flicker.
  virtual bool is_busy() const { return false; }
};

}  // namespace delvewick::scene
