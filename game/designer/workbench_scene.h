#pragma once

#include <functional>
#include <memory>

#include "game/designer/commands/workspace.h"
#include "game/scenes/app/app.h"

namespace delvewick::designer {

/// The workbench as a scene. `play` is called for "Play from here".
std::unique_ptr<scene::Scene> workbench_scene(scenes::App& app, Workspace& workspace,
                                              std::function<void()> play);

}  // namespace delvewick::designer
