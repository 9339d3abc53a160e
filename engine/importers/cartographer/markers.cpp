#include "engine/importers/cartographer/markers.h"

#include "engine/core/text.h"
#include "engine/importers/cartographer/edges.h"
#include "engine/importers/cartographer/teleports.h"
#include "engine/importers/prose.h"

namespace delvewick::importers {
namespace {

bool is_unlabelled_stairs(Marker marker) {
  return marker >= Marker::stairs_north && marker <= Marker::stairs_west;
}

bool leads_both_ways(Marker marker) { return marker == Marker::two_way_ladder || marker == Marker::lift; }

bool can_have_inscription(Marker marker) {
  return marker == Marker::message || marker == Marker::signpost || marker == Marker::scroll;
}

std::optional<FeatureKind> feature_for(Marker marker) {
  using enum Marker;
  switch (marker) {
    case stairs_up:
    case ladder_up:
      return StairsUp{};
    case stairs_down:
    case ladder_down:
    case exit:
    case two_way_ladder:
    case lift:
      return StairsDown{};
    case entrance:
      return Entrance{};
    case open_pit:
    case covered_pit:
    case trapped_pit:
      return Trap{TrapType::pit, {}};
    case rotating_room:
    case spinner:
      return Spinner{};
    case open_chest:
      return Chest{.opened = true};
    case closed_chest:
    case locked_chest:
      return Chest{};
    case trapped_chest:
      return Chest{.trapped = true};
    case key:
      return Key{{std::string{common_key}}};
    case lever:
    case pressure_plate:
      return Switch{{std::string{common_switch}}};
    case fountain:
    case well:
    case spring:
      return Fountain{};
    case shop:
      return Trader{};
    default:
      return std::nullopt;
  }
}

std::string_view prop_for(Marker marker) {
  if (marker == Marker::skull || marker == Marker::bones) return "bones";
  if (marker == Marker::statue) return "statue";
  return marker == Marker::sack ? "sack" : "";
}

std::string describe_marker(Marker marker) {
  if (marker == Marker::character) return "characters";
  if (marker == Marker::monster) return "monsters, whose kind the format does not give";
  if (can_have_inscription(marker)) return "messages without a note to give their words";
  return fmt::format("markers of code {}", static_cast<int>(marker));
}

void add_marked_feature(Cell cell, Marker marker, const FeatureKind& kind, ParsedMap& parsed) {
  if (is<Entrance, StairsUp>(kind)) {
    parsed.ways_in.push_back(
        {{cell, kind}, is<Entrance>(kind) ? StartPriority::entrance : StartPriority::stairs});
    return;
  }
  parsed.features.push_back({cell, kind});
  if (leads_both_ways(marker)) parsed.ways_in.push_back({{cell, StairsUp{}}, StartPriority::side_entrance});
  if (marker == Marker::lift) parsed.report_assumption("a lift is stairs up and down", cell);
  if (marker == Marker::locked_chest) parsed.report_loss("locks on chests", cell);
  if (is<Chest>(kind) && marker != Marker::open_chest)
    parsed.report_assumption("chests are empty, since the format gives no contents", cell);
}

void add_marker(Cell cell, Marker marker, const TileSheet& sheet, ParsedMap& parsed) {
  if (const auto kind = feature_for(marker)) {
    add_marked_feature(cell, marker, *kind, parsed);
  } else if (const std::string_view prop = prop_for(marker); !prop.empty()) {
    parsed.props.push_back({cell, std::string{prop}, std::nullopt});
  } else if (!can_have_inscription(marker) || sheet.note_at(cell).empty()) {
    parsed.report_loss(describe_marker(marker), cell);
  }
}

/// A line such as "#START N", "Start" or "Start tile, safe".
bool says_start_here(std::string_view note) {
  const std::string lines = '\n' + plain_name(note) + '\n';
  for (const char* command : {"\n#start ", "\n#start\n", "\n#start\r"}) {
    if (lines.find(command) != std::string::npos) return true;
  }
  const WordList words{note.substr(0, note.find_first_of("\n,.:;("))};
  const auto& all = words.all();
  if (all.empty() || all.size() > 2 || !words.has_any({"start", "starting"})) return false;
  // A line such as "Start: the boss fight begins" does not mark the party's start.
  if (all.size() == 1) return WordList{note.substr(0, note.find('\n'))}.all().size() == 1;
  return words.has_any({"here", "tile", "cell", "square", "point", "position", "room", "party", "player"});
}

void add_note(Cell cell, std::string_view note, const TileSheet& sheet, ParsedMap& parsed) {
  if (says_start_here(note)) parsed.ways_in.push_back({{cell, Entrance{}}, StartPriority::stated});
  const auto side = message_side(sheet, cell);
  // A note may hold the author's own remarks and "#" commands besides the words on the wall.
  std::string_view words = trimmed(first_quotation(note));
  if (words.empty() && !trimmed(note).starts_with('#')) words = trimmed(note);
  if (words.empty() || (!side && !can_have_inscription(marker_on(sheet.at(cell))))) {
    parsed.report_loss("the text of notes", cell);
    return;
  }
  parsed.features.push_back(
      {cell, Inscription{.side = side.value_or(Direction::north), .text = std::string{words}}});
  if (words.size() + 2 < trimmed(note).size())
    parsed.report_loss("the text of notes, around their quoted words", cell);
}

/// These markers say which way the stairs face, not where they lead.
void add_unlabelled_stairs(const std::vector<Cell>& cells, ParsedMap& parsed) {
  for (const Cell cell : cells) {
    if (parsed.ways_in.empty() && parsed.floor.contains(cell)) {
      parsed.ways_in.push_back({{cell, StairsUp{}}, StartPriority::stairs});
      parsed.report_assumption("stairs that are not marked up or down lead up", cell);
    } else {
      parsed.features.push_back({cell, StairsDown{}});
      parsed.report_assumption("stairs that are not marked up or down lead down", cell);
    }
  }
}

void add_terrain(const TileSheet& sheet, ParsedMap& parsed) {
  constexpr int water_terrain = 33;
  std::vector<Cell> lava;
  std::size_t others = 0;
  for (const Cell cell : parsed.floor) {
    const int terrain = sheet.at(cell).terrain;
    if (terrain == lava_terrain) {
      lava.push_back(cell);
    } else if (terrain == water_terrain) {
      parsed.report_loss("cells of water", cell);
    } else if (terrain != 0) {
      ++others;
    }
  }
  // If most of the floor is lava, the author was only using it as paint.
  if (lava.size() * 2 > parsed.floor.size()) others += std::exchange(lava, {}).size();
  parsed.report_loss("the look of painted floor", others);
  if (lava.empty()) return;
  for (const Cell cell : lava) parsed.features.push_back({cell, Hazard{}});
  parsed.has_lava = true;
}

}  // namespace

bool stands_on_floor(Marker marker) { return feature_for(marker) || is_unlabelled_stairs(marker); }

void add_markers(const TileSheet& sheet, ParsedMap& parsed) {
  std::vector<Cell> unlabelled_stairs;
  for (const auto& [cell, tile] : sheet.tiles) {
    if (tile.dark) parsed.features.push_back({cell, Darkness{}});
    const Marker marker = marker_on(tile);
    if (is_unlabelled_stairs(marker)) {
      unlabelled_stairs.push_back(cell);
    } else if (marker != Marker::none && !is_teleport(marker)) {
      add_marker(cell, marker, sheet, parsed);
    }
  }
  for (const auto& [cell, note] : sheet.notes) add_note(cell, note, sheet, parsed);
  add_unlabelled_stairs(unlabelled_stairs, parsed);
  add_teleports(sheet, parsed);
  add_terrain(sheet, parsed);
}

}  // namespace delvewick::importers
