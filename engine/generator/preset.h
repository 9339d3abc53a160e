#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"

namespace delvewick::generator {

inline constexpr std::string_view preset_format = "delvewick-preset";

/// Both ends included.
struct IntRange {
  int low = 0;
  int high = 0;

  constexpr bool contains(int value) const { return low <= value && value <= high; }
  bool operator==(const IntRange&) const = default;
};

/// A style of level. `settings()` says what each value means.
struct Preset {
  std::string name;

  int width = 28;
  int height = 28;
  int margin = 1;
  IntRange floor_share{40, 45};

  IntRange rooms{6, 9};
  int room_share = 68;
  IntRange large_rooms{1, 3};
  IntRange large_width{7, 10};
  IntRange large_height{6, 10};
  IntRange medium_width{5, 7};
  IntRange medium_height{4, 7};
  IntRange small_width{3, 5};
  IntRange small_height{3, 4};
  int abutting = 0;
  int erosion = 0;
  int bevels = 0;
  int pillars = 0;
  IntRange vaults{0, 1};
  IntRange set_pieces{0, 0};
  IntRange puzzles{0, 0};

  int extra_links = 30;
  int winding = 50;
  int straightness = 50;
  IntRange loops{3, 4};

  IntRange mazes{0, 0};
  IntRange maze_side{4, 6};
  int partitions = 0;
  IntRange closets{1, 3};

  int archways = 20;
  IntRange locks{1, 2};
  int gates = 40;
  IntRange secret_doors{1, 3};
  IntRange one_ways{1, 2};
  int central_stairs = 0;
  int shortcut = 100;

  IntRange teleporters{0, 1};
  IntRange traps{2, 4};
  IntRange trap_runs{0, 1};
  IntRange spinners{0, 1};
  IntRange dark_areas{0, 1};
  IntRange hazards{1, 3};
  IntRange chests{1, 2};
  IntRange loot{2, 4};
  IntRange gold_piles{2, 4};
  IntRange fountains{0, 1};
  int traders = 25;
  IntRange hints{2, 3};
  int props = 30;

  /// If not empty, the district of every depth of that district's theme.
  std::string district;

  bool operator==(const Preset&) const = default;
};

/// Describes one setting of a preset. The reader, the writer and the workbench's sliders all use these.
struct PresetSetting {
  std::string_view name;
  IntRange limits;
  std::variant<int Preset::*, IntRange Preset::*> value;
  std::string_view meaning;
};

std::span<const PresetSetting> settings();
/// A setting that is one number is returned as a range with equal ends.
IntRange value_of(const Preset& preset, const PresetSetting& setting);

/// Whether `check_preset` passes it.
bool is_consistent(const Preset& preset);

/// Refuses out-of-range values and contradictory settings, naming the setting. `known` are valid presets from
/// which this one may have been copied.
Result<> check_preset(const Preset& preset, std::span<const Preset> known = {});

JsonValue preset_json(const Preset& preset);
/// A setting that is left out keeps its default.
Preset read_preset(JsonNode root);
/// The preset is named after its file.
Result<Preset> load_preset(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
