#include "engine/importers/level_builder.h"

#include <algorithm>

#include "engine/importers/repairs/reach_tracker.h"

namespace delvewick::importers {
namespace {

class LevelBuilder {
 public:
  LevelBuilder(ParsedMap parsed, Area bounds) : parsed_{std::move(parsed)}, corner_{bounds.x, bounds.y} {
    level_.maze = Maze{bounds.width, bounds.height, parsed_.wrap.has_value()};
  }

  Level build(std::vector<std::string>& report) {
    for (const Cell cell : parsed_.floor) level_.maze.set_floor(cell - corner_);
    for (const auto& [place, edge] : parsed_.edges) add_edge(place, edge);
    add_ways_in();
    add_features();
    for (const Area room : parsed_.rooms) add_room(room);
    add_scenery(parsed_.props, level_.props);
    add_scenery(parsed_.lights, level_.lights);
    // Depth 1 has no up stairs.
    if (level_.features.locate<StairsUp>()) level_.depth = 2;
    if (!way_up(level_) && parsed_.needs_way_up) {
      const Cell cell = add_way_up(level_);
      parsed_.remarks.push_back("the map has no way up; put one in its largest part, at " + words_for(cell));
    }

    report = std::move(parsed_.remarks);
    for (const auto& [what, tally] : parsed_.assumed) report.push_back("assumed: " + describe(what, tally));
    for (const auto& [what, tally] : parsed_.lost)
      report.push_back("not carried over: " + describe(what, tally));
    return std::move(level_);
  }

 private:
  bool is_floor(Cell source) const { return level_.maze.is_floor(source - corner_); }

  void add_edge(EdgeId place, const Edge& edge) {
    Maze& maze = level_.maze;
    const EdgeId id{maze.wrapped(place.cell - corner_), place.side};
    const Cell inside = is_floor(place.cell) ? place.cell : place.cell + place.side;
    if (!is_floor(inside) || !maze.joins_floors(id)) {
      if (is_solid_wall(edge)) return;
      parsed_.report_loss("doors, gates and one-way walls without floor on both sides", inside);
      if (is<Door>(edge) && !door_in_state<Secret>(edge) && is_floor(inside))
        parsed_.ways_in.push_back({{inside, Entrance{}}, StartPriority::outer_door});
      return;
    }
    // A wrapping map may draw a border edge on both sides.
    const bool drawn_twice = !is<Opening>(maze.edge(id));
    if (drawn_twice && maze.edge(id) != edge)
      parsed_.report_loss("border edges that differ from the one on the opposite border", inside);
    if (!drawn_twice || is_solid_wall(edge)) maze.set_edge(id, edge);
  }

  bool is_walled_in(Cell source) const {
    return std::ranges::all_of(directions, [&](Direction side) {
      return is_solid_wall(level_.maze.edge({source - corner_, side}));
    });
  }

  /// A level's arrival is its first way up in reading order, so none may come before the chosen one.
  void add_ways_in() {
    std::vector<WayIn> ways;
    for (const WayIn& way : parsed_.ways_in) {
      if (is_floor(way.feature.cell)) {
        ways.push_back(way);
      } else {
        parsed_.report_loss("ways in that are off the floor", way.feature.cell);
      }
    }
    if (ways.empty()) return;
    const WayIn chosen = std::ranges::min(ways, {}, [&](const WayIn& way) {
      return std::tuple{is_walled_in(way.feature.cell), way.priority, way.feature.cell};
    });
    const Cell start = chosen.feature.cell;
    if (chosen.priority == StartPriority::outer_door)
      parsed_.report_assumption("the entrance is a door in the outer wall", start);
    std::erase_if(ways, [](const WayIn& way) { return way.priority == StartPriority::outer_door; });

    std::map<Cell, FeatureKind> kept{{start, chosen.feature.kind}};
    bool several = false;
    for (const WayIn& way : ways) {
      const Cell cell = way.feature.cell;
      several |= cell != start;
      if (cell < start) {
        parsed_.report_loss("other ways up that would take over the arrival", cell);
        // Rubble explains why the passage ends, and stops a repair from putting the down stairs there.
        if (is<Entrance>(way.feature.kind)) parsed_.props.push_back({cell, "rubble", std::nullopt});
      } else if (!kept.emplace(cell, way.feature.kind).second && is<StairsUp>(way.feature.kind)) {
        kept[cell] = StairsUp{};
      }
    }
    for (const auto& [cell, kind] : kept) parsed_.features.push_back({cell, kind});
    if (several) {
      parsed_.remarks.push_back("the map has several ways up; the party arrives at " +
                                words_for(start - corner_));
    }
    const auto is_underfoot = [&](const Feature& other) {
      return other.cell == start && is<StairsDown>(other.kind);
    };
    if (std::erase_if(parsed_.features, is_underfoot) > 0)
      parsed_.report_loss("ways down on the cell where the party arrives", start);
  }

  void face_a_wall(Cell cell, Inscription& writing) const {
    for (const Direction side : directions) {
      if (!is_solid_wall(level_.maze.edge({cell, writing.side}))) writing.side = side;
    }
  }

  void add_features() {
    // Sort into the level's own order first, so that each is added in constant time.
    std::ranges::stable_sort(parsed_.features, {}, [](const Feature& feature) {
      return std::pair{feature.cell, feature.kind.index()};
    });
    const Feature* last = nullptr;
    for (const Feature& feature : parsed_.features) {
      if (!is_floor(feature.cell)) {
        parsed_.report_loss(fmt::format("'{}' off the floor", feature_names[feature.kind.index()]),
                            feature.cell);
      } else if (!last || last->cell != feature.cell || last->kind.index() != feature.kind.index()) {
        add_feature(feature);
        last = &feature;
      } else if (*last != feature) {
        parsed_.report_loss(fmt::format("a second '{}' on one cell", feature_names[feature.kind.index()]),
                            feature.cell);
      }
    }
  }

  void add_feature(Feature feature) {
    const Cell cell = feature.cell - corner_;
    if (auto* teleporter = std::get_if<Teleporter>(&feature.kind)) teleporter->to = teleporter->to - corner_;
    if (auto* writing = std::get_if<Inscription>(&feature.kind)) face_a_wall(cell, *writing);
    level_.features.add(cell, std::move(feature.kind));
  }

  void add_room(Area room) {
    const int west = std::max(room.x - corner_.x, 0);
    const int north = std::max(room.y - corner_.y, 0);
    const int width = std::min(room.x + room.width - corner_.x, level_.maze.width()) - west;
    const int height = std::min(room.y + room.height - corner_.y, level_.maze.height()) - north;
    if (width > 0 && height > 0) {
      level_.rooms.push_back({west, north, width, height});
    } else {
      parsed_.report_loss("rooms outside the map");
    }
  }

  template <class Thing>
  void add_scenery(const std::vector<Thing>& drawn, std::vector<Thing>& placed) {
    for (const Thing& thing : drawn) {
      if (!is_floor(thing.cell)) {
        parsed_.report_loss("scenery off the floor", thing.cell);
        continue;
      }
      placed.push_back(thing);
      placed.back().cell = thing.cell - corner_;
    }
  }

  std::string describe(const std::string& what, const Occurrences& tally) const {
    constexpr std::size_t most_places = 8;
    std::string line = fmt::format("{} ({})", what, tally.count);
    std::size_t listed = 0;
    for (const Cell cell : tally.cells) {
      if (listed == most_places) return line + fmt::format(" and {} more", tally.cells.size() - listed);
      line += (listed++ == 0 ? ", at " : "; ") + words_for(cell - corner_);
    }
    return line;
  }

  ParsedMap parsed_;
  Cell corner_;
  Level level_;
};

}  // namespace

Area level_bounds(const ParsedMap& parsed) { return parsed.wrap.value_or(bounds_of(parsed.floor)); }

Level build_level(ParsedMap parsed, const std::string& source, const ImportThemes& themes,
                  std::vector<std::string>& report) {
  if (parsed.floor.empty()) throw Failure{source + ": the map has no floor cells"};
  const Area bounds = level_bounds(parsed);
  if (const auto fault = size_fault(bounds)) throw Failure{source + ": " + *fault};
  const std::string& theme = parsed.has_lava ? themes.lava : themes.plain;
  if (parsed.has_lava) parsed.remarks.push_back("the map has lava, so its theme is " + theme);
  Level level = LevelBuilder{std::move(parsed), bounds}.build(report);
  level.theme = theme;
  return level;
}

}  // namespace delvewick::importers
