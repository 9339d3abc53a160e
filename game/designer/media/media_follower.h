#pragma once

#include <optional>
#include <string>

#include "game/designer/commands/workspace.h"
#include "game/scenes/context/screen_context.h"

namespace delvewick::designer {

/// Lends the open adventure's pictures and sounds to the window's view and audio, and plays previews.
class MediaFollower {
 public:
  explicit MediaFollower(scenes::ScreenContext& context) : context_{context} {}

  void update(Workspace& workspace);
  /// Call it before the game takes the window back.
  void restore(Workspace& workspace);

 private:
  void follow_files(const Workbench& workbench);
  void stop_loop(Workspace& workspace);

  scenes::ScreenContext& context_;
  /// The game's own files, while the adventure's are in their place.
  std::optional<SearchPath> replaced_;
  int content_revision_ = -1;
  /// Changes with anything that the view or the audio may have loaded.
  std::string stamp_;
  Page loop_page_ = Page::floors;
};

}  // namespace delvewick::designer
