#include "game/designer/model/materials.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick::designer {
namespace {

template <class Value>
void take_if_sound(Result<Value> read, Value& kept, Materials& materials) {
  if (read) {
    kept = *std::move(read);
  } else {
    materials.errors.push_back(read.error().message);
  }
}

// File by file, so that one half-typed preset does not hold the others back.
template <class Entry>
void reload_each(const std::filesystem::path& folder,
                 Result<Entry> (*load)(const std::filesystem::path&, Warnings&), std::vector<Entry>& entries,
                 Materials& materials) {
  const std::vector<Entry> before = std::exchange(entries, {});
  for (const auto& file : files_in(folder, ".json")) {
    if (Result<Entry> read = load(file, materials.warnings)) {
      entries.push_back(*std::move(read));
    } else {
      materials.errors.push_back(read.error().message);
      const auto old = std::ranges::find(before, plain_name(utf8_of(file.stem())), &Entry::name);
      if (old != before.end()) entries.push_back(*old);
    }
  }
}

}  // namespace

void reload(Materials& materials, const Places& places) {
  materials.errors.clear();
  materials.warnings.clear();
  take_if_sound(game::load_content(places.data(), places.mods, materials.warnings), materials.content,
                materials);
  take_if_sound(generator::load_library(places.shipped_levels(), materials.warnings), materials.shipped,
                materials);
  reload_each(places.own_presets(), generator::load_preset, materials.own_presets, materials);
  reload_each(places.own_vaults(), generator::load_vault, materials.own_vaults, materials);
  std::erase_if(materials.own_presets, [&](const generator::Preset& own) {
    if (std::ranges::count(materials.shipped.presets, own.name, &generator::Preset::name) == 0) return false;
    materials.errors.push_back(fmt::format("{}: '{}' is the name of a shipped preset; rename yours",
                                           utf8_of(places.own_presets()), own.name));
    return true;
  });
}

}  // namespace delvewick::designer
