#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Names and paths that mean the same on Windows and Linux.
namespace delvewick {

/// Whether Windows treats this file name as a device, like "nul", "CON.json" and "com1 .txt".
bool is_device_name(std::string_view file_name);

/// Whether this name gives an ordinary, visible file on every system. It may have an extension.
bool is_safe_file_name(std::string_view file_name);

/// Turns any text into the stem of a safe file name: "a/b" gives "a_b", and "nul" gives "nul_".
std::string safe_file_stem(std::string_view text);

/// The path from the root, without "." or "..". Use it in place of std::filesystem's `absolute`, `canonical`
/// and `lexically_normal`, which under MinGW turn \\server\share into C:\server\share.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Whether `path` is `folder` or lies below it, with links followed.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Makes a message safe to share: paths inside `own_folder` become relative to it, and other paths keep only
/// their last part.
std::string without_personal_paths(std::string text, const std::filesystem::path& own_folder);

}  // namespace delvewick
