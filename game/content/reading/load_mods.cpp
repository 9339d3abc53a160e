#include <algorithm>

#include "engine/looks/district_file.h"
#include "game/content/mods.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

// A content file in the mods folder, or one of its subfolders.
struct Mod {
  fs::path path;
  std::vector<PackFile> content_files;
  /// Null for a lone file.
  std::shared_ptr<const Pack> pack;
};

std::vector<Mod> mods_in(const fs::path& folder) {
  std::vector<Mod> mods;
  if (folder.empty()) return mods;
  const SearchPath top = search_path_of(folder_pack(folder));
  for (const PackFile& file : top.files_in("", ".json")) mods.push_back({file.path(), {file}});
  for (const std::string& name : top.names_in("")) {
    Mod mod{.path = folder / path_from_utf8(name)};
    mod.pack = folder_pack(mod.path);
    const SearchPath inside = search_path_of(mod.pack);
    mod.content_files = inside.files_in("", ".json");
    std::ranges::copy(inside.files_in("data", ".json"), std::back_inserter(mod.content_files));
    const auto is_filled = [&](const char* part) { return !inside.names_in(part).empty(); };
    if (!mod.content_files.empty() || std::ranges::any_of(json_folders, is_filled) ||
        std::ranges::any_of(media_folders, is_filled))
      mods.push_back(std::move(mod));
  }
  std::ranges::sort(mods, {}, &Mod::path);
  return mods;
}

Result<Content> add_mods(Content content, const fs::path& folder, const std::vector<Mod>& mods,
                         const ContentCheck& check, Warnings& warnings) {
  if (folder.empty()) return content;
  std::vector<PackFile> files;
  for (const Mod& mod : mods) {
    content.mods.push_back(utf8_of(mod.path.filename()));
    if (mod.pack) content.files.add(mod.pack);
    files.insert(files.end(), mod.content_files.begin(), mod.content_files.end());
  }
  // The mods that are lone files keep their pictures and sounds beside them.
  for (const char* part : media_folders) content.files.add(folder_pack(folder), part);
  if (mods.empty()) return content;
  return catching([&] {
    Content modded = with_content_files(std::move(content), files, folder, warnings);
    for (const Mod& mod : mods) {
      if (mod.pack) read_districts(search_path_of(mod.pack), modded.looks, warnings);
    }
    for (const Mod& mod : mods) {
      if (mod.pack) read_story_files(search_path_of(mod.pack), modded, warnings);
    }
    amend_outline(modded);
    if (modded.outline.themes.front().depth != 1)
      throw Failure{fmt::format("{}: the game's data has no theme for depth 1", utf8_of(folder))};
    if (check) or_throw(check(modded));
    return modded;
  });
}

// Most errors start with their file. For the rest, it is the last mod without which that error goes away.
std::ptrdiff_t mod_to_blame(const Content& content, const fs::path& folder, const std::vector<Mod>& mods,
                            const ContentCheck& check, const std::string& error) {
  for (std::ptrdiff_t index = 0; index < std::ssize(mods); ++index) {
    const fs::path& path = mods[index].path;
    if (error.starts_with(utf8_of(path) + ':') || error.starts_with(utf8_of(path / ""))) return index;
  }
  for (std::ptrdiff_t index = std::ssize(mods) - 1; index > 0; --index) {
    std::vector<Mod> others = mods;
    others.erase(others.begin() + index);
    Warnings ignored;
    const Result<Content> rest = add_mods(content, folder, others, check, ignored);
    if (rest || rest.error().message != error) return index;
  }
  return 0;
}

}  // namespace

Result<Content> with_mods(Content content, const fs::path& mods_folder, Warnings& warnings) {
  return add_mods(std::move(content), mods_folder, mods_in(mods_folder), {}, warnings);
}

Content with_sound_mods(const Content& content, const fs::path& mods_folder, const ContentCheck& check,
                        std::vector<BadMod>& left_out, Warnings& warnings) {
  for (std::vector<Mod> mods = mods_in(mods_folder);;) {
    Warnings these;
    Result<Content> modded = add_mods(content, mods_folder, mods, check, these);
    if (modded) {
      warnings.insert(warnings.end(), these.begin(), these.end());
      return *std::move(modded);
    }
    const auto bad = mods.begin() + mod_to_blame(content, mods_folder, mods, check, modded.error().message);
    const std::string path = utf8_of(bad->path);
    const std::string& cause = modded.error().message;
    left_out.push_back({utf8_of(bad->path.filename()),
                        {cause.starts_with(path) ? cause : fmt::format("{}: {}", path, cause)}});
    mods.erase(bad);
  }
}

}  // namespace delvewick::game
