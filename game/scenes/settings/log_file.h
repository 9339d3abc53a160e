#pragma once

#include <string>

#include "game/scenes/settings/user_folder.h"

namespace delvewick::scenes {

/// Adds a line with the time and the version, and no personal path, since logs are sent with bug reports.
/// A full log becomes NAME.old, so the two stay under 2 MB. A failed write is ignored, because the
/// message is already on the screen.
void add_to_log(const UserFolder& folder, const std::string& message);

/// Also prints it to the terminal.
void log_problem(const UserFolder& folder, const std::string& message);

}  // namespace delvewick::scenes
