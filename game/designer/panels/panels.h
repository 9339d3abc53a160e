#pragma once

#include "game/designer/desk.h"
#include "game/designer/panels/pictures.h"
#include "game/view/moment.h"

// Dear ImGui's panels. Each shows the desk as it is, and acts at once on whatever was clicked.
namespace delvewick::designer {

/// What the panels work with, for one frame.
struct Frame {
  Desk& desk;
  Pictures& pictures;
  /// Where the camera is, on its way to the ghost's cell.
  view::Pose pose;
  /// The key that has just gone down, for a dialog to answer.
  std::string_view key;
};

/// Lays out the whole window, and returns the place that it leaves for the first-person view.
Rect show_workbench(const Frame& frame);

void show_toolbar(Desk& desk);
void show_explain(Desk& desk);
void show_tune(Desk& desk);
void show_search(const Frame& frame);
void show_edit(const Frame& frame);
void show_map(const Frame& frame, Rect place);
void show_sheet(const Frame& frame);
void show_verdict(Desk& desk);
void show_changes(std::span<const Change> changes);
void show_layers(Desk& desk);
void show_metrics(Desk& desk);
void show_legend(const Frame& frame);
void show_dialog(const Frame& frame);

/// Keeps the histograms in step with the preset. Only a panel that shows them pays for them.
void follow_spread(Desk& desk);

}  // namespace delvewick::designer
