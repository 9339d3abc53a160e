#include "game/designer/pages/adventure_page.h"

#include "game/designer/panels/widgets.h"

namespace delvewick::designer {

void show_adventure_page(const PanelContext&, Rect place) {
  pane("adventure page", place, Pane::scrolling, [] { heading(name_of(Page::adventure)); });
}

}  // namespace delvewick::designer
