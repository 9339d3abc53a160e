#include "engine/level_file/occupant_json.h"

#include <algorithm>

#include "engine/core/paths.h"

namespace delvewick {
namespace {

constexpr int highest_monster_level = 10'000;
constexpr int largest_pile = 100'000'000;
constexpr int most_members = 99;
constexpr int longest_count = 1'000'000;

JsonValue members_entry(const GroupMembers& members) {
  // Clamp the values: a mod's dice can roll any number, and the file must be readable again.
  return JsonValue::object()
      .set("type", members.type)
      .set("count", std::clamp(members.count, 1, most_members));
}

JsonValue with_goods(JsonValue entry, const FloorItem& item) {
  entry.set("type", item.type).set_if(item.count != 1, "count", item.count);
  if (item.details) entry.set("details", details_entry(*item.details));
  return entry;
}

JsonValue loot_entry(const FloorItem& item) { return with_goods(JsonValue::object(), item); }

FloorItem read_goods(JsonNode entry) {
  FloorItem item;
  item.type = read_plain_name(entry["type"]);
  item.count = entry.int_or("count", item.count, 1, largest_pile);
  if (const auto details = entry.find("details")) item.details = read_item_details(*details);
  return item;
}

JsonValue den_entry(const Den& den) {
  JsonValue entry = entry_at({den.area.x, den.area.y});
  entry.set("width", den.area.width).set("height", den.area.height).set("post", entry_at(den.post));
  if (den.mark) entry.set("mark", entry_at(*den.mark));
  return entry.set_if(den.wait != 0, "wait", den.wait)
      .set_if(den.met, "met", true)
      .set_if(den.snared, "snared", true)
      .set_if(den.wounded, "wounded", true);
}

Den read_den(JsonNode entry, const Maze& maze, Cell stalker) {
  Den den;
  den.area.x = entry["x"].as_int(0, maze.width() - 1);
  den.area.y = entry["y"].as_int(0, maze.height() - 1);
  den.area.width = entry["width"].as_int(1, maze.width() - den.area.x);
  den.area.height = entry["height"].as_int(1, maze.height() - den.area.y);
  if (!den.area.contains(stalker)) entry.fail("the monster stands outside its den");
  const auto cell_within = [&](JsonNode place) {
    const Cell cell = read_floor_cell(place, maze);
    if (!den.area.contains(cell)) place.fail("this cell is outside the den");
    return cell;
  };
  den.post = entry.find("post") ? cell_within(entry["post"]) : stalker;
  if (const auto mark = entry.find("mark")) den.mark = cell_within(*mark);
  den.wait = entry.int_or("wait", 0, 0, longest_count);
  den.met = entry.bool_or("met", false);
  den.snared = entry.bool_or("snared", false);
  den.wounded = entry.bool_or("wounded", false);
  return den;
}

}  // namespace

JsonValue monster_entry(const MonsterGroup& group) {
  JsonValue entry = entry_at(group.cell);
  entry.set("type", group.type)
      .set("level", group.level)
      .set("rarity", group.rarity)
      .set_if(group.boss, "boss", true)
      .set("activity", group.activity)
      .set("facing", group.facing)
      .set_if(!group.members.empty(), "members", JsonValue::list(group.members, members_entry))
      .set_if(group.alert_turns != 0, "alert_turns", group.alert_turns)
      .set_if(group.dazed_turns != 0, "dazed_turns", group.dazed_turns)
      .set_if(!group.loot.empty(), "loot", JsonValue::list(group.loot, loot_entry));
  if (group.den) entry.set("den", den_entry(*group.den));
  return entry;
}

MonsterGroup read_monster_group(JsonNode entry, const Maze& maze) {
  MonsterGroup group;
  group.cell = read_floor_cell(entry, maze);
  group.type = read_plain_name(entry["type"]);
  group.level = entry.int_or("level", group.level, 1, highest_monster_level);
  group.rarity = entry.find_as<Rarity>("rarity").value_or(group.rarity);
  group.boss = entry.bool_or("boss", group.boss);
  group.activity = entry.find_as<Activity>("activity").value_or(group.activity);
  group.facing = entry.find_as<Direction>("facing").value_or(group.facing);
  for (const JsonNode members : entry.items_of("members")) {
    group.members.push_back({read_plain_name(members["type"]), members.int_or("count", 1, 1, most_members)});
  }
  group.alert_turns = entry.int_or("alert_turns", 0, 0, longest_count);
  group.dazed_turns = entry.int_or("dazed_turns", 0, 0, longest_count);
  for (const JsonNode item : entry.items_of("loot")) group.loot.push_back(read_goods(item));
  if (const auto den = entry.find("den")) group.den = read_den(*den, maze, group.cell);
  return group;
}

JsonValue item_entry(const FloorItem& item) { return with_goods(entry_at(item.cell), item); }

FloorItem read_floor_item(JsonNode entry, const Maze& maze) {
  const Cell cell = read_floor_cell(entry, maze);
  FloorItem item = read_goods(entry);
  item.cell = cell;
  return item;
}

JsonValue details_entry(const ItemDetails& details) {
  return JsonValue::object()
      .set_if(details.enchantment != 0, "enchantment", details.enchantment)
      .set_if(details.cursed, "cursed", true)
      .set_if(!details.identified, "identified", false)
      .set_if(details.charges != 0, "charges", details.charges)
      .set_if(!details.affix.empty(), "affix", details.affix);
}

ItemDetails read_item_details(JsonNode entry) {
  return {.enchantment = entry.int_or("enchantment", 0, -99, 99),
          .cursed = entry.bool_or("cursed", false),
          .identified = entry.bool_or("identified", true),
          .charges = entry.int_or("charges", 0, 0, longest_count),
          .affix = entry.name_or("affix", "")};
}

}  // namespace delvewick
