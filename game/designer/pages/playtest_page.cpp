#include "game/designer/pages/playtest_page.h"

#include "game/designer/panels/widgets.h"

namespace delvewick::designer {

void show_playtest_page(const PanelContext&, Rect place) {
  pane("playtest page", place, Pane::scrolling, [] { heading(name_of(Page::playtest)); });
}

}  // namespace delvewick::designer
