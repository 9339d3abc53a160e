#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "tools/sound/score.h"

namespace delvewick::sound {

/// The hertz of "A4", "Fs3" (sharp), "Bb2" (flat) or a plain number.
std::optional<double> parse_pitch(std::string_view text);

/// Every sound in a folder's .sound files. An instrument may be used in any of them.
Result<std::vector<Score>> read_scores(const std::filesystem::path& folder);

}  // namespace delvewick::sound
