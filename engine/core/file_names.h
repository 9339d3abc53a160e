#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Names and paths that mean the same on Windows and Linux.
namespace delvewick {

/// Whether Windows takes a file of this name for a device, as it does "nul", "CON.json" and "com1 .txt".
bool is_device_name(std::string_view file_name);

/// Whether every system makes an ordinary, visible file of this name, which may have an extension.
bool is_safe_file_name(std::string_view file_name);

/// Any text as the stem of a safe file name: "a/b" gives "a_b", and "nul" gives "nul_".
std::string safe_file_stem(std::string_view text);

/// The path from the root, without "." or "..". Use it in place of std::filesystem's `absolute`, `canonical`
/// and `lexically_normal`, which under MinGW turn \\server\share into C:\server\share.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Whether `path` is `folder` or lies below it, with links followed.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// A message fit to share: paths in `own_folder` start from there, and others keep only their last part.
std::string without_personal_paths(std::string text, const std::filesystem::path& own_folder);

}  // namespace delvewick
