#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/looks/looks.h"
#include "game/content/hero_kinds.h"
#include "game/content/item_kinds.h"
#include "game/content/monster_kinds.h"
#include "game/content/place_kinds.h"
#include "game/content/table.h"
#include "game/content/tuning.h"

namespace delvewick {
class JsonNode;
}

namespace delvewick::game {

/// Which imported maps a theme is for. Other tools' maps name none.
enum class ImportedMaps { plain, lava };
constexpr auto names_of(ImportedMaps) { return names("plain", "lava"); }

/// Every definition that the rules use. Once loaded, every id in it refers to an entry.
struct Content {
  Table<Race> races;
  Table<HeroClass> classes;
  Table<ReadyHero> heroes;
  Table<Spell> spells;
  Table<ItemKind> items;
  Table<MonsterKind> monsters;
  Table<Theme> themes;
  Table<TrapKind> traps;
  Table<FountainEffect> fountain_effects;
  Looks looks;
  EnumArray<ImportedMaps, ThemeId> import_themes;
  Tuning tuning;
  /// The mods that were read, each named by its file or subfolder in the mods folder.
  std::vector<std::string> mods;
};

/// Reads the content files in `data_folder`, then those in `mods_folder` and its subfolders, by name. A
/// later entry replaces an earlier one with its id. The mods folder may be missing, or an empty path.
Result<Content> load_content(const std::filesystem::path& data_folder,
                             const std::filesystem::path& mods_folder, Warnings& warnings);

/// The second half of `load_content`.
Result<Content> with_mods(Content content, const std::filesystem::path& mods_folder, Warnings& warnings);

const Theme& theme_at(const Content& content, int depth);

/// An entry such as those of `heroes`. Its ids are not checked: `design_fault` does that.
HeroDesign read_hero_design(JsonNode entry);

enum class DesignFault { name, race, hero_class, portrait, attributes, unqualified };
constexpr auto names_of(DesignFault) {
  return names("name", "race", "class", "portrait", "attributes", "unqualified");
}
inline constexpr int longest_hero_name = 24;

/// The number of characters in what a player typed; nothing unless it is UTF-8 with no control codes.
std::optional<int> printable_length(std::string_view text);

/// What, if anything, stops the guild from taking this hero.
std::optional<DesignFault> design_fault(const Content& content, const HeroDesign& design);
/// For errors in files that hold designs.
std::string_view words_for(DesignFault fault);
/// Of the creation points; negative if too many are spent.
int points_left(const Content& content, const HeroDesign& design);
bool qualifies(const Attributes& attributes, const HeroClass& hero_class);

}  // namespace delvewick::game
