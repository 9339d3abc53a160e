#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "engine/core/result.h"
#include "tools/art/render/pictures.h"

namespace delvewick::art {

/// Pictures that are drawn together: a monster's poses, one icon, a theme's textures.
struct BakeJob {
  std::string name;
  std::uint64_t fingerprint = 0;
  std::function<Result<Pictures>(const DrawOptions&)> draw;
};

Result<std::vector<BakeJob>> jobs_in(const std::filesystem::path& source);

/// The sources in and below `folder`, by name. Files in a folder called "shared" are only for including.
std::vector<std::filesystem::path> sources_under(const std::filesystem::path& folder);

/// The sources that `wanted` names: files, folders, or short names under `root` such as "monsters/troll"
/// and "troll". All of them if it is empty.
Result<std::vector<std::filesystem::path>> choose_sources(const std::filesystem::path& root,
                                                          const std::vector<std::string>& wanted);

}  // namespace delvewick::art
