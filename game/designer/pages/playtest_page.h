#pragma once

#include "game/designer/panels/panels.h"

namespace delvewick::designer {

void show_playtest_page(const PanelContext& frame, Rect place);

}  // namespace delvewick::designer
