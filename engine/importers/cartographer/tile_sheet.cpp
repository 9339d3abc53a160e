#include "engine/importers/cartographer/tile_sheet.h"

#include "engine/core/text.h"
#include "engine/importers/prose.h"

namespace delvewick::importers {
namespace {

constexpr int largest_code = 65535;
/// One code for all custom terrain pictures.
constexpr int custom_terrain = largest_code + 1;

bool read_flag(JsonNode value) {
  const auto word = catching([&] { return value.as_bool(); });
  return word ? *word : value.as_int(0, largest_code) != 0;
}

std::string describe_tile_field(const std::string& field) {
  constexpr auto colours = names("tc", "mc", "rc", "bc", "ic", "ibc");
  if (std::ranges::find(colours, field) != colours.end()) return "colours";
  if (field == "mcc" || field == "mcm") return "custom markers";
  if (field == "ibe") return "edges inside a tile";
  if (field == "c") return "ceilings";
  if (field == "el") return "elevations";
  return fmt::format("the field '{}' of tiles", field);
}

SheetTile read_tile(JsonNode entry, Cell cell, ParsedMap& parsed) {
  SheetTile tile;
  if (entry.is_null()) return tile;
  for (const auto& [name, value] : entry.entries()) {
    const std::string field = plain_name(name);
    if (value.is_null()) continue;
    if (field == "t") {
      tile.terrain = std::max(tile.terrain, value.as_int(0, largest_code));
    } else if (field == "tcc" || field == "tcm") {
      // Custom terrains are list indexes, so 0 is a valid one.
      tile.terrain = custom_terrain;
    } else if (field == "m") {
      tile.marker = value.as_int(0, largest_code);
    } else if (field == "r") {
      tile.east = value.as_int(0, largest_code);
    } else if (field == "b") {
      tile.south = value.as_int(0, largest_code);
    } else if (field == "s") {
      tile.solid = read_flag(value);
    } else if (field == "d") {
      tile.dark = read_flag(value);
    } else {
      parsed.report_loss(describe_tile_field(field), cell);
    }
  }
  return tile;
}

/// Whether a clause such as "the maze wraps" is about the map, and not about something in it.
bool is_about_wrapping(const WordList& clause) {
  constexpr auto vocabulary =
      names("wrap", "wraps", "wrapping", "wraparound", "around", "round", "the", "this", "it", "whole", "is",
            "a", "map", "maze", "level", "floor", "dungeon", "edge", "edges", "border", "borders", "side",
            "sides", "at", "on", "its", "all", "both", "ways", "from", "to", "and", "north", "east", "south",
            "west", "horizontally", "vertically");
  return clause.has_any({"wrap", "wraps", "wraparound", "wrapping"}) &&
         std::ranges::all_of(clause.all(), [&](const std::string& word) {
           return std::ranges::count(vocabulary, word) > 0 || parse_number(word);
         });
}

/// "#wrap", "Wraps around" or "the maze wraps", but not "it does not wrap" nor "a vine wraps the door".
bool says_it_wraps(std::string_view note) {
  const bool is_one_word = WordList{note}.all().size() == 1;
  for (std::size_t start = 0; start < note.size();) {
    const std::size_t end = std::min(note.find_first_of("\n,.:;()", start), note.size());
    const std::string_view text = trimmed(note.substr(start, end - start));
    const WordList clause{text};
    if (is_about_wrapping(clause) && (is_one_word || clause.all().size() > 1 || text.starts_with('#')))
      return true;
    start = end + 1;
  }
  return false;
}

void read_notes(JsonNode floor, TileSheet& sheet, ParsedMap& parsed) {
  for (const JsonNode note : floor.items_of("notes")) {
    const std::string text = note.text_or("__data", "");
    sheet.noted_as_wrapping |= says_it_wraps(text);
    if (!note.find("x") && !note.find("y")) {
      parsed.report_loss("the text of notes");
      continue;
    }
    const Cell place = read_position(note);
    std::string& joined = sheet.notes[sheet.cell_at(place.x, place.y)];
    joined.append(joined.empty() ? "" : "\n").append(text);
  }
}

}  // namespace

SheetTile TileSheet::at(Cell cell) const {
  const auto found = tiles.find(cell);
  return found == tiles.end() ? SheetTile{} : found->second;
}

int TileSheet::edge(EdgeId id) const {
  const bool own = id.side == Direction::east || id.side == Direction::south;
  const SheetTile owner = at(own ? id.cell : id.cell + id.side);
  return runs_east_west(id.side) ? owner.east : owner.south;
}

std::vector<EdgeId> TileSheet::drawn_edges() const {
  std::vector<EdgeId> edges;
  for (const auto& [cell, tile] : tiles) {
    if (tile.east != 0) edges.push_back({cell, Direction::east});
    if (tile.south != 0) edges.push_back({cell, Direction::south});
  }
  return edges;
}

std::string_view TileSheet::note_at(Cell cell) const {
  const auto found = notes.find(cell);
  return found == notes.end() ? std::string_view{} : std::string_view{found->second};
}

TileSheet read_sheet(JsonNode region, JsonNode floor, ParsedMap& parsed) {
  const auto setup = region.find("setup");
  const auto origin = setup ? setup->find("origin") : std::nullopt;
  if (!origin) parsed.remarks.emplace_back("the map gives no origin; y is taken to grow south");
  TileSheet sheet{.index = read_coordinate(floor["index"]),
                  .y_grows_north = origin && origin->as_choice(names("tl", "bl")) == 1};
  Area drawn;
  const JsonNode tiles = floor["tiles"];
  const int west = read_coordinate(tiles["bounds"]["x0"]);
  for (const JsonNode row : tiles.items_of("rows")) {
    const int y = read_coordinate(row["y"]);
    int x = west + row.int_or("start", 0, -farthest_coordinate, farthest_coordinate);
    for (const JsonNode entry : row.items_of("tdata")) {
      const Cell cell = sheet.cell_at(x++, y);
      const SheetTile tile = read_tile(entry, cell, parsed);
      if (tile == SheetTile{}) continue;
      if (!sheet.tiles.emplace(cell, tile).second) entry.fail("another row already has this tile");
      drawn = covering(drawn, area_of(cell));
      // The outermost rows and columns may be padding or rock.
      if (std::max(drawn.width, drawn.height) > largest_maze_side + 2) require_fit(floor, drawn);
    }
  }
  read_notes(floor, sheet, parsed);
  parsed.report_unread_fields(floor, "the floor", names("index", "tiles", "notes"));
  return sheet;
}

}  // namespace delvewick::importers
