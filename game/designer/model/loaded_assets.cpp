#include "game/designer/model/loaded_assets.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick::designer {
namespace {

template <class Value>
void take_if_sound(Result<Value> read, Value& kept, LoadedAssets& assets) {
  if (read) {
    kept = *std::move(read);
  } else {
    assets.errors.push_back(read.error().message);
  }
}

// Reload each file separately, so that one half-typed preset does not block the others.
template <class Entry>
void reload_each(const std::filesystem::path& folder,
                 Result<Entry> (*load)(const std::filesystem::path&, Warnings&), std::vector<Entry>& entries,
                 LoadedAssets& assets) {
  const std::vector<Entry> before = std::exchange(entries, {});
  for (const auto& file : files_in(folder, ".json")) {
    if (Result<Entry> read = load(file, assets.warnings)) {
      entries.push_back(*std::move(read));
    } else {
      assets.errors.push_back(read.error().message);
      const auto old = std::ranges::find(before, plain_name(utf8_of(file.stem())), &Entry::name);
      if (old != before.end()) entries.push_back(*old);
    }
  }
}

}  // namespace

void reload(LoadedAssets& assets, const WorkbenchPaths& paths) {
  assets.errors.clear();
  assets.warnings.clear();
  take_if_sound(game::load_content(paths.resources, paths.mods, assets.warnings), assets.content, assets);
  take_if_sound(generator::load_library(assets.content.files, assets.warnings), assets.shipped, assets);
  reload_each(paths.own_presets(), generator::load_preset, assets.own_presets, assets);
  reload_each(paths.own_vaults(), generator::load_vault, assets.own_vaults, assets);
  std::erase_if(assets.own_presets, [&](const generator::Preset& own) {
    if (std::ranges::count(assets.shipped.presets, own.name, &generator::Preset::name) == 0) return false;
    assets.errors.push_back(fmt::format("{}: '{}' is the name of a shipped preset; rename yours",
                                        utf8_of(paths.own_presets()), own.name));
    return true;
  });
}

}  // namespace delvewick::designer
