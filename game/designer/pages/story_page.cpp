#include "game/designer/pages/story_page.h"

#include <algorithm>

#include "game/designer/story_panels/story_editor.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {

void show_story_page(const PanelContext& frame, Rect place) {
  const Rect outline = place.cut_left(std::min(std::round(place.width * 0.28F), em(30)));
  const Rect preview = place.cut_right(std::min(std::round(place.width * 0.43F), em(36)));
  // Each panel may change what the next one shows.
  refresh_story_editor(frame);
  pane("story outline", outline, Pane::scrolling, [&] { show_story_outline(frame); });
  refresh_story_editor(frame);
  const bool has_selection = !frame.workspace.state<StoryEditor>().selected.file.empty();
  pane("story form", place, Pane::scrolling,
       [&] { (has_selection ? show_story_form : show_story_starters)(frame); });
  refresh_story_editor(frame);
  pane("story preview", preview, Pane::scrolling, [&] { show_story_preview(frame); });
}

}  // namespace delvewick::designer
