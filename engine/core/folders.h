#pragma once

#include <filesystem>
#include <vector>

namespace delvewick {

/// The entries directly in `folder`, sorted by name. Empty if the folder is missing or unreadable.
std::vector<std::filesystem::directory_entry> entries_in(const std::filesystem::path& folder);

}  // namespace delvewick
