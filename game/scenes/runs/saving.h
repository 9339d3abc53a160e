#pragma once

#include <functional>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Writes the autosave if it is due, or `at_once`. Returns false if that failed.
bool keep_saved(AppContext& context, bool at_once);

/// Saves the run and calls `leave`. If it cannot be saved, asks the player first.
void once_saved(AppContext& context, const std::function<void()>& leave);

}  // namespace delvewick::scenes
