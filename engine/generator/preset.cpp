#include "engine/generator/preset.h"

#include "engine/core/text.h"
#include "engine/dungeon/maze.h"
#include "engine/generator/puzzle_sizes.h"
#include "engine/generator/setting_at_fault.h"
#include "engine/puzzles/maker.h"

namespace delvewick::generator {
namespace {

// Version 2 added `set_pieces`, `puzzles` and `shortcut`.
constexpr int preset_version = 2;

constexpr IntRange percent{0, 100};
constexpr IntRange grid_side{8, largest_maze_side};
constexpr IntRange room_side{2, 40};
constexpr IntRange few{0, 40};
constexpr IntRange many{0, 200};

constexpr auto all_settings = std::to_array<PresetSetting>({
    {"width", grid_side, &Preset::width, "cells from west to east"},
    {"height", grid_side, &Preset::height, "cells from north to south"},
    {"margin", {0, 3}, &Preset::margin, "cells of rock kept round the border"},
    {"floor_share", {10, 80}, &Preset::floor_share, "percent of the cells that are floor"},
    {"rooms", {3, 200}, &Preset::rooms, "rooms, vaults included"},
    {"room_share", {20, 120}, &Preset::room_share, "the rooms' bounding boxes, in percent of the floor"},
    {"large_rooms", many, &Preset::large_rooms, "rooms set in corners, at edges and in the centre"},
    {"large_width", room_side, &Preset::large_width, "width of a large room"},
    {"large_height", room_side, &Preset::large_height, "height of a large room"},
    {"medium_width", room_side, &Preset::medium_width, "width of a medium room"},
    {"medium_height", room_side, &Preset::medium_height, "height of a medium room"},
    {"small_width", room_side, &Preset::small_width, "width of a small room"},
    {"small_height", room_side, &Preset::small_height, "height of a small room"},
    {"abutting", percent, &Preset::abutting, "how closely rooms and corridors press together, in thin walls"},
    {"erosion", percent, &Preset::erosion, "how much of a room's outline is worn away"},
    {"bevels", percent, &Preset::bevels, "chance that a room has its corners cut off"},
    {"pillars", percent, &Preset::pillars, "chance that a room has pillars"},
    {"vaults", few, &Preset::vaults, "authored rooms, besides a boss's lair"},
    {"set_pieces", {0, 4}, &Preset::set_pieces, "rooms with something to decide or discover, if they fit"},
    {"puzzles", {0, 4}, &Preset::puzzles, "puzzle rooms, from depth 2; within this range, the depth decides"},
    {"extra_links", percent, &Preset::extra_links, "chance for each room of a link beyond the spanning tree"},
    {"winding", percent, &Preset::winding, "how far corridors stray"},
    {"straightness", percent, &Preset::straightness, "from corridors that wriggle to ones that run straight"},
    {"loops", {1, 200}, &Preset::loops, "side passages rejoin the level until it has this many loops"},
    {"mazes", few, &Preset::mazes, "thin-walled maze sections"},
    {"maze_side", {3, 20}, &Preset::maze_side, "width and height of a maze section"},
    {"partitions", percent, &Preset::partitions, "chance that thin walls divide a room"},
    {"closets", {1, 40}, &Preset::closets, "small dead ends behind doors"},
    {"archways", percent, &Preset::archways, "chance that an ordinary door is an archway"},
    {"locks", {1, 4}, &Preset::locks, "locks on the way to the goal: none on depth 1, and few soon after"},
    {"gates", percent, &Preset::gates, "chance that such a lock wants switches, not a key"},
    {"secret_doors", {1, 40}, &Preset::secret_doors, "secret doors"},
    {"one_ways", few, &Preset::one_ways, "one-way shortcuts, from depth 3"},
    {"central_stairs", percent, &Preset::central_stairs,
     "chance of down stairs central, up stairs at an edge"},
    {"shortcut", percent, &Preset::shortcut, "chance of a shortcut between the stairs, opened from below"},
    {"teleporters", {0, 4}, &Preset::teleporters, "teleporter pairs, from depth 3"},
    {"traps", many, &Preset::traps, "lone traps"},
    {"trap_runs", few, &Preset::trap_runs, "trapped passages that end in treasure"},
    {"spinners", few, &Preset::spinners, "spinners, from depth 3"},
    {"dark_areas", few, &Preset::dark_areas, "patches of darkness, from depth 3"},
    {"hazards", many, &Preset::hazards, "patches of the theme's hazard"},
    {"chests", many, &Preset::chests, "chests in rooms"},
    {"loot", many, &Preset::loot, "items in rooms"},
    {"gold_piles", many, &Preset::gold_piles, "gold piles in rooms"},
    {"fountains", few, &Preset::fountains, "fountains"},
    {"traders", percent, &Preset::traders, "chance of a trader; one depth of each theme always has one"},
    {"hints", few, &Preset::hints, "inscriptions that tell where something is"},
    {"props", percent, &Preset::props, "how thickly rooms are furnished"},
});

IntRange read_span(JsonNode node, IntRange limits) {
  if (!node.is_list()) {
    const int only = node.as_int(limits.low, limits.high);
    return {only, only};
  }
  const auto ends = node.items();
  if (ends.size() != 2) node.fail("expected a number, or [least, most]");
  const int low = ends[0].as_int(limits.low, limits.high);
  return {low, ends[1].as_int(low, limits.high)};
}

/// Settings that contradict each other.
struct Conflict {
  std::string_view setting;
  /// The part of the message that follows the setting's name.
  std::string words;
  /// The message describes the whole preset, so it holds whichever setting is blamed.
  bool is_general = false;
};
using MaybeConflict = std::optional<Conflict>;

struct RoomSizes {
  std::string_view width_name;
  std::string_view height_name;
  IntRange width;
  IntRange height;
};

MaybeConflict room_size_conflict(const Preset& preset, const RoomSizes& sizes) {
  const auto misfit = [](std::string_view name, int least) {
    return Conflict{name, fmt::format("is {} at least, which does not fit the grid", least)};
  };
  if (sizes.width.low > preset.width - 2 * preset.margin) return misfit(sizes.width_name, sizes.width.low);
  if (sizes.height.low > preset.height - 2 * preset.margin)
    return misfit(sizes.height_name, sizes.height.low);
  if (sizes.width.high >= 3 || sizes.height.high >= 3) return std::nullopt;
  return Conflict{sizes.width_name,
                  fmt::format("or '{}' must reach 3: a door is never in a corner", sizes.height_name)};
}

MaybeConflict room_area_conflict(const Preset& preset) {
  if (preset.large_rooms.low > preset.rooms.high) {
    return Conflict{"large_rooms", fmt::format("asks for {}, but 'rooms' allows only {}",
                                               preset.large_rooms.low, preset.rooms.high)};
  }
  const int most_floor = preset.width * preset.height * preset.floor_share.high / 100;
  const int large = preset.large_rooms.low * preset.large_width.low * preset.large_height.low;
  const int others = std::max(0, preset.rooms.low - preset.large_rooms.low);
  const int small = others * preset.small_width.low * preset.small_height.low;
  if ((large + small) * (100 - preset.erosion / 3) / 100 <= most_floor) return std::nullopt;
  const std::string limit = fmt::format("{}% of {}x{} is only {}", preset.floor_share.high, preset.width,
                                        preset.height, most_floor);
  if (large <= small) {
    return Conflict{"rooms",
                    fmt::format("asks for {} rooms that cover {} cells at least, but {}",
                                preset.large_rooms.low + others, large + small, limit),
                    true};
  }
  return Conflict{
      "large_rooms",
      fmt::format("asks for {} rooms that cover {} cells at least{}, but {}", preset.large_rooms.low, large,
                  small > 0 ? fmt::format(", beside {} for the others", small) : "", limit),
      true};
}

MaybeConflict floor_conflict(const Preset& preset) {
  const int inside = (preset.width - 2 * preset.margin) * (preset.height - 2 * preset.margin);
  if (preset.width * preset.height * preset.floor_share.low <= 100 * inside) return std::nullopt;
  return Conflict{"floor_share",
                  fmt::format("is {}% at least, but 'margin' leaves only {} of the {}x{} cells",
                              preset.floor_share.low, inside, preset.width, preset.height)};
}

MaybeConflict puzzle_conflict(const Preset& preset) {
  constexpr int rooms_for_the_stairs = 2;
  const int wanted = preset.puzzles.low;
  if (wanted == 0) return std::nullopt;
  if (wanted + rooms_for_the_stairs > preset.rooms.high) {
    return Conflict{"puzzles", fmt::format("asks for {}, but 'rooms' allows only {}, and the stairs need two",
                                           wanted, preset.rooms.high)};
  }
  if (puzzle_area_for(preset, {})) return std::nullopt;
  return Conflict{"puzzles",
                  fmt::format("needs a room of {0}x{0} to {1}x{1} cells, and no room may have such a size",
                              smallest_puzzle_side, largest_puzzle_side)};
}

MaybeConflict first_conflict(const Preset& preset) {
  if (MaybeConflict conflict = room_area_conflict(preset)) return conflict;
  const std::array<RoomSizes, 3> sizes{
      {{"large_width", "large_height", preset.large_width, preset.large_height},
       {"medium_width", "medium_height", preset.medium_width, preset.medium_height},
       {"small_width", "small_height", preset.small_width, preset.small_height}}};
  // The size of large rooms does not matter if there are none.
  for (const RoomSizes& size : std::span{sizes}.subspan(preset.large_rooms.high == 0 ? 1 : 0)) {
    if (MaybeConflict conflict = room_size_conflict(preset, size)) return conflict;
  }
  if (MaybeConflict conflict = floor_conflict(preset)) return conflict;
  return puzzle_conflict(preset);
}

Result<> check_limits(const Preset& preset) {
  for (const PresetSetting& setting : settings()) {
    const IntRange value = value_of(preset, setting);
    if (value.low > value.high) return failure("'{}' has its least above its most", setting.name);
    if (!setting.limits.contains(value.low) || !setting.limits.contains(value.high)) {
      return failure("'{}' must be from {} to {}", setting.name, setting.limits.low, setting.limits.high);
    }
  }
  return {};
}

}  // namespace

std::span<const PresetSetting> settings() { return all_settings; }

IntRange value_of(const Preset& preset, const PresetSetting& setting) {
  return match(
      setting.value, [&](int Preset::* number) { return IntRange{preset.*number, preset.*number}; },
      [&](IntRange Preset::* span) { return preset.*span; });
}

bool is_consistent(const Preset& preset) { return check_limits(preset) && !first_conflict(preset); }

Result<> check_preset(const Preset& preset, std::span<const Preset> known) {
  if (Result<> limits = check_limits(preset); !limits) return limits;
  const MaybeConflict conflict = first_conflict(preset);
  if (!conflict) return {};
  const std::string named = fmt::format("'{}'", conflict->setting);
  const std::string cause = setting_at_fault(preset, known, conflict->setting, is_consistent).value_or(named);
  if (cause == named) return failure("{} {}", named, conflict->words);
  return failure("{} cannot be met: {} {}", cause, conflict->is_general ? "the preset" : named,
                 conflict->words);
}

JsonValue preset_json(const Preset& preset) {
  JsonValue file = JsonValue::document(preset_format, preset_version);
  for (const PresetSetting& setting : settings()) {
    const IntRange value = value_of(preset, setting);
    if (is<int Preset::*>(setting.value)) {
      file.set(setting.name, value.low);
    } else {
      file.set(setting.name, JsonValue::list().push(value.low).push(value.high));
    }
  }
  file.set_if(!preset.district.empty(), "district", preset.district);
  return file;
}

Preset read_preset(JsonNode root) {
  root.expect_format(preset_format, preset_version);
  Preset preset;
  for (const PresetSetting& setting : settings()) {
    const auto node = root.find(setting.name);
    if (!node) continue;
    match(
        setting.value,
        [&](int Preset::* number) { preset.*number = node->as_int(setting.limits.low, setting.limits.high); },
        [&](IntRange Preset::* span) { preset.*span = read_span(*node, setting.limits); });
  }
  preset.district = root.name_or("district", "");
  return preset;
}

Result<Preset> load_preset(const std::filesystem::path& path, Warnings& warnings) {
  Result<Preset> preset = read_json_file(path, warnings, read_preset);
  if (preset) preset->name = plain_name(utf8_of(path.stem()));
  return preset;
}

}  // namespace delvewick::generator
