#pragma once

#include "game/designer/widgets/panel_context.h"

// Dear ImGui's panels. Each shows the workspace as it is, and acts at once on whatever was clicked.
namespace delvewick::designer {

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
