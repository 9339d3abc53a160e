#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "tools/art/surface/design.h"

namespace delvewick::art::surface {

/// The textures of a .surface file, each named by its path under assets/art.
Result<std::vector<TextureDesign>> read_textures(const std::filesystem::path& source);

}  // namespace delvewick::art::surface
