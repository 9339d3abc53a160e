#include "game/designer/model/loaded_assets.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/generator/generator.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/load_world.h"
#include "game/designer/adventure/adventure_files.h"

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

void lay_over(LoadedAssets& assets, const Adventure& adventure) {
  const Result<> laid = catching([&] {
    Warnings unheard;
    auto plan = or_throw(adventure_plan(*assets.world, adventure, unheard));
    game::World planned = game::planned_world(*assets.world, plan);
    assets.content = std::move(planned.content);
    assets.shipped = *planned.library;
    assets.plan = std::move(plan);
  });
  assets.adventure_error = laid ? "" : laid.error().message;
}

void take_off_adventure(LoadedAssets& assets) {
  assets.content = assets.world->content;
  assets.shipped = *assets.world->library;
  assets.plan.reset();
  assets.adventure_error.clear();
}

}  // namespace

bool take_up_adventure(LoadedAssets& assets, const Adventure* adventure) {
  std::optional<Adventure> bare;
  if (adventure != nullptr) {
    bare = *adventure;
    for (AdventureFloor& floor : bare->floors) floor = {floor.entry};
  }
  if (bare == assets.tried) return false;
  const Adventure none;
  if ((bare ? *bare : none).media != (assets.tried ? *assets.tried : none).media) ++assets.media_revision;
  assets.tried = std::move(bare);
  if (assets.tried) {
    lay_over(assets, *assets.tried);
  } else {
    take_off_adventure(assets);
  }
  ++assets.content_revision;
  return true;
}

void reload(LoadedAssets& assets, const WorkbenchPaths& paths) {
  assets.errors.clear();
  assets.warnings.clear();
  if (assets.world != nullptr) take_off_adventure(assets);
  take_if_sound(game::load_content(paths.resources, paths.mods, assets.warnings), assets.content, assets);
  take_if_sound(generator::load_library(assets.content.files, assets.warnings), assets.shipped, assets);
  const auto library = std::make_shared<const generator::Library>(assets.shipped);
  game::LevelMaker make_level = [library, tables = game::generator_tables(assets.content)](
                                    const std::string& seed, int depth, const std::string& preset) {
    return generator::generate(*library, tables, seed, depth, preset);
  };
  assets.world =
      std::make_shared<const game::World>(game::World{assets.content, std::move(make_level), library});
  reload_each(paths.own_presets(), generator::load_preset, assets.own_presets, assets);
  reload_each(paths.own_vaults(), generator::load_vault, assets.own_vaults, assets);
  std::erase_if(assets.own_presets, [&](const generator::Preset& own) {
    if (std::ranges::count(assets.shipped.presets, own.name, &generator::Preset::name) == 0) return false;
    assets.errors.push_back(fmt::format("{}: '{}' is the name of a shipped preset; rename yours",
                                        utf8_of(paths.own_presets()), own.name));
    return true;
  });
  if (assets.tried) lay_over(assets, *assets.tried);
  ++assets.content_revision;
}

}  // namespace delvewick::designer
