#pragma once

#include <filesystem>
#include <vector>

namespace delvewick {

/// What lies directly in `folder`, by name. Nothing if it is missing or cannot be read.
std::vector<std::filesystem::directory_entry> entries_in(const std::filesystem::path& folder);

}  // namespace delvewick
