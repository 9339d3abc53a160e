#pragma once

#include <functional>

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// The party round a fire: rest, and the chores that go with it. `rest` is called as it closes.
void open_camp(Stage& stage, std::function<void()> rest);

}  // namespace delvewick::scenes
