#pragma once

#include "engine/dungeon/occupants.h"
#include "engine/level_file/cell_json.h"

// Entries of the level file's `monsters` and `items`.
namespace delvewick {

JsonValue monster_entry(const MonsterGroup& group);
MonsterGroup read_monster_group(JsonNode entry, const Maze& maze);

JsonValue item_entry(const FloorItem& item);
FloorItem read_floor_item(JsonNode entry, const Maze& maze);

JsonValue details_entry(const ItemDetails& details);
ItemDetails read_item_details(JsonNode entry);

}  // namespace delvewick
