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
struct Span {
  int low = 0;
  int high = 0;

  constexpr bool contains(int value) const { return low <= value && value <= high; }
  bool operator==(const Span&) const = default;
};

/// A style of level. `settings()` says what each value means.
struct Preset {
  std::string name;

  int width = 28;
  int height = 28;
  int margin = 1;
  Span floor_share{40, 45};

  Span rooms{6, 9};
  int room_share = 68;
  Span large_rooms{1, 3};
  Span large_width{7, 10};
  Span large_height{6, 10};
  Span medium_width{5, 7};
  Span medium_height{4, 7};
  Span small_width{3, 5};
  Span small_height{3, 4};
  int abutting = 0;
  int erosion = 0;
  int bevels = 0;
  int pillars = 0;
  Span vaults{0, 1};

  int extra_links = 30;
  int winding = 50;
  int straightness = 50;
  Span loops{3, 4};

  Span mazes{0, 0};
  Span maze_side{4, 6};
  int partitions = 0;
  Span closets{1, 3};

  int archways = 20;
  Span locks{1, 2};
  int gates = 40;
  Span secret_doors{1, 3};
  Span one_ways{1, 2};
  int central_stairs = 0;

  Span teleporters{0, 1};
  Span traps{2, 4};
  Span trap_runs{0, 1};
  Span spinners{0, 1};
  Span dark_areas{0, 1};
  Span hazards{1, 3};
  Span chests{1, 2};
  Span loot{2, 4};
  Span gold_piles{2, 4};
  Span fountains{0, 1};
  int traders = 25;
  Span hints{2, 3};
  int props = 30;

  bool operator==(const Preset&) const = default;
};

/// One value of a preset. The reader, the writer and the designer's sliders all go by these.
struct Setting {
  std::string_view name;
  Span limits;
  std::variant<int Preset::*, Span Preset::*> value;
  std::string_view meaning;
};

std::span<const Setting> settings();
/// A single number is a span of one.
Span value_of(const Preset& preset, const Setting& setting);

/// Whether `check_preset` passes it.
bool is_consistent(const Preset& preset);

/// Refuses values out of their limits, and settings that contradict each other, by name. `known` are sound
/// presets from which this one may have been copied.
Result<> check_preset(const Preset& preset, std::span<const Preset> known = {});

JsonValue preset_json(const Preset& preset);
/// A setting that is left out keeps its default.
Preset read_preset(JsonNode root);
/// The preset is named after its file.
Result<Preset> load_preset(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
