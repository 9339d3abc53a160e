#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/result.h"

namespace delvewick::art {

/// The textures and relief maps of a .surface file, by their paths under assets/art without ".png".
Result<std::vector<std::pair<std::string, Image>>> bake_surfaces(const std::filesystem::path& source);

/// Each texture tiled two by two and lit by a torch, to judge its relief and its seams.
Result<std::vector<std::pair<std::string, Image>>> preview_surfaces(const std::filesystem::path& source);

}  // namespace delvewick::art
