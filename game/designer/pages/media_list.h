#pragma once

#include "game/designer/panels/panels.h"

namespace delvewick::designer {

/// The adventure's own pictures and sounds, with buttons that play and remove them.
void show_media_list(const PanelContext& frame);

}  // namespace delvewick::designer
