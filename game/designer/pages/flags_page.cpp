#include "game/designer/pages/flags_page.h"

#include "game/designer/panels/widgets.h"

namespace delvewick::designer {

void show_flags_page(const PanelContext&, Rect place) {
  pane("flags page", place, Pane::scrolling, [] { heading(name_of(Page::flags)); });
}

}  // namespace delvewick::designer
