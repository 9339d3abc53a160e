#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick::game {

/// Replaces one save atomically. The old file becomes the backup if it is valid, and is kept as a damaged
/// copy if not. A newer version's save is left alone, with an error. The game itself saves through RunStore,
/// which decides whether a file may be replaced.
Result<> write_save(const std::filesystem::path& path, std::string_view text);

}  // namespace delvewick::game
