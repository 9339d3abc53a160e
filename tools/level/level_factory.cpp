#include "tools/level/level_factory.h"

#include "engine/core/seed.h"
#include "engine/generator/library.h"
#include "engine/maps/text_map.h"
#include "game/campaign/load_world.h"
#include "tools/level/console.h"

namespace delvewick::level_tool {

LevelFactory::LevelFactory(const GeneratorFlags& generator_flags, const Console& console)
    : preset_{generator_flags.preset} {
  Warnings warnings;
  const auto mods = path_from_utf8(generator_flags.mods_folder);
  if (std::error_code unreadable; !mods.empty() && !std::filesystem::is_directory(mods, unreadable)) {
    throw Failure{fmt::format("--mods: {} is not a folder", generator_flags.mods_folder)};
  }
  world_ = or_throw(game::load_world(resource_root(), mods, warnings));
  print_warnings(console, warnings);
  if (preset_.empty()) return;

  // Read once here, so that its faults and warnings come once and before any level.
  const generator::Preset preset = or_throw(generator::find_preset(*world_.library, preset_, warnings));
  print_warnings(console, warnings);
  if (const auto sound = generator::check_preset(preset, world_.library->presets); !sound) {
    throw CheckFailure{fmt::format("{}: {}", preset_, sound.error().message)};
  }
}

Level LevelFactory::make(const std::string& seed, int depth) const {
  Result<Level> level = world_.make_level(or_throw(parse_seed(seed)), depth, preset_);
  if (!level) throw CheckFailure{fmt::format("seed {}, depth {}: {}", seed, depth, level.error().message)};
  return *std::move(level);
}

std::string LevelFactory::map_of(const Level& level) const {
  const auto glyph_in = [](const auto& table) {
    return [&table](std::string_view type) {
      const auto* kind = table.find({std::string{type}});
      return kind ? kind->glyph : '*';
    };
  };
  return text_map(
      level, world_.content.looks,
      {.monster_symbol = glyph_in(world_.content.monsters), .item_symbol = glyph_in(world_.content.items)});
}

}  // namespace delvewick::level_tool
