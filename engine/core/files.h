#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"

namespace delvewick {

inline constexpr std::size_t largest_file_megabytes = 32;

// On Windows, path::string() and path's narrow constructor do not mean UTF-8. Use these instead.
std::filesystem::path path_from_utf8(std::string_view text);
std::string utf8_of(const std::filesystem::path& path);

/// The folder that holds `assets`, `levels` and `fonts`. It is found from the program's own place,
/// unless the environment variable DELVEWICK_RESOURCES names another.
std::filesystem::path resource_root();

Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t largest_megabytes = largest_file_megabytes);

/// A text file as UTF-8, whichever Unicode encoding it was saved in.
Result<std::string> read_text_file(const std::filesystem::path& path);

/// Replaces the file whole or not at all, creating its folder if need be: the bytes go to a
/// temporary file, which is synced and renamed into place. A read-only file is refused.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file, replacing `to` and creating its folder if need be. Waits up to a second for another
/// program, such as a virus scanner, to close either.
Result<> move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// False for a missing file. A file marked read-only counts as read-only even for root.
bool is_read_only(const std::filesystem::path& path);

/// The files directly in `folder` that end in `extension` (".json"), sorted by name. Empty if the folder is
/// missing.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace delvewick
