#pragma once

#include "engine/importers/parsed_map.h"

// Reads a donjon dungeon's contents, which it gives as prose in a fixed pattern.
namespace delvewick::importers {

Cell read_row_and_column(JsonNode entry);

/// Adds the trap type that best matches a description such as "Concealed Pit: DC 10 to find".
void add_donjon_trap(Cell cell, std::string_view description, ParsedMap& parsed);

void read_room_contents(JsonNode contents, Area room, ParsedMap& parsed);
void read_corridor_features(JsonNode features, ParsedMap& parsed);

}  // namespace delvewick::importers
