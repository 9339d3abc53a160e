#include "game/designer/pages/things_page.h"

#include "game/designer/panels/widgets.h"

namespace delvewick::designer {

void show_things_page(const PanelContext&, Rect place) {
  pane("things page", place, Pane::scrolling, [] { heading(name_of(Page::things)); });
}

}  // namespace delvewick::designer
