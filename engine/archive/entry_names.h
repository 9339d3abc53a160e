#pragma once

#include <string>
#include <string_view>
#include <vector>

// The names in a zip archive, as the tools of each system write them.
namespace delvewick::archive {

/// In UTF-8. macOS writes that without saying so, and Windows writes code page 437.
std::string decoded_name(std::string_view raw);

/// Its folders and then its own name, with either slash between. Throws a Failure if it leads out.
std::vector<std::string> steps_of(std::string_view name);

/// Whether a file or folder of this name is hidden, or one that a system adds, such as Thumbs.db.
bool is_clutter(std::string_view step);

/// Throws a Failure that names the entry.
[[noreturn]] void refuse_entry(std::string_view name, std::string_view cause);

}  // namespace delvewick::archive
