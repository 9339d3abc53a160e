#pragma once

#include "engine/importers/parsed_map.h"

namespace delvewick::importers {

/// The part of the source that its level covers.
Area level_bounds(const ParsedMap& parsed);

/// Crops the parsed map and builds its level, with the party's arrival settled. `report` gets the parsed
/// map's remarks, assumptions and losses, in the level's coordinates.
Level build_level(ParsedMap parsed, const std::string& source, const ImportThemes& themes,
                  std::vector<std::string>& report);

}  // namespace delvewick::importers
