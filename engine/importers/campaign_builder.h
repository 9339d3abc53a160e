#pragma once

#include "engine/importers/parsed_map.h"

// Joins the floors of one file.
namespace delvewick::importers {

/// For a format whose floors lie above each other in the order of their numbers, and which says no more: it
/// links each staircase to the nearest one that leads back, on the next floor.
void link_stacked_stairs(std::vector<ParsedMap>& floors);

/// Builds the levels from depth 1 down, with their links, the entrance on the first and the goal on the last.
std::vector<Level> build_campaign(std::vector<ParsedMap> floors, const std::string& source,
                                  const ImportThemes& themes, std::vector<std::string>& report);

}  // namespace delvewick::importers
