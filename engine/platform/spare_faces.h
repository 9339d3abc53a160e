#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace delvewick::platform {

/// Font files to borrow letters from, best first: all those in `own_folder`, then the system's
/// faces that are known to cover many scripts.
std::vector<std::string> find_spare_faces(const std::filesystem::path& own_folder);

}  // namespace delvewick::platform
