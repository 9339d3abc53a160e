#pragma once

#include <string>
#include <vector>

// People and events in the Edit tab.
namespace delvewick::designer {

struct EventSpot;
struct PanelContext;
struct Workspace;

/// Arms the map with a tool that places these events, one a click.
void place_events(Workspace& workspace, std::vector<std::string> ids);
/// Selects its trigger, and stands the walker before it.
void show_event_on_map(Workspace& workspace, const EventSpot& spot);

/// The row of buttons that take up a brush for a new person or event. A lone level has none.
void show_story_brushes(const PanelContext& frame);
bool holds_story_brush(Workspace& workspace);
void show_story_brush_settings(const PanelContext& frame);

}  // namespace delvewick::designer
