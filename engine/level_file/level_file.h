#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/dungeon/level.h"

namespace delvewick {

inline constexpr std::string_view level_format = "delvewick-level";
inline constexpr int level_version = 2;

/// A whole level file, in the oldest version that can hold it. A save holds one for each visited level.
JsonValue level_json(const Level& level);

/// Checks the format and that everything is on floor. It does not check that the level can be finished; the
/// proof does.
Level read_level(JsonNode root);

/// `source` names the text in messages.
Result<Level> parse_level(std::string text, const std::string& source, Warnings& warnings);
Result<Level> load_level(const std::filesystem::path& path, Warnings& warnings);
Result<> save_level(const std::filesystem::path& path, const Level& level);

}  // namespace delvewick
