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

bool has_preset(const Library& library, std::string_view name);

/// The library's preset of that name, or else the one in that file.
Result<Preset> find_preset(const Library& library, std::string_view name_or_file, Warnings& warnings);

/// Each takes the place of any vault of its name.
void add_vaults(Library& library, const std::vector<Vault>& vaults);

/// The vaults that a preset's file brings with it: for FOLDER/presets/NAME.json, those in FOLDER/vaults.
/// So a designer's own vaults appear with their own presets, and never change a shipped preset's seeds.
Result<std::vector<Vault>> vaults_beside(const std::filesystem::path& preset_file, Warnings& warnings);

}  // namespace delvewick::generator
