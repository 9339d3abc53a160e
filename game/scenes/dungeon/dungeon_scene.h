#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

/// Arriving on a level fades in; returning from a fight does not.
enum class Entry : std::uint8_t { arriving, returning };

ScenePointer dungeon_scene(Stage& stage, Entry entry);

}  // namespace delvewick::scenes
