#include "engine/importers/donjon_contents.h"

#include "engine/core/text.h"
#include "engine/importers/prose.h"

namespace delvewick::importers {
namespace {

/// A field that holds one line of text or a list of them, without the "--" between its parts.
std::vector<std::string> lines_in(JsonNode detail, std::string_view field) {
  const auto value = detail.find(field);
  if (!value) return {};
  std::vector<std::string> lines;
  for (const JsonNode line : value->is_list() ? value->items() : std::vector{*value}) {
    if (!line.is_null() && trimmed(line.as_text()) != "--") lines.push_back(line.as_text());
  }
  return lines;
}

/// The gold pieces in "2000 cp, 80 gp, hematite (10 gp)". Those in brackets are prices.
int gold_pieces_in(std::string_view hoard) {
  constexpr double most_gold = 1'000'000;
  while (!hoard.empty()) {
    const std::size_t length = std::min(hoard.find(','), hoard.size());
    const std::string_view entry = trimmed(hoard.substr(0, length));
    const auto coins =
        entry.ends_with(" gp") ? parse_number(entry.substr(0, entry.size() - 3)) : std::nullopt;
    if (coins) return static_cast<int>(std::clamp(*coins, 0.0, most_gold));
    hoard.remove_prefix(std::min(length + 1, hoard.size()));
  }
  return 0;
}

std::string_view inscription_in(std::string_view text) {
  const std::size_t start = text.find("scrawled \"");
  return start == std::string_view::npos ? std::string_view{} : first_quotation(text.substr(start));
}

/// donjon says what a room holds but not on which cell, so each thing takes the free cell nearest a spot.
class RoomStocker {
 public:
  RoomStocker(Area room, ParsedMap& parsed) : room_{room}, parsed_{parsed} {}

  void add_trap(std::string_view description) {
    if (const auto cell = take_cell_near(room_.centre(), "traps"))
      add_donjon_trap(*cell, description, parsed_);
  }

  void add_treasure(const std::vector<std::string>& lines) {
    const auto cell = take_cell_near({room_.x, room_.y}, "treasure");
    if (!cell) return;
    const Chest chest{.gold = gold_pieces_in(lines.back()),
                      .trapped = WordList{lines.front()}.has("trapped")};
    parsed_.features.push_back({*cell, chest});
    parsed_.report_loss("chests' locks and hiding places, and all they hold but gold pieces", *cell);
  }

  void add_furnishings(std::string_view text) {
    parsed_.report_loss("descriptions of rooms", room_.centre());
    std::string rest{text};
    if (const std::string_view scrawl = inscription_in(text); !scrawl.empty()) {
      const auto start = static_cast<std::size_t>(scrawl.data() - text.data());
      add_scrawl(scrawl, WordList{text.substr(start + scrawl.size())});
      rest.erase(start, scrawl.size());
    }
    const WordList words{rest};
    if (words.has("fountain")) {
      if (const auto cell = take_cell_near(room_.centre(), "fountains"))
        parsed_.features.push_back({*cell, Fountain{.dry = words.has("dry")}});
    }
    if (words.has("statue")) {
      if (const auto cell = take_cell_near(room_.centre(), "statues"))
        parsed_.props.push_back({*cell, "statue", std::nullopt});
    }
  }

 private:
  /// `after` is the text that follows the scrawl, such as "on the west wall".
  void add_scrawl(std::string_view scrawl, const WordList& after) {
    const auto named = std::ranges::find_if(
        after.all(), [](const std::string& word) { return from_name<Direction>(word).has_value(); });
    const Direction side = named == after.all().end() ? Direction::north : *from_name<Direction>(*named);
    Cell spot = room_.centre();
    if (runs_east_west(side)) {
      spot.x = side == Direction::west ? room_.x : room_.x + room_.width - 1;
    } else {
      spot.y = side == Direction::north ? room_.y : room_.y + room_.height - 1;
    }
    if (const auto cell = take_cell_near(spot, "writing", side))
      parsed_.features.push_back({*cell, Inscription{.side = side, .text = std::string{scrawl}}});
  }

  std::optional<Cell> take_cell_near(Cell spot, std::string_view things,
                                     std::optional<Direction> wall = std::nullopt) {
    // Far enough to find the floor from a corner of the largest round room.
    constexpr int farthest = 4;
    std::optional<Cell> best;
    for (const Cell cell : area_of(spot).grown(farthest)) {
      if (best && manhattan_distance(cell, spot) >= manhattan_distance(*best, spot)) continue;
      if (!room_.contains(cell) || taken_.contains(cell) || !parsed_.floor.contains(cell)) continue;
      if (!wall || !parsed_.floor.contains(cell + *wall)) best = cell;
    }
    if (best) {
      taken_.insert(*best);
      parsed_.report_assumption("the cell of a thing that the map only gives a room", *best);
    } else {
      parsed_.report_loss(fmt::format("{} in rooms with no cell to spare", things), room_.centre());
    }
    return best;
  }

  Area room_;
  ParsedMap& parsed_;
  std::set<Cell> taken_;
};

}  // namespace

Cell read_row_and_column(JsonNode entry) {
  return {read_coordinate(entry["col"]), read_coordinate(entry["row"])};
}

void add_donjon_trap(Cell cell, std::string_view description, ParsedMap& parsed) {
  const WordList name{description.substr(0, description.find(':'))};
  TrapType type = TrapType::dart;
  if (name.has_any({"pit", "trapdoor"})) {
    type = TrapType::pit;
  } else if (name.has_any({"teleporter", "teleport"})) {
    type = TrapType::teleport;
  } else if (name.has("alarm")) {
    type = TrapType::alarm;
  } else if (!name.has_any({"dart", "arrow"})) {
    parsed.report_assumption("traps of other kinds are dart traps", cell);
  }
  parsed.features.push_back({cell, Trap{type, {}}});
}

void read_room_contents(JsonNode contents, Area room, ParsedMap& parsed) {
  const auto detail = contents.is_object() ? contents.find("detail") : std::nullopt;
  if (!detail || !detail->is_object()) {
    const std::string summary = contents.is_object() ? plain_name(contents.text_or("summary", "empty")) : "";
    if (summary != "empty") parsed.report_loss("descriptions of rooms", room.centre());
    return;
  }
  RoomStocker stocker{room, parsed};
  for (const std::string& trap : lines_in(*detail, "trap")) stocker.add_trap(trap);
  if (const auto treasure = lines_in(*detail, "hidden_treasure"); !treasure.empty())
    stocker.add_treasure(treasure);
  for (const std::string& text : lines_in(*detail, "room_features")) stocker.add_furnishings(text);
  if (detail->find("monster")) parsed.report_loss("monsters and what they carry", room.centre());
  parsed.report_unread_fields(*detail, "rooms' contents",
                              names("trap", "hidden_treasure", "room_features", "monster"));
}

void read_corridor_features(JsonNode features, ParsedMap& parsed) {
  // A limit far above any real description, because every mark reads or copies the text again.
  constexpr std::size_t longest_description = 2000;
  for (const auto& [letter, feature] : features.entries()) {
    std::string text = feature.text_or("detail", "");
    if (text.size() > longest_description) text.clear();
    const std::vector<JsonNode> marks = feature.items_of("marks");
    if (marks.empty()) parsed.report_loss("corridor features");
    for (const JsonNode mark : marks) {
      // Unlike other coordinates, these already include the bleed.
      const Cell cell = read_row_and_column(mark);
      if (text.find(" to disable") != std::string::npos) {
        add_donjon_trap(cell, text, parsed);
      } else if (const std::string_view scrawl = inscription_in(text); !scrawl.empty()) {
        parsed.features.push_back({cell, Inscription{.text = std::string{scrawl}}});
      } else {
        parsed.report_loss("corridor features", cell);
      }
    }
  }
}

}  // namespace delvewick::importers
