#include "engine/importers/cartographer/teleports.h"

#include <charconv>

#include "engine/importers/prose.h"

namespace delvewick::importers {
namespace {

/// The markers that share a name, as in "Teleport B entrance" and "Teleport B exit".
struct TeleportGroup {
  std::vector<Cell> sources;
  std::vector<Cell> destinations;
};

/// The numbers after "to": x and y, with the floor before them or not.
std::vector<int> numbers_after_to(const WordList& words) {
  std::vector<int> numbers;
  auto word = std::ranges::find(words.all(), "to");
  if (word == words.all().end()) return numbers;
  for (++word; word != words.all().end(); ++word) {
    int number = 0;
    const char* end = word->data() + word->size();
    const auto [stop, error] = std::from_chars(word->data(), end, number);
    if (stop != end || error != std::errc{} || number < -farthest_coordinate || number > farthest_coordinate)
      break;
    numbers.push_back(number);
  }
  return numbers;
}

/// "On floor -3" or "one level down", unless the number is that of this floor.
bool names_another_floor(const WordList& words, int this_floor) {
  const std::vector<std::string>& all = words.all();
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (all[at] != "floor" && all[at] != "level" && all[at] != "depth") continue;
    const bool is_this = (at + 1 < all.size() && all[at + 1] == std::to_string(this_floor)) ||
                         (at > 0 && (all[at - 1] == "this" || all[at - 1] == "same"));
    if (!is_this) return true;
  }
  return words.has_any({"upstairs", "downstairs", "above", "below"});
}

/// The note decides, since authors use the two markers either way round.
bool is_source(Marker marker, const WordList& words) {
  const bool from_here = words.has_any({"entrance", "source"});
  const bool to_here = words.has_any({"exit", "destination", "target"});
  return from_here == to_here ? marker == Marker::teleport_source : from_here;
}

std::string group_name(const WordList& words) {
  constexpr auto common = names("teleport", "teleporter", "portal", "entrance", "source", "exit",
                                "destination", "target", "in", "out");
  std::string name;
  for (const std::string& word : words.all()) {
    if (std::ranges::find(common, word) == common.end()) name.append(word).append(" ");
  }
  return name;
}

class TeleportLinker {
 public:
  TeleportLinker(const TileSheet& sheet, ParsedMap& parsed) : sheet_{sheet}, parsed_{parsed} {}

  void link_all() {
    for (const auto& [cell, tile] : sheet_.tiles) {
      if (is_teleport(marker_on(tile))) read_marker(cell, marker_on(tile));
    }
    for (const auto& [name, group] : groups_) {
      // Among named teleports, a marker with no note is more likely one that the author forgot.
      if (group.destinations.size() != 1 || (name.empty() && groups_.size() > 1)) continue;
      for (const Cell source : group.sources) {
        if (link(source, group.destinations.front()) && name.empty())
          parsed_.report_assumption("teleports lead to the floor's only destination marker", source);
      }
    }
    for (const auto& [name, group] : groups_) {
      for (const Cell cell : group.destinations) {
        if (target_numbers_.contains(cell)) linked_.insert(cell);
      }
    }
    for (const auto& [cell, tile] : sheet_.tiles) {
      if (is_teleport(marker_on(tile)) && !linked_.contains(cell))
        parsed_.report_loss("teleport markers whose other end is not given, or is not on this floor", cell);
    }
  }

 private:
  void read_marker(Cell cell, Marker marker) {
    const WordList words{sheet_.note_at(cell)};
    const std::vector<int> target = numbers_after_to(words);
    if (target.size() == 2) {
      if (!names_another_floor(words, sheet_.index)) link(cell, sheet_.cell_at(target[0], target[1]));
    } else if (target.size() == 3) {
      const Cell landing = sheet_.cell_at(target[1], target[2]);
      if (target[0] == sheet_.index) {
        link(cell, landing);
      } else {
        parsed_.links.push_back({cell, target[0], landing});
        linked_.insert(cell);
      }
    } else {
      TeleportGroup& group = groups_[group_name(words)];
      (is_source(marker, words) ? group.sources : group.destinations).push_back(cell);
    }
  }

  bool link(Cell source, Cell target) {
    if (source == target || !parsed_.floor.contains(source) || !parsed_.floor.contains(target)) return false;
    const std::size_t number = target_numbers_.emplace(target, target_numbers_.size()).first->second;
    const auto color = static_cast<TeleporterColor>(number % count_of<TeleporterColor>);
    parsed_.features.push_back({source, Teleporter{color, target, {}}});
    linked_.insert(source);
    return true;
  }

  const TileSheet& sheet_;
  ParsedMap& parsed_;
  std::map<std::string, TeleportGroup> groups_;
  std::map<Cell, std::size_t> target_numbers_;
  std::set<Cell> linked_;
};

}  // namespace

void add_teleports(const TileSheet& sheet, ParsedMap& parsed) { TeleportLinker{sheet, parsed}.link_all(); }

}  // namespace delvewick::importers
