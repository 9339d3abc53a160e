#include <algorithm>

#include "engine/importers/donjon_contents.h"
#include "engine/importers/prose.h"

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

/// Details from a room's door list. The cell's bits give only one property of a door.
struct DoorDetails {
  bool locked = false;
  bool breakable = false;
  bool stuck = false;
  std::optional<std::string> trap;
};

class DonjonReader {
 public:
  explicit DonjonReader(JsonNode root) : root_{root}, bits_{read_cell_bits(root)} {
    const auto settings = root.find("settings");
    if (!settings) return;
    if (!settings->text_or("bleed", "").empty()) {
      const int bleed = settings->int_or("bleed", 0, 0, largest_maze_side);
      bleed_ = {bleed, bleed};
    }
    if (settings->find("name")) parsed_.report_loss("the dungeon's name");
  }

  ParsedMap read() {
    read_cells();
    for (const JsonNode room : root_.items_of("rooms")) {
      if (!room.is_null()) read_room(room);
    }
    for (const JsonNode stairs : root_.items_of("stairs")) read_stairs(stairs);
    for (const auto& [cell, mask] : masks_) {
      add_door(cell, mask);
      if ((mask & bits_.stair_down) != 0) parsed_.features.push_back({cell, StairsDown{}});
      if ((mask & bits_.stair_up) != 0)
        parsed_.ways_in.push_back({{cell, StairsUp{}}, StartPriority::stairs});
    }
    for (const JsonNode egress : root_.items_of("egress")) read_egress(egress);
    if (const auto features = root_.find("corridor_features"); features && features->is_object())
      read_corridor_features(*features, parsed_);
    parsed_.report_unread_fields(
        root_, "the map",
        names("cell_bit", "cells", "corridor_features", "egress", "rooms", "settings", "stairs"));
    return std::move(parsed_);
  }

 private:
  /// donjon's bleed (its margin) is included in `cells`, but not in the coordinates of the lists.
  Cell listed_cell(JsonNode entry) const { return read_row_and_column(entry) + bleed_; }

  void read_cells() {
    const std::int64_t fittings = bits_.arch | bits_.door | bits_.locked | bits_.trapped | bits_.secret |
                                  bits_.portcullis | bits_.stair_down | bits_.stair_up;
    Area bounds;
    int y = 0;
    for (const JsonNode row : root_["cells"].items()) {
      int x = 0;
      for (const JsonNode entry : row.items()) {
        const Cell cell{x++, y};
        const std::int64_t mask = read_mask(entry);
        if ((mask & (bits_.room | bits_.corridor | fittings)) == 0) continue;
        bounds = covering(bounds, area_of(cell));
        require_fit(root_, bounds);
        if ((mask & (bits_.room | bits_.corridor)) == 0) {
          parsed_.report_loss("doors and stairs off the floor", cell);
          continue;
        }
        masks_[cell] = mask;
        parsed_.floor.insert(cell);
      }
      ++y;
    }
  }

  void read_room(JsonNode room) {
    const int west = room["west"].as_int(0, farthest_coordinate);
    const int north = room["north"].as_int(0, farthest_coordinate);
    const Area area{west + bleed_.x, north + bleed_.y,
                    room["east"].as_int(west, farthest_coordinate) - west + 1,
                    room["south"].as_int(north, farthest_coordinate) - north + 1};
    parsed_.rooms.push_back(area);
    if (const auto contents = room.find("contents")) read_room_contents(*contents, area, parsed_);
    if (const auto doors = room.find("doors"); doors && doors->is_object()) {
      for (const auto& [wall, list] : doors->entries()) {
        for (const JsonNode door : list.items()) read_door_details(door);
      }
    }
    // The cells already have the room's shape and size.
    parsed_.report_unread_fields(room, "rooms",
                                 names("west", "north", "east", "south", "contents", "doors", "id", "row",
                                       "col", "width", "height", "area", "size", "shape", "polygon"));
  }

  void read_door_details(JsonNode door) {
    const WordList words{door.text_or("desc", "")};
    DoorDetails& details = doors_[listed_cell(door)];
    details.locked |= words.has("locked");
    details.breakable |= words.has("break");
    details.stuck |= words.has("stuck");
    if (const auto trap = door.find("trap")) details.trap = trap->as_text();
  }

  void read_stairs(JsonNode stairs) {
    const Cell cell = listed_cell(stairs);
    const auto mask = masks_.find(cell);
    if (mask == masks_.end()) {
      parsed_.report_loss("doors and stairs off the floor", cell);
    } else if ((mask->second & (bits_.stair_up | bits_.stair_down)) == 0) {
      const bool up = stairs["key"].as_choice(names("down", "up")) == 1;
      mask->second |= up ? bits_.stair_up : bits_.stair_down;
    }
  }

  /// The listed cell is inside the dungeon. Its passage runs on from there, through the bleed.
  void read_egress(JsonNode egress) {
    Cell cell = listed_cell(egress);
    if (const auto way = egress.find_as<Direction>("dir")) {
      while (parsed_.floor.contains(cell + *way)) cell = cell + *way;
    }
    parsed_.ways_in.push_back({{cell, Entrance{}}, StartPriority::side_entrance});
  }

  std::optional<Edge> door_in(std::int64_t mask, const DoorDetails& details) const {
    if ((mask & bits_.secret) != 0) return door_that_is(Secret{});
    if ((mask & bits_.portcullis) != 0) return lowered_gate();
    if (details.locked) return locked_door(common_key, details.breakable);
    if ((mask & (bits_.door | bits_.trapped)) != 0) return door_that_is(Closed{});
    if ((mask & bits_.arch) != 0) return door_that_is(Archway{});
    return std::nullopt;
  }

  void add_door(Cell cell, std::int64_t mask) {
    const auto listed = doors_.find(cell);
    DoorDetails details = listed == doors_.end() ? DoorDetails{} : listed->second;
    details.locked |= (mask & bits_.locked) != 0;
    const auto door = door_in(mask, details);
    if (!door) return;
    // A door belongs in its room's wall.
    auto sides = directions;
    std::ranges::stable_partition(sides, [&](Direction side) {
      const auto beyond = masks_.find(cell + side);
      return beyond != masks_.end() && (beyond->second & bits_.room) != 0;
    });
    parsed_.place_door(cell, sides, *door);
    if (details.locked && !door_in_state<Locked>(*door))
      parsed_.report_loss("locks on secret doors and gates", cell);
    if (details.stuck) parsed_.report_loss("that doors are stuck", cell);
    if (details.trap || (mask & bits_.trapped) != 0)
      add_donjon_trap(cell, details.trap.value_or(""), parsed_);
  }

  JsonNode root_;
  CellBits bits_;
  Cell bleed_;
  std::map<Cell, std::int64_t> masks_;
  std::map<Cell, DoorDetails> doors_;
  ParsedMap parsed_;
};

}  // namespace

ParsedMap read_donjon(JsonNode root) { return DonjonReader{root}.read(); }

}  // namespace delvewick::importers
