#include "engine/dungeon/occupant_json.h"

namespace delvewick {
namespace {

constexpr int highest_monster_level = 10'000;
constexpr int largest_pile = 100'000'000;

}  // namespace

JsonValue monster_entry(const MonsterGroup& group) {
  return entry_at(group.cell)
      .set("type", group.type)
      .set("level", group.level)
      .set("rarity", group.rarity)
      .set_if(group.boss, "boss", true)
      .set("activity", group.activity)
      .set("facing", group.facing);
}

MonsterGroup read_monster_group(JsonNode entry, const Maze& maze) {
  MonsterGroup group;
  group.cell = read_floor_cell(entry, maze);
  group.type = entry["type"].as_name();
  group.level = entry.int_or("level", group.level, 1, highest_monster_level);
  group.rarity = entry.find_as<Rarity>("rarity").value_or(group.rarity);
  group.boss = entry.bool_or("boss", group.boss);
  group.activity = entry.find_as<Activity>("activity").value_or(group.activity);
  group.facing = entry.find_as<Direction>("facing").value_or(group.facing);
  return group;
}

JsonValue item_entry(const FloorItem& item) {
  return entry_at(item.cell).set("type", item.type).set_if(item.count != 1, "count", item.count);
}

FloorItem read_floor_item(JsonNode entry, const Maze& maze) {
  FloorItem item;
  item.cell = read_floor_cell(entry, maze);
  item.type = entry["type"].as_name();
  item.count = entry.int_or("count", item.count, 1, largest_pile);
  return item;
}

}  // namespace delvewick
