#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/pack.h"

namespace delvewick::archive {

/// The pack in a zip archive, read in place: the folder that holds `root_file`, less the systems' clutter.
/// Its names match in any letter case on every system. `origin` names it in messages. Every file is checked
/// first, against its checksum and the limits.
Result<std::shared_ptr<const Pack>> zip_pack(const std::filesystem::path& origin,
                                             std::shared_ptr<const std::string> bytes,
                                             std::string_view root_file);

/// Only `root_file`, for a list of archives. Of the other files, just the names and stated sizes are checked.
Result<std::string> peek_at_zip(const std::filesystem::path& file, std::string_view root_file);

}  // namespace delvewick::archive
