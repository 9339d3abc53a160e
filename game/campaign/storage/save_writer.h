#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick::game {

/// Replaces one save whole or not at all. What was there becomes the backup if it is sound, and is kept as a
/// damaged copy if not; a newer version's save is left alone, with an error. The game's own saves go through
/// RunStore, which decides whether a file may be replaced.
Result<> write_save(const std::filesystem::path& path, std::string_view text);

}  // namespace delvewick::game
