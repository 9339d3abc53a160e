#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/core/search_path.h"
#include "engine/generator/furnishing.h"
#include "engine/generator/preset.h"
#include "engine/generator/vault.h"

namespace delvewick::generator {

/// What the packs hold for the generator, each sort in order of name.
struct Library {
  std::vector<Preset> presets;
  std::vector<Vault> vaults;
  std::vector<Furnishing> furnishings;
};

/// Reads the folders `presets`, `vaults` and `furnishings`.
Result<Library> load_library(const SearchPath& files, Warnings& warnings);

/// Reads the same folders into an existing library. Each file replaces any entry of the same name.
Result<Library> extended_library(Library library, const SearchPath& files, Warnings& warnings);

bool has_preset(const Library& library, std::string_view name);

/// The library's preset of that name, or else the one in that file.
Result<Preset> find_preset(const Library& library, std::string_view name_or_file, Warnings& warnings);

/// Each vault replaces any existing one of the same name.
void add_vaults(Library& library, const std::vector<Vault>& vaults);

/// The vaults that a preset's file brings with it: for FOLDER/presets/NAME.json, those in FOLDER/vaults.
/// So a designer's own vaults appear with their own presets, and never change a shipped preset's seeds.
Result<std::vector<Vault>> vaults_beside(const std::filesystem::path& preset_file, Warnings& warnings);

}  // namespace delvewick::generator
