#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "tools/art/model/model.h"

namespace delvewick::art {

/// A model for each picture that the file opens. The lines before the first of them belong to all.
Result<std::vector<Model>> read_models(const std::filesystem::path& path);

}  // namespace delvewick::art
