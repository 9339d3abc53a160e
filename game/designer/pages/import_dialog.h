#pragma once

#include <filesystem>

#include "game/designer/panels/panels.h"

namespace delvewick::designer {

/// Reads a picture or a sound, and queues it for the dialog. If it cannot be used, the status line says why.
void drop_media(Workspace& workspace, const std::filesystem::path& file);

/// Asks what the first dropped file is for. Call it each frame before the pages, so that a field takes its
/// file in the same step of undo.
void show_import_dialog(const PanelContext& frame);

}  // namespace delvewick::designer
