#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/generator/furnishing.h"
#include "engine/generator/preset.h"
#include "engine/generator/vault.h"

namespace delvewick::generator {

/// What a `levels` folder holds for the generator, each sort in order of name.
struct Library {
  std::vector<Preset> presets;
  std::vector<Vault> vaults;
  std::vector<Furnishing> furnishings;
};

/// Reads `presets`, `vaults` and `furnishings` in a folder such as `resource_root() / "levels"`.
Result<Library> load_library(const std::filesystem::path& folder, Warnings& warnings);

/// The library's preset of that name, or else the one in that file.
Result<Preset> find_preset(const Library& library, std::string_view name_or_file, Warnings& warnings);

}  // namespace delvewick::generator
