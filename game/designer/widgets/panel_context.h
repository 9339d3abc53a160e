#pragma once

#include "game/designer/commands/workspace.h"
#include "game/designer/widgets/painted_textures.h"
#include "game/view/input/view_input.h"

namespace delvewick::scenes {
class Phrases;
}

namespace delvewick::designer {

/// What the panels work with, for one frame.
struct PanelContext {
  Workspace& workspace;
  PaintedTextures& pictures;
  /// The camera's current pose, as it moves towards the walker's cell.
  view::Pose pose;
  /// The key that has just gone down, for a dialog to answer.
  std::string_view key;
  /// The game's own words, for the story's preview. Null in a dialog.
  const scenes::Phrases* phrases = nullptr;
};

}  // namespace delvewick::designer
