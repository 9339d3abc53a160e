#include "engine/generator/library.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/pack_json.h"
#include "engine/core/text.h"

namespace delvewick::generator {
namespace {

template <class Entry>
void put_by_name(std::vector<Entry>& entries, Entry entry, std::string Entry::* name) {
  std::erase_if(entries, [&](const Entry& other) { return other.*name == entry.*name; });
  const auto place = std::ranges::lower_bound(entries, entry.*name, {}, name);
  entries.insert(place, std::move(entry));
}

template <class Entry>
void read_folder(const SearchPath& files, const std::string& folder, Entry (*read)(JsonNode),
                 std::string Entry::* name, std::vector<Entry>& entries, Warnings& warnings) {
  for (const PackFile& file : files.files_in(folder, ".json")) {
    Entry entry = or_throw(read_json_file(file, warnings, read));
    entry.*name = plain_name(utf8_of(file.path().stem()));
    if constexpr (std::is_same_v<Entry, Vault>) name_vault(entry, entry.name);
    put_by_name(entries, std::move(entry), name);
  }
  if (entries.empty()) throw Failure{fmt::format("levels/{}: expected a folder of .json files", folder)};
}

}  // namespace

Result<Library> load_library(const SearchPath& files, Warnings& warnings) {
  return extended_library({}, files, warnings);
}

Result<Library> extended_library(Library library, const SearchPath& files, Warnings& warnings) {
  return catching([&] {
    read_folder(files, "presets", read_preset, &Preset::name, library.presets, warnings);
    read_folder(files, "vaults", read_vault, &Vault::name, library.vaults, warnings);
    read_folder(files, "furnishings", read_furnishing, &Furnishing::theme, library.furnishings, warnings);
    return std::move(library);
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
  for (const Vault& vault : vaults) put_by_name(library.vaults, vault, &Vault::name);
}

Result<std::vector<Vault>> vaults_beside(const std::filesystem::path& preset_file, Warnings& warnings) {
  return catching([&] {
    std::vector<Vault> vaults;
    // Use the path as given, because the folder may be a link to one with another name.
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
