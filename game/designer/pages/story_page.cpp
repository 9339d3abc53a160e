#include "game/designer/pages/story_page.h"

#include "game/designer/panels/widgets.h"

namespace delvewick::designer {

void show_story_page(const PanelContext&, Rect place) {
  pane("story page", place, Pane::scrolling, [] { heading(name_of(Page::story)); });
}

}  // namespace delvewick::designer
