#include <algorithm>

#include "engine/importers/sketch.h"

namespace delvewick::importers {
namespace {

/// The meaning of each bit of a cell: the file's own `cell_bit`, or else the usual values.
struct CellBits {
  std::int64_t room = 0x2;
  std::int64_t corridor = 0x4;
  std::int64_t arch = 0x10000;
  std::int64_t door = 0x20000;
  std::int64_t locked = 0x40000;
  std::int64_t trapped = 0x80000;
  std::int64_t secret = 0x100000;
  std::int64_t portcullis = 0x200000;
  std::int64_t stair_down = 0x400000;
  std::int64_t stair_up = 0x800000;
};

std::int64_t read_mask(JsonNode mask) { return mask.as_int64(0, 0xffffffff); }

CellBits read_cell_bits(JsonNode root) {
  CellBits bits;
  const auto table = root.find("cell_bit");
  if (!table) return bits;
  for (const auto& [name, bit] : {std::pair{"room", &bits.room},
                                  {"corridor", &bits.corridor},
                                  {"arch", &bits.arch},
                                  {"door", &bits.door},
                                  {"locked", &bits.locked},
                                  {"trapped", &bits.trapped},
                                  {"secret", &bits.secret},
                                  {"portcullis", &bits.portcullis},
                                  {"stair_down", &bits.stair_down},
                                  {"stair_up", &bits.stair_up}}) {
    if (const auto given = table->find(name)) *bit = read_mask(*given);
  }
  return bits;
}

std::optional<Edge> door_in_mask(std::int64_t mask, const CellBits& bits) {
  if ((mask & bits.secret) != 0) return door_that_is(Secret{});
  if ((mask & bits.locked) != 0) return locked_door();
  if ((mask & bits.portcullis) != 0) return lowered_gate();
  if ((mask & (bits.door | bits.trapped)) != 0) return door_that_is(Closed{});
  if ((mask & bits.arch) != 0) return door_that_is(Archway{});
  return std::nullopt;
}

void read_donjon_rooms(JsonNode root, Sketch& sketch) {
  // The bleed pads `cells` but shifts nothing else.
  const auto settings = root.find("settings");
  const int bleed = settings && !settings->text_or("bleed", "").empty()
                        ? settings->int_or("bleed", 0, 0, largest_maze_side)
                        : 0;
  for (const JsonNode room : root.items_of("rooms")) {
    if (room.is_null()) continue;
    const int west = room["west"].as_int(0, farthest_coordinate);
    const int north = room["north"].as_int(0, farthest_coordinate);
    sketch.rooms.push_back({west + bleed, north + bleed,
                            room["east"].as_int(west, farthest_coordinate) - west + 1,
                            room["south"].as_int(north, farthest_coordinate) - north + 1});
    if (room.find("contents")) sketch.lose("descriptions of rooms, with their monsters and treasure");
  }
}

}  // namespace

Sketch read_donjon(JsonNode root) {
  const CellBits bits = read_cell_bits(root);
  Sketch sketch;
  std::map<Cell, std::int64_t> masks;
  int y = 0;
  for (const JsonNode row : root["cells"].items()) {
    int x = 0;
    for (const JsonNode entry : row.items()) {
      const Cell cell{x++, y};
      const std::int64_t mask = read_mask(entry);
      if ((mask & (bits.room | bits.corridor)) == 0) continue;
      masks[cell] = mask;
      sketch.floor.insert(cell);
      if (std::ssize(masks) > largest_maze_side * largest_maze_side)
        require_fit(root, bounds_of(sketch.floor));
    }
    ++y;
  }
  for (const auto& entry : masks) {
    const Cell cell = entry.first;
    const std::int64_t mask = entry.second;
    if (const auto door = door_in_mask(mask, bits)) {
      // A door belongs in its room's wall.
      auto sides = directions;
      std::ranges::stable_partition(sides, [&](Direction side) {
        const auto beyond = masks.find(cell + side);
        return beyond != masks.end() && (beyond->second & bits.room) != 0;
      });
      sketch.hang_door(cell, sides, *door);
    }
    if ((mask & bits.trapped) != 0) sketch.features.push_back({cell, Trap{TrapType::dart, {}}});
    if ((mask & bits.stair_down) != 0) sketch.features.push_back({cell, StairsDown{}});
    if ((mask & bits.stair_up) != 0) sketch.features.push_back({cell, StairsUp{}});
  }
  read_donjon_rooms(root, sketch);
  if (const auto found = root.find("corridor_features"); found && found->is_object()) {
    sketch.lose("corridor features", found->entries().size());
  }
  sketch.lose("exits at the border, now dead ends", root.items_of("egress").size());
  return sketch;
}

}  // namespace delvewick::importers
