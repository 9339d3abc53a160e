#include "game/designer/area/piece.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/level_file/puzzle_json.h"
#include "game/designer/area/wire_names.h"
#include "game/designer/editing/brushes.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// Keeps the things whose cell passes the test.
template <class Test>
void keep_things(Level& level, const Test& is_kept) {
  const auto goes = [&](const auto& thing) { return !is_kept(thing.cell); };
  revise_features(level, [&](const Feature& feature) { return is_kept(feature.cell); });
  level.triggers.remove_if(goes);
  std::erase_if(level.monsters, goes);
  std::erase_if(level.items, goes);
  std::erase_if(level.props, goes);
  std::erase_if(level.lights, goes);
  std::erase_if(level.conditionals, [&](const Conditional& some) { return !is_kept(some.cell()); });
}

/// Points a teleporter, a hint or a link within the level at the new place of its target.
void follow_target(FeatureKind& kind, const Placement& placement, int depth) {
  if (auto* teleporter = std::get_if<Teleporter>(&kind); teleporter != nullptr && !teleporter->link)
    teleporter->to = placement.follow(teleporter->to);
  if (auto* inscription = std::get_if<Inscription>(&kind); inscription != nullptr && inscription->hint)
    inscription->hint->target = placement.follow(inscription->hint->target);
  std::optional<FloorLink>* link = link_slot(kind);
  if (link != nullptr && *link && (*link)->depth == depth && (*link)->cell)
    (*link)->cell = placement.follow(*(*link)->cell);
}

void follow_targets(Level& level, const Placement& placement) {
  revise_features(level, [&](Feature& feature) {
    follow_target(feature.kind, placement, level.depth);
    return true;
  });
  for (Conditional& conditional : level.conditionals) {
    if (auto* feature = std::get_if<Feature>(&conditional.thing))
      follow_target(feature->kind, placement, level.depth);
  }
}

/// Puts the contents of one level's area into a cleared area of another.
struct Paster {
  const Level& from;
  const Placement& placement;
  Level& to;

  void place(Feature& feature) const {
    feature.cell = placement.of(feature.cell);
    if (auto* inscription = std::get_if<Inscription>(&feature.kind))
      inscription->side = placement.of(inscription->side);
    std::optional<FloorLink>* link = link_slot(feature.kind);
    const bool leads_inside = link != nullptr && *link && (*link)->depth == from.depth && (*link)->cell &&
                              placement.source.contains(*(*link)->cell);
    follow_target(feature.kind, placement, from.depth);
    if (leads_inside) (*link)->depth = to.depth;
  }

  void place(MonsterGroup& group) const {
    group.cell = placement.of(group.cell);
    group.facing = placement.of(group.facing);
    if (!group.den) return;
    Den& den = *group.den;
    den.area = overlap_of(placement.of(den.area), to.maze.area());
    den.post = placement.of(den.post);
    if (den.mark) den.mark = placement.of(*den.mark);
  }

  template <class Thing>
  void place(Thing& thing) const {
    thing.cell = placement.of(thing.cell);
    if constexpr (requires { thing.side; }) thing.side = placement.of(thing.side);
  }

  template <class Thing>
  void add_all(std::vector<Thing> things, std::vector<Thing>& list) const {
    for (Thing& thing : things) place(thing);
    list.insert(list.end(), things.begin(), things.end());
  }

  void lay_ground() const {
    for (const Cell old : placement.source) {
      const Cell cell = placement.of(old);
      to.maze.set_floor(cell, from.maze.is_floor(old));
      set_dressing(to, cell, dressing_at(from, old));
      set_ceiling(to, cell, from.ceilings.value_or(old, 0));
      paint_district(to, cell, painted_district_at(from, old));
      const std::uint8_t danger = from.zones.value_or(old, 0);
      if (danger == 0) continue;
      if (to.zones.width() == 0) to.zones = {to.maze.width(), to.maze.height()};
      to.zones[cell] = danger;
    }
    if (!tidy_districts(to))
      throw Failure{fmt::format("A floor can have {} districts besides its own.", most_painted_districts)};
  }

  bool needs_wall(EdgeId id) const {
    const auto hangs_there = [&](const auto& thing) {
      return thing.cell == id.cell && thing.side == id.side;
    };
    const auto* inscription = from.features.find<Inscription>(id.cell);
    return (inscription != nullptr && inscription->side == id.side) ||
           !from.triggers.at(id.cell, id.side).empty() || std::ranges::any_of(from.props, hangs_there) ||
           std::ranges::any_of(from.lights, hangs_there) ||
           std::ranges::any_of(from.puzzles, [&](const Puzzle& room) { return room.area.contains(id.cell); });
  }

  void build_edges() const {
    for (const Cell cell : placement.source) {
      for (const Direction side : directions) {
        const EdgeId old{cell, side};
        const EdgeId id = placement.of(old);
        if (!to.maze.joins_floors(id)) continue;
        const bool stays = from.maze.joins_floors(old) ? !is<Opening>(from.maze.edge(old)) : needs_wall(old);
        if (stays) to.maze.set_edge(id, placement.of(from.maze.edge(old)));
      }
    }
  }

  void add_features() const {
    const Features present = to.features;
    for (Feature feature : from.features) {
      if (std::ranges::any_of(present,
                              [&](const Feature& own) { return are_rivals(feature.kind, own.kind); }))
        continue;
      place(feature);
      if (from.depth != to.depth && are_rivals(feature.kind, Entrance{})) feature.kind = way_up_for(to.depth);
      to.features.add(feature.cell, std::move(feature.kind));
    }
  }

  void add_things() const {
    for (Trigger trigger : from.triggers) {
      place(trigger);
      to.triggers.add(std::move(trigger));
    }
    add_all(from.monsters, to.monsters);
    add_all(from.items, to.items);
    add_all(from.props, to.props);
    add_all(from.lights, to.lights);
    for (Conditional conditional : from.conditionals) {
      std::visit([&](auto& thing) { place(thing); }, conditional.thing);
      to.conditionals.push_back(std::move(conditional));
    }
    for (const Area& room : from.rooms) to.rooms.push_back(placement.of(room));
    for (const Puzzle& puzzle : from.puzzles) to.puzzles.push_back(placement.of(puzzle));
  }
};

/// A flag or key belongs to the piece if only the piece sets it, unless all that reads it is outside.
Level named_for(const Piece& piece, const Level& host, PieceNames naming) {
  const WireNames own = wire_names_of(piece.level);
  const WireNames hosts = wire_names_of(host);
  std::set<std::string> taken = piece.shared_names;
  for (const auto* names : {&own.set, &own.read, &hosts.set, &hosts.read})
    taken.insert(names->begin(), names->end());
  const auto is_flag_of_puzzle = [](const Level& level, const std::string& name) {
    return std::ranges::count(level.puzzles, FlagId{name}, &Puzzle::flag) > 0;
  };
  Level renamed = piece.level;
  for (const std::string& name : own.set) {
    // No two puzzles can share a flag.
    const bool must_change = is_flag_of_puzzle(piece.level, name) && is_flag_of_puzzle(host, name);
    const bool clashes = naming == PieceNames::fresh && !piece.shared_names.contains(name) && hosts.has(name);
    if (!must_change && !clashes) continue;
    rename_wire(renamed, name, *taken.insert(next_free_name(name, taken)).first);
  }
  return renamed;
}

/// Solid rock of another size, with the level's theme and the like.
Level emptied(const Level& level, Area size) {
  Level empty = level;
  clear_area(empty, level.maze.area());
  empty.maze = {size.width, size.height, level.maze.wraps()};
  empty.dressing = {};
  empty.ceilings = {};
  if (level.zones.width() > 0) empty.zones = {size.width, size.height};
  return empty;
}

}  // namespace

Piece copy_piece(const Level& level, Area area) {
  Piece piece{level, area};
  Level& inside = piece.level;
  keep_things(inside, [&](Cell cell) { return area.contains(cell); });
  std::erase_if(inside.rooms, [&](const Area& room) { return !encloses(area, room); });
  std::erase_if(inside.puzzles, [&](const Puzzle& puzzle) { return !encloses(area, puzzle.area); });
  for (const EdgeId id : level.maze.built_edges()) {
    if (!area.contains(id.cell) && !area.contains(level.maze.beyond(id))) inside.maze.set_edge(id, Opening{});
  }

  Level outside = level;
  clear_area(outside, area);
  const WireNames own = wire_names_of(inside);
  const WireNames others = wire_names_of(outside);
  piece.shared_names = own.of_events;
  for (const std::string& name : own.set) {
    if (others.set.contains(name) || (others.read.contains(name) && !own.read.contains(name)))
      piece.shared_names.insert(name);
  }
  return piece;
}

bool holds_sentinel(const Piece& piece) {
  return std::ranges::count(piece.level.puzzles, PuzzleFamily::sentinel, &Puzzle::family) > 0;
}

Piece turned_piece(Piece piece) {
  piece.turning = piece.turning.turned(1);
  return piece;
}

Piece mirrored_piece(Piece piece) {
  piece.turning = piece.turning.mirrored();
  return piece;
}

void clear_area(Level& level, Area area) {
  keep_things(level, [&](Cell cell) { return !area.contains(cell); });
  std::erase_if(level.rooms, [&](const Area& room) { return encloses(area, room); });
  std::erase_if(level.puzzles, [&](const Puzzle& puzzle) { return area.overlaps(puzzle.area); });
  for (const Cell cell : area) {
    level.maze.set_floor(cell, false);
    set_dressing(level, cell, Dressing::rock);
    set_ceiling(level, cell, 0);
    if (level.zones.contains(cell)) level.zones[cell] = 0;
  }
  tidy_districts(level);
}

Result<Level> paste_piece(const Level& level, const Piece& piece, Cell corner, PieceNames names) {
  const Placement placement = piece.placed_at(corner);
  if (!encloses(level.maze.area(), placement.target()))
    return failure("{}x{} cells do not fit there.", piece.width(), piece.height());
  if (piece.turning.swaps_axes() && holds_sentinel(piece))
    return failure("A sentinel goes east or west first, so its room takes only half turns.");
  return catching([&] {
    Level result = level;
    clear_area(result, placement.target());
    const Level contents = named_for(piece, result, names);
    const Paster paster{contents, placement, result};
    paster.lay_ground();
    paster.build_edges();
    paster.add_features();
    paster.add_things();
    if (result.maze.floor_cells().empty()) throw Failure{"A level needs some floor."};
    if (result.puzzles.size() > most_puzzles)
      throw Failure{fmt::format("A floor can have {} puzzle rooms.", most_puzzles)};
    return result;
  });
}

void dig_doorsteps(Level& level, const Piece& piece, Cell corner) {
  const Placement placement = piece.placed_at(corner);
  for (const Cell cell : piece.source) {
    for (const Direction side : directions) {
      if (piece.source.contains(cell + side) || !is<Door, Gate>(piece.level.maze.edge({cell, side})))
        continue;
      const Cell step = level.maze.beyond(placement.of(EdgeId{cell, side}));
      if (!level.maze.is_floor(step)) level.maze.set_floor(step);
    }
  }
}

Result<Level> moved_area(const Level& level, const Placement& placement) {
  Piece piece = copy_piece(level, placement.source);
  piece.turning = placement.turning;
  if (placement.source == level.maze.area())
    return paste_piece(emptied(level, placement.target()), piece, placement.corner, PieceNames::kept);
  Level rest = level;
  clear_area(rest, placement.source);
  follow_targets(rest, placement);
  dig_doorsteps(rest, piece, placement.corner);
  return paste_piece(rest, piece, placement.corner, PieceNames::kept);
}

}  // namespace delvewick::designer
