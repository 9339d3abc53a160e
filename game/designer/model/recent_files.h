#pragma once

#include <filesystem>
#include <vector>

#include "engine/core/result.h"

namespace delvewick::designer {

/// The files and folders that were last opened or saved and are still there, the newest first. `list` is the
/// file that holds them.
std::vector<std::filesystem::path> recent_files(const std::filesystem::path& list);

Result<> note_recent_file(const std::filesystem::path& list, const std::filesystem::path& file);

}  // namespace delvewick::designer
