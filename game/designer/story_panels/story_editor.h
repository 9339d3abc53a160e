#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/designer/adventure/name_uses.h"
#include "game/designer/story/event_placing.h"
#include "game/designer/story/event_preview.h"
#include "game/designer/story/story_outline.h"
#include "game/designer/story/story_reading.h"
#include "game/designer/widgets/panel_context.h"

namespace delvewick::designer {

struct Starter;

/// A starter whose questions are on show.
struct StarterDraft {
  const Starter* starter = nullptr;
  JsonTree answers;
  bool wants_focus = false;
};

struct PreviewScript {
  /// The event, or the part of it, that the first step opens.
  StoryPlace start;
  std::vector<PreviewStep> steps;
  std::string typed_answer;
};

/// What the Story page remembers.
struct StoryEditor {
  /// With no file, the starters are on show.
  StoryPlace selected;
  std::string filter;
  std::set<std::string> folded{"aims", "remarks", "recap", "services", "pools"};
  StarterDraft draft;
  PreviewScript script;
  /// The selection is new: the outline scrolls to it, or its words take the keyboard.
  bool wants_scroll = false;
  bool wants_focus = false;
  /// Remove was pressed on an entry that is in use.
  bool asks_to_remove = false;
  std::optional<std::string> typed_id;
  /// As they were last laid out.
  float height_of_faults = 0;

  // `refresh_story_editor` works these out, when `is_stale` is set or the workbench has changed.
  bool is_stale = true;
  std::vector<OutlineRow> rows;
  StoryReading reading;
  std::optional<EventPreview> preview;
  std::vector<EventSpot> spots;
  std::vector<NameUse> uses;
  std::unique_ptr<EventPreviewer> previewer;
  int adventure_revision = -1;
  int content_revision = -1;
  /// What `uses` was found for.
  std::pair<StoryPlace, int> uses_stamp;
};

/// Call it each frame, before the panels.
void refresh_story_editor(const PanelContext& frame);

/// Shows its form, and starts the preview there.
void select_in_story(Workspace& workspace, const StoryPlace& place);
/// Takes a step in the preview, and shows the form of the page that it comes to.
void take_preview_step(const PanelContext& frame, PreviewStep step);
void take_back_preview_step(const PanelContext& frame);
/// What was assumed stays so.
void restart_preview(const PanelContext& frame);

/// The faults of the latest check that are about this entry.
std::vector<std::string> faults_of_entry(Workspace& workspace, const StoryPlace& entry);

void show_story_outline(const PanelContext& frame);
void show_story_form(const PanelContext& frame);
void show_story_preview(const PanelContext& frame);
void show_story_starters(const PanelContext& frame);

}  // namespace delvewick::designer
