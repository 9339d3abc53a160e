#pragma once

#include "game/designer/commands/workspace.h"
#include "game/designer/widgets/painted_textures.h"
#include "game/view/input/view_input.h"

namespace delvewick::scenes {
class Phrases;
}

// Dear ImGui's panels. Each shows the workspace as it is, and acts at once on whatever was clicked.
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

/// Lays out the whole window, and returns the place that it leaves for the first-person view.
Rect show_workbench(const PanelContext& frame);

void show_toolbar(Workspace& workspace);
void show_explain(Workspace& workspace);
void show_tune(Workspace& workspace);
void show_search(const PanelContext& frame);
void show_edit(const PanelContext& frame);
void show_map(const PanelContext& frame, Rect place);
void show_sheet(const PanelContext& frame);
void show_changes(std::span<const LevelChange> changes);
void show_layers(Workspace& workspace);
void show_metrics(Workspace& workspace);
void show_legend(const PanelContext& frame);
void show_dialog(const PanelContext& frame);

/// Updates the histograms for the current preset. Call it only from a panel that shows them, since it is
/// costly.
void update_distribution(Workspace& workspace);

}  // namespace delvewick::designer
