#pragma once

#include "engine/core/json_reader.h"

// Tells the formats apart, by content.
namespace delvewick::importers {

enum class MapFormat : std::uint8_t { grid_cartographer, watabou, donjon, gridmonger };
constexpr auto names_of(MapFormat) {
  return names("Grid Cartographer", "Watabou's One Page Dungeon", "donjon", "Gridmonger");
}

inline constexpr std::string_view unknown_format =
    "Unknown format. The known formats are Grid Cartographer JSON, Watabou's One Page Dungeon JSON, "
    "donjon JSON and Gridmonger's .gmm";

/// Whether the text names a field that marks one of the formats. If it does and cannot be parsed, it is a
/// damaged map; if not, it is some other kind of file.
bool names_a_map_field(std::string_view text);

/// Of a map in JSON. Throws a Failure if it is none of them.
MapFormat format_of(JsonNode root);

}  // namespace delvewick::importers
