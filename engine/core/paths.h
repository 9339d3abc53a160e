#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/json_reader.h"
#include "engine/core/pack.h"

// Files that people pass around may name other files, but none outside their own folder.
namespace delvewick {

/// Whether the name is a single path component on every system, so that it cannot escape its folder.
bool is_plain_name(std::string_view name);

/// `as_name`, for an id that also names a picture or a sound.
std::string read_plain_name(JsonNode node);

/// The ordinary file that `relative` names in or below `folder`, with links followed. Either slash separates
/// components. Letter case matters only between files whose names differ only in case.
Result<std::filesystem::path> file_inside(const std::filesystem::path& folder, std::string_view relative);

/// The same in a pack: the name by which it knows that file.
Result<std::string> name_inside(const Pack& pack, std::string_view relative);

}  // namespace delvewick
