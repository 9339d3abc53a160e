#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "tools/sound/score.h"

namespace delvewick::sound {

std::filesystem::path baked_path(const Score& score, const std::filesystem::path& folder);

bool is_stale(const Score& score, const std::filesystem::path& folder);

Result<> bake(const Score& score, const std::filesystem::path& folder);

}  // namespace delvewick::sound
