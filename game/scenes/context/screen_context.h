#pragma once

#include <memory>
#include <string>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

using ScenePointer = std::unique_ptr<scene::Scene>;

/// Adds what any screen needs: sound, pictures, messages, and opening a screen over itself. It cannot change
/// the game, the settings or the saves.
class ScreenContext : public ViewContext {
 public:
  explicit ScreenContext(const Services& services)
      : ViewContext{services},
        audio{services.audio},
        picture_cache{services.picture_cache},
        viewport{services.viewport},
        designer{services.designer},
        scenes_{&services.scenes},
        folder_{&services.folder} {}

  void push(ScenePointer scene) { scenes_->push(std::move(scene)); }
  void pop() { scenes_->pop(); }
  bool is_on_top(const scene::Scene& scene) const { return scenes_->top() == &scene; }

  /// Adds a line to the message log on the screen.
  void log(std::string text, Color color = palette::parchment) {
    scenes_->model().message_log.add({std::move(text), color, now});
  }
  /// Shows it as a notice, and writes it to the terminal and the log file.
  void report_problem(const std::string& message);

  platform::Audio& audio;
  platform::PictureCache& picture_cache;
  Viewport& viewport;
  const DesignerHooks& designer;

 private:
  Scenes* scenes_;
  const UserFolder* folder_;
};

}  // namespace delvewick::scenes
