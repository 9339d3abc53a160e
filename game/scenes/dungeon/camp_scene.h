#pragma once

#include <functional>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The party round a fire: rest, and the quick actions that go with it. `rest` is called as it closes.
void open_camp(PlayContext& context, std::function<void()> rest);

}  // namespace delvewick::scenes
