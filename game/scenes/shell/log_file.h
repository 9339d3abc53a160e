#pragma once

#include <filesystem>
#include <string_view>

namespace delvewick::scenes {

/// Adds a line with the time and the version. A full log becomes NAME.old, so the two stay under 2 MB.
/// A failure goes untold: the message is on the screen already.
void add_to_log(const std::filesystem::path& log, std::string_view message);

}  // namespace delvewick::scenes
