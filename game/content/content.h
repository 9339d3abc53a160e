#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/core/search_path.h"
#include "engine/core/special_members.h"
#include "engine/looks/looks.h"
#include "game/content/challenge.h"
#include "game/content/difficulty.h"
#include "game/content/hero_kinds.h"
#include "game/content/item_kinds.h"
#include "game/content/monster_kinds.h"
#include "game/content/outline.h"
#include "game/content/place_kinds.h"
#include "game/content/status_kinds.h"
#include "game/content/table.h"
#include "game/content/talent_kinds.h"
#include "game/content/treasure_kinds.h"
#include "game/content/tuning.h"

namespace delvewick {
class JsonNode;
}

namespace delvewick::story {
struct Story;
}

namespace delvewick::game {

/// Which imported maps a theme is for. Other tools' maps name none.
enum class ImportedMaps { plain, lava };
constexpr auto names_of(ImportedMaps) { return names("plain", "lava"); }

/// Every definition that the rules use. Once loaded, every id in it refers to an entry.
struct Content {
  Content();
  DELVEWICK_DECLARE_SPECIAL_MEMBERS(Content);

  Table<Race> races;
  Table<HeroClass> classes;
  Table<ReadyHero> heroes;
  Table<Spell> spells;
  Table<ItemKind> items;
  Table<MonsterKind> monsters;
  Table<Theme> themes;
  Table<TrapKind> traps;
  Table<FountainEffect> fountain_effects;
  Table<StatusKind> statuses;
  Table<Skill> skills;
  Table<TalentPath> paths;
  Table<Talent> talents;
  Table<Relic> relics;
  Table<Affix> affixes;
  Table<Formation> formations;
  Table<Difficulty> difficulties;
  Table<Challenge> challenges;
  Looks looks;
  EnumArray<ImportedMaps, ThemeId> import_themes;
  Tuning tuning;
  Outline outline;
  /// Never null.
  std::shared_ptr<const story::Story> story;
  /// The part of it that every campaign has. Never null.
  std::shared_ptr<const story::Story> shared_story;
  /// The standard campaign's before any mod. They lend to a theme that has no preset or furnishing.
  std::vector<ThemeStart> shipped_themes;
  /// The packs that it came from, which also hold its presets, pictures, sounds and text.
  SearchPath files;
  /// The mods that were read, each named by its file or subfolder in the mods folder.
  std::vector<std::string> mods;
};

// The folders of a pack.
inline constexpr std::array json_folders{"data",      "presets", "vaults", "furnishings",
                                         "districts", "story",   "text"};
inline constexpr std::array media_folders{"art", "sound"};

/// Reads the shipped pack under `resources` (see `resource_root`), then the mods in `mods_folder`, by name. A
/// later entry replaces an earlier one with its id. The mods folder may be missing, or an empty path.
Result<Content> load_content(const std::filesystem::path& resources, const std::filesystem::path& mods_folder,
                             Warnings& warnings);

/// Reads a campaign's pack on top. Unlike a mod, it is not named among the `mods`.
Result<Content> with_pack(Content content, const std::shared_ptr<const Pack>& pack, Warnings& warnings);

/// The second half of `load_content`.
Result<Content> with_mods(Content content, const std::filesystem::path& mods_folder, Warnings& warnings);

const Theme& theme_at(const Content& content, int depth);
bool theme_starts_at(const Content& content, const ThemeId& theme, int depth);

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
