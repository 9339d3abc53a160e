#include "engine/generator/library.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/text.h"

namespace delvewick::generator {
namespace {

template <class Entry>
std::vector<Entry> load_all(const std::filesystem::path& folder, Warnings& warnings,
                            Result<Entry> (*load)(const std::filesystem::path&, Warnings&)) {
  std::vector<Entry> entries;
  for (const auto& path : files_in(folder, ".json")) entries.push_back(or_throw(load(path, warnings)));
  if (entries.empty()) throw Failure{fmt::format("{}: expected a folder of .json files", utf8_of(folder))};
  return entries;
}

}  // namespace

Result<Library> load_library(const std::filesystem::path& folder, Warnings& warnings) {
  return catching([&] {
    return Library{load_all(folder / "presets", warnings, load_preset),
                   load_all(folder / "vaults", warnings, load_vault),
                   load_all(folder / "furnishings", warnings, load_furnishing)};
  });
}

bool has_preset(const Library& library, std::string_view name) {
  return std::ranges::count(library.presets, plain_name(name), &Preset::name) > 0;
}

Result<Preset> find_preset(const Library& library, std::string_view name_or_file, Warnings& warnings) {
  const std::string name = plain_name(name_or_file);
  std::vector<std::string_view> known;
  for (const Preset& preset : library.presets) {
    if (preset.name == name) return preset;
    known.push_back(preset.name);
  }
  const auto path = path_from_utf8(name_or_file);
  std::error_code unreadable;
  // The name may come from a save, and reading a pipe or a device might never end.
  if (std::filesystem::is_other(path, unreadable)) return failure("{}: not an ordinary file", name_or_file);
  if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, unreadable)) {
    return load_preset(path, warnings);
  }
  return failure("unknown preset '{}': expected a file, or {}", name_or_file, list_of_choices(known));
}

void add_vaults(Library& library, const std::vector<Vault>& vaults) {
  for (const Vault& vault : vaults) {
    std::erase_if(library.vaults, [&](const Vault& other) { return other.name == vault.name; });
    library.vaults.insert(std::ranges::lower_bound(library.vaults, vault.name, {}, &Vault::name), vault);
  }
}

Result<std::vector<Vault>> vaults_beside(const std::filesystem::path& preset_file, Warnings& warnings) {
  return catching([&] {
    std::vector<Vault> vaults;
    // The name as given counts, for the folder may be a link to one of another name.
    std::filesystem::path folder = preset_file.parent_path();
    if (folder.empty() || folder.filename() == "." || folder.filename() == "..")
      folder = absolute_path(folder.empty() ? "." : folder);
    if (folder.filename() != "presets") return vaults;
    for (const auto& path : files_in(folder.parent_path() / "vaults", ".json"))
      vaults.push_back(or_throw(load_vault(path, warnings)));
    return vaults;
  });
}

}  // namespace delvewick::generator
