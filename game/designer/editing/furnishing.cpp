#include "game/designer/editing/furnishing.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/dungeon/puzzle_rules.h"
#include "engine/dungeon/sight.h"
#include "engine/looks/cell_district.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

Light light_of(const PropKind& kind, Cell cell, std::optional<Direction> side) {
  return {cell, kind.glow.value_or(Color{}), kind.radius, side, kind.height, kind.power};
}

class HandFurnisher {
 public:
  HandFurnisher(const generator::Library& library, const Looks& looks, Level& level)
      : library_{library}, looks_{looks}, level_{level}, lit_{level.maze.width(), level.maze.height()} {
    for (const Light& light : level.lights) mark_lit(light.cell);
  }

  /// Two corners that face each other get lamps in a large room, and the rest get props.
  void furnish_room(Area room) {
    constexpr int least_cells_for_lamps = 20;
    if (std::min(room.width, room.height) < 3 || std::ranges::any_of(level_.props, [&](const Prop& prop) {
          return !prop.side && room.contains(prop.cell);
        }))
      return;
    const std::array<Cell, 4> corners{{{room.x, room.y},
                                       {room.x + room.width - 1, room.y},
                                       {room.x + room.width - 1, room.y + room.height - 1},
                                       {room.x, room.y + room.height - 1}}};
    for (int number = 0; const Cell cell : corners) {
      const Direction side = turned(Direction::north, number++);
      if (!is_bare(cell) || !is_plain_wall({cell, side}) || !is_plain_wall({cell, left_of(side)})) continue;
      const generator::Furnishing furnishing = furnishing_at(library_, looks_, level_, cell);
      if (number % 2 == 0 && room.size() >= least_cells_for_lamps) {
        add(furnishing.lamp, cell, std::nullopt);
      } else if (!furnishing.props.empty()) {
        add(furnishing.props[scramble(cell.y * largest_maze_side + cell.x) % furnishing.props.size()], cell,
            std::nullopt);
      }
    }
  }

  /// A wall light to each side of a door, as far as there are walls for them.
  void flank(EdgeId door) {
    for (const Direction way : {left_of(door.side), right_of(door.side)}) {
      if (is<Opening>(level_.maze.edge({door.cell, way})))
        hang({level_.maze.beyond({door.cell, way}), door.side});
    }
  }

  void light_if_dark(Cell cell) {
    for (const Direction side : directions) {
      if (!lit_[cell]) hang({cell, side});
    }
  }

 private:
  bool is_plain_wall(EdgeId id) const { return level_.maze.edge(id) == Edge{Wall{}} && has_wall(level_, id); }

  bool is_bare(Cell cell) const {
    const auto is_here = [&](const auto& thing) { return thing.cell == cell; };
    return level_.maze.is_floor(cell) && level_.features.at(cell).empty() &&
           puzzle_at(level_, cell) == nullptr && std::ranges::none_of(level_.props, is_here) &&
           std::ranges::none_of(level_.lights, is_here) && std::ranges::none_of(level_.triggers, is_here) &&
           std::ranges::none_of(level_.items, is_here) && std::ranges::none_of(level_.monsters, is_here);
  }

  void mark_lit(Cell light) {
    constexpr int spacing = 4;
    for (const Cell cell : cells_in_sight(level_, light, spacing)) lit_[cell] = true;
  }

  void hang(EdgeId wall) {
    if (is_plain_wall(wall) && is_bare(wall.cell))
      add(furnishing_at(library_, looks_, level_, wall.cell).sconce, wall.cell, wall.side);
  }

  void add(const PropKind& kind, Cell cell, std::optional<Direction> side) {
    if (kind.type.empty()) return;
    level_.props.push_back({cell, kind.type, side});
    if (!kind.glow) return;
    level_.lights.push_back(light_of(kind, cell, side));
    mark_lit(cell);
  }

  const generator::Library& library_;
  const Looks& looks_;
  Level& level_;
  Grid<bool> lit_;
};

}  // namespace

generator::Furnishing furnishing_at(const generator::Library& library, const Looks& looks, const Level& level,
                                    Cell cell) {
  const District& district = district_of_cell(looks, level, cell);
  const auto found = std::ranges::find(
      library.furnishings, district.id.empty() ? level.theme : district.theme, &generator::Furnishing::theme);
  return generator::district_furnishing(found == library.furnishings.end() ? generator::Furnishing{} : *found,
                                        *district.layout);
}

std::map<std::string, PropKind> known_props(const generator::Library& library, const Looks& looks) {
  std::map<std::string, PropKind> kinds;
  const auto add = [&](const PropKind& kind) { kinds.emplace(kind.type, kind); };
  const auto add_all = [&](const generator::Furnishing& furnishing) {
    std::ranges::for_each(furnishing.props, add);
    for (const PropKind* kind : {&furnishing.monument, &furnishing.lamp, &furnishing.sconce}) add(*kind);
  };
  std::ranges::for_each(library.furnishings, add_all);
  for (const District& district : looks.districts()) {
    add_all(generator::district_furnishing({}, *district.layout));
    std::ranges::for_each(district.layout->accents, add);
  }
  for (const Look& look : looks.all(LookKind::prop)) add({look.id});
  kinds.erase("");
  return kinds;
}

Brush brush_of(const PropKind& kind, bool needs_wall) {
  const Prop prop{.type = kind.type};
  if (!kind.glow) return prop;
  return GlowingProp{{.type = kind.type, .side = needs_wall ? std::optional{Direction::north} : std::nullopt},
                     light_of(kind, {}, std::nullopt)};
}

Level furnished(const generator::Library& library, const Looks& looks, Level level, Area area) {
  HandFurnisher furnisher{library, looks, level};
  for (const Area& room : level.rooms) {
    if (area.contains(room.centre())) furnisher.furnish_room(room);
  }
  for (const Cell cell : area) {
    for (const Direction side : directions) {
      const Edge& edge = level.maze.edge({cell, side});
      // Lights would give a secret door away.
      if (is<Door, Gate>(edge) && door_in_state<Secret>(edge) == nullptr) furnisher.flank({cell, side});
    }
  }
  for (const Cell cell : area) furnisher.light_if_dark(cell);
  return level;
}

}  // namespace delvewick::designer
