#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

void open_options(AppContext& context);

}  // namespace delvewick::scenes
