#include "game/campaign/load_world.h"

#include "engine/generator/generator.h"

namespace delvewick::game {

generator::Tables generator_tables(const Content& content) {
  const auto name_or_none = [](const std::optional<ThemeId>& theme) { return theme ? theme->name : ""; };
  generator::Tables tables{.themes = {},
                           .goal_depth = content.tuning.goal_depth,
                           .waystone_depths = content.tuning.waystone_depths};
  for (const Theme& theme : content.themes) {
    // A theme whose place a mod has taken is left out.
    if (&theme == &theme_at(content, theme.first_depth))
      tables.themes.push_back({theme.id.name, theme.first_depth});
  }
  for (const MonsterKind& kind : content.monsters) {
    tables.monsters.push_back({kind.id.name, kind.level, kind.rarity, name_or_none(kind.theme),
                               kind.boss_depth.value_or(0), kind.activity});
  }
  for (const ItemKind& kind : content.items) {
    if (kind.weight == 0) continue;
    tables.loot.push_back(
        {kind.id.name, kind.first_depth, kind.last_depth, kind.weight, name_or_none(kind.theme)});
  }
  return tables;
}

Result<World> load_world(const std::filesystem::path& resources, const std::filesystem::path& mods_folder,
                         Warnings& warnings) {
  return load_content(resources / "assets" / "data", mods_folder, warnings).and_then([&](Content content) {
    return world_with(std::move(content), resources, warnings);
  });
}

Result<World> world_with(Content content, const std::filesystem::path& resources, Warnings& warnings) {
  return catching([&] {
    const auto library = std::make_shared<const generator::Library>(
        or_throw(generator::load_library(resources / "levels", warnings)));
    LevelMaker make_level = [library, tables = generator_tables(content)](const std::string& seed, int depth,
                                                                          const std::string& preset) {
      return generator::generate(*library, tables, seed, depth, preset);
    };
    return World{std::move(content), std::move(make_level), library};
  });
}

}  // namespace delvewick::game
