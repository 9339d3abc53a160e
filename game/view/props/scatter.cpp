#include "game/view/props/scatter.h"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>
#include "engine/dungeon/puzzle_rules.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr int smallest_room_with_a_focus = 20;

const ScatterRule& lava_glow() {
  static const ScatterRule rule{.on = SpotKind::lava,
                                .form = PropForm{.lamps = {{.at = {.up = 0.45F},
                                                            .color = {1, 0.27F, 0.04F},
                                                            .power = 4,
                                                            .reach = 3.6F,
                                                            .flicker = 0.4F}},
                                                 .motes = {{.at = {.up = 1.2F},
                                                            .spread = {1, 1, 1.2F},
                                                            .kind = MoteKind::ember,
                                                            .count = 10,
                                                            .color = {5, 1.2F, 0.12F},
                                                            .size = 0.004F}}},
                                .spacing = 2};
  return rule;
}

const FormLamp* first_lamp_on(SpotKind kind, const std::vector<ScatterRule>& rules) {
  for (const ScatterRule& rule : rules) {
    if (rule.on == kind && rule.form && !rule.form->lamps.empty()) return rule.form->lamps.data();
  }
  return nullptr;
}

// Spots that lie on top of each other share a bit. Those in the air have none, since they never fill up.
std::uint32_t slot_of(const DecorSpot& spot) {
  const auto slot = [&](int layer) { return std::uint32_t{way_bit(spot.side)} << (4 * layer); };
  switch (spot.kind) {
    case SpotKind::wall_foot:
    case SpotKind::shore:
    case SpotKind::bank:
      return slot(0);
    case SpotKind::corner:
      return slot(1);
    case SpotKind::wall:
      return slot(2);
    case SpotKind::focus:
      return slot(0) | slot(2);
    case SpotKind::frame:
      return slot(3);
    case SpotKind::water:
    case SpotKind::lava:
    case SpotKind::chasm:
      return slot(4);
    case SpotKind::crossing:
      return slot(5);
    default:
      return 0;
  }
}

int coordinate_along(Direction way, Cell cell) { return runs_east_west(way) ? cell.x : cell.y; }

// Twice the distance from the middle of a hall to the middle of a tile, along one axis.
int half_steps_from_middle(const HallGeometry& hall, Direction axis, Cell tile) {
  return 2 * coordinate_along(axis, tile - Cell{hall.area.x, hall.area.y}) + 1 -
         coordinate_along(axis, {hall.area.width, hall.area.height});
}

/// A room with conditional things, or with a thing that is neither an event nor a common lever or plate.
bool holds_set_piece(const ViewInput& input, const Area& room) {
  return std::ranges::any_of(input.level.conditionals,
                             [&](const Conditional& thing) { return room.contains(thing.cell()); }) ||
         std::ranges::any_of(input.level.triggers, [&](const Trigger& trigger) {
           return room.contains(trigger.cell) &&
                  std::ranges::count(trigger.actions, TriggerVerb::event, &TriggerAction::verb) == 0 &&
                  !input.looks.trigger(trigger.look, trigger.event()).is_listed;
         });
}

}  // namespace

/// One rule, applied to the whole grid.
struct Scatter::Pass {
  const FormPlacer& placer;
  LevelShape& shape;
  Grid<std::uint32_t>& taken;
  const std::vector<Area>& set_piece_rooms;
  const ScatterRule& rule;
  std::size_t number = 0;
  const SitePlan& site = placer.around.site;

  PlaceDice dice_at(Cell tile) const {
    return PlaceDice{placer.around.window.level_cell(tile), placer.around.input.level.depth}[number];
  }
  bool is_in_scope(Cell tile) const {
    constexpr float highest_passage = 1.9F;
    const bool needs_a_room = rule.scope == ScatterScope::rooms || rule.ceiling[0] > highest_passage;
    if (needs_a_room) return shape.is_wide(tile);
    return rule.scope == ScatterScope::any || !shape.is_wide(tile);
  }

  /// Of the spots within the rule's spacing, and not behind a wall, only the one with the best roll is used.
  bool has_better_rival(Cell tile) const {
    const float own = dice_at(tile).share();
    const auto walk = [&](Cell from, Direction way, const auto& is_found) {
      for (int step = 1; step < rule.spacing && shape.is_open(from, way); ++step) {
        from = from + way;
        if (is_found(from)) return true;
      }
      return false;
    };
    const auto is_better = [&](Cell other) {
      return shape.spots(rule.on, other) != 0 && dice_at(other).share() > own && is_in_scope(other);
    };
    return std::ranges::any_of(directions, [&](Direction way) {
      return walk(tile, way, [&](Cell bend) {
        return is_better(bend) || walk(bend, left_of(way), is_better) || walk(bend, right_of(way), is_better);
      });
    });
  }

  // In the middle of a bay, or else evenly from the middle of the wall.
  std::optional<Vec2> beat_along_wall(const HallGeometry& hall, Cell tile, Direction along) const {
    if (runs_east_west(along) != runs_east_west(hall.axis) || hall.station_count <= 2) {
      const int offset = std::abs(half_steps_from_middle(hall, along, tile));
      return offset % (2 * rule.every) == (offset % 2 == 0 ? 0 : (rule.every - 1) | 1) ? std::optional{Vec2{}}
                                                                                       : std::nullopt;
    }
    const float here = static_cast<float>(coordinate_along(along, tile)) + 0.5F;
    const int bays = std::max((rule.every + 1) / placer.around.look.halls.bay, 1);
    for (int bay = 0; bay + 1 < hall.station_count; bay += bays) {
      const float shift = (hall.stations[bay] + hall.stations[bay + 1]) / 2 - here;
      if (shift > -0.49F && shift < 0.51F) return runs_east_west(along) ? Vec2{shift, 0} : Vec2{0, shift};
    }
    return std::nullopt;
  }

  // In rows that mirror each other about the middle of the hall, which stays free.
  bool is_crossing_on_beat(const HallGeometry& hall, Cell tile) const {
    return std::ranges::all_of(std::array{Direction::east, Direction::south}, [&](Direction axis) {
      const int half_steps = std::abs(half_steps_from_middle(hall, axis, tile) - 1);
      return half_steps >= 2 && (half_steps / 2 - 1) % rule.every == 0;
    });
  }

  /// If the spot is on the rule's beat, how far it is from the tile's middle.
  std::optional<Vec2> beat_of(Cell tile, Direction side) const {
    const Cell cell = placer.around.window.level_cell(tile);
    const HallGeometry* hall = site.hall_at(tile);
    const auto if_on_beat = [&](int count) {
      return count % rule.every == 0 ? std::optional{Vec2{}} : std::nullopt;
    };
    if (rule.on == SpotKind::crossing)
      return hall != nullptr && is_crossing_on_beat(*hall, tile) ? std::optional{Vec2{}} : std::nullopt;
    constexpr std::array open_spots{SpotKind::ceiling, SpotKind::water, SpotKind::lava, SpotKind::chasm,
                                    SpotKind::air,     SpotKind::exit,  SpotKind::focus};
    const bool is_in_the_open = std::ranges::find(open_spots, rule.on) != open_spots.end();
    if (!is_in_the_open) {
      const bool follows_bays = hall != nullptr && rule.every > 1;
      return follows_bays ? beat_along_wall(*hall, tile, right_of(side))
                          : if_on_beat(coordinate_along(right_of(side), cell));
    }
    if (hall == nullptr) return if_on_beat(cell.x + cell.y);
    Vec2 shift{};
    for (const Direction axis : {Direction::east, Direction::south}) {
      const int offset = half_steps_from_middle(*hall, axis, tile);
      if ((offset + (offset & 1)) % (2 * rule.every) != 0) return std::nullopt;
      shift += raycaster::vector_of(axis) * (0.5F * static_cast<float>(offset & 1));
    }
    return shift;
  }

  // Each lamp costs time, and one that only fills in is not needed beside another.
  bool is_lit_already(Cell tile) const {
    return std::ranges::any_of(placer.fixtures.lights, [&](const LevelLight& other) {
      return 2 * manhattan_distance(other.tile, tile) <= other.light.radius &&
             placer.margin.shows(other.tile, 9) &&
             raycaster::cell_at(placer.within_walls(tile, raycaster::middle_of(other.tile))) == other.tile;
    });
  }

  // Anything on a puzzle's floor or over it could be taken for one of its parts.
  bool would_clutter_puzzle(const DecorSpot& spot, const PropForm& form) const {
    const Cell cell = placer.around.window.level_cell(spot.tile);
    const Puzzle* puzzle = puzzle_at(placer.around.input.level, cell);
    if (puzzle == nullptr || spot.kind == SpotKind::eaves) return false;
    if (spot.kind != SpotKind::wall) return form.has_body() || !form.shafts.empty();
    const EdgeId wall{cell, spot.side};
    return !form.shafts.empty() || puzzle->lamp == wall ||
           std::ranges::count(puzzle->receivers, wall, &BeamReceiver::edge) > 0;
  }

  void put(const DecorSpot& spot, const PropForm& form, PlaceDice dice, float scale) const {
    if (would_clutter_puzzle(spot, form)) return;
    const std::uint32_t slot = form.has_body() ? slot_of(spot) : 0;
    if ((taken[spot.tile] & slot) != 0) return;
    taken[spot.tile] |= slot;
    if (!placer.margin.shows(spot.tile, reach_of(form) * std::max(scale * rule.scale[1], 1.0F))) return;
    const bool only_fills = !form.has_body() && form.shafts.empty() && form.motes.empty();
    if (only_fills && is_lit_already(spot.tile)) return;
    if (std::optional<Anchor> anchor = anchor_on(spot, rule, form, dice, placer, shape)) {
      anchor->scale *= std::min(scale, 1.0F);
      placer.place(form, *anchor);
    }
  }

  // So could furniture in a set piece. What hangs overhead, and what has no body, may stay.
  bool would_clutter_set_piece(const DecorSpot& spot) const {
    constexpr std::array harmless{SpotKind::eaves, SpotKind::air, SpotKind::ceiling, SpotKind::frame};
    const Cell cell = placer.around.window.level_cell(spot.tile);
    return std::ranges::any_of(set_piece_rooms, [&](const Area& room) { return room.contains(cell); }) &&
           std::ranges::count(harmless, spot.kind) == 0 && (!rule.form || rule.form->has_body());
  }

  void try_spot(const DecorSpot& spot, float chance) const {
    const PlaceDice dice = dice_at(spot.tile)[index_of(spot.side)];
    if (dice.share() >= chance || placer.grid.tiles[spot.tile].dark) return;
    if (placer.around.patch_at(spot.tile) != placer.around.patch || would_clutter_set_piece(spot)) return;
    if (rule.form) {
      put(spot, *rule.form, dice[0], 1);
      return;
    }
    const Look* look =
        placer.around.input.looks.find(LookKind::prop, rule.props[dice[1].below(rule.props.size())]);
    if (look != nullptr && look->usual.form != nullptr)
      put(spot, *look->usual.form, dice[0], look->usual.scale);
  }

  void cover(Cell tile) const {
    if (placer.around.patch_at(tile) != placer.around.patch) return;
    Ways ways = shape.spots(rule.on, tile);
    if (ways == 0 || !is_in_scope(tile)) return;
    if (rule.spacing > 0 && rule.every == 0) {
      if (has_better_rival(tile)) return;
      for (std::size_t skip = dice_at(tile).below(std::popcount(ways)); skip > 0; --skip) ways &= ways - 1;
      ways = static_cast<Ways>(1U << std::countr_zero(ways));
    }
    for (const Direction side : directions) {
      if (!has_way(ways, side)) continue;
      const std::optional<Vec2> beat = rule.every > 0 ? beat_of(tile, side) : std::nullopt;
      if (rule.every == 0 || beat) try_spot({rule.on, tile, side, beat}, rule.chance);
    }
  }

  void cover(const Pillar& pillar) const {
    const Cell tile = raycaster::cell_at(pillar.place + 0.01F);
    if (site[tile].ground == Terrain::rock || !is_in_scope(tile)) return;
    try_spot({.kind = rule.on, .tile = tile, .pillar = &pillar},
             rule.chance / static_cast<float>(std::max({rule.spacing, rule.every, 1})));
  }

  /// Whether the search for a bare wall ends at the one that lies this way from the tile.
  bool try_focus(Cell tile, Direction side) const {
    for (int step = 0; step < 8 && site[tile].is_open(side) && site[tile + side].is_wide; ++step)
      tile = tile + side;
    if (!taken.area().grown(-1).contains(tile)) return true;
    const auto is_bare = [&](Cell place) {
      return has_way(shape.spots(SpotKind::wall, place), side) &&
             !placer.grid.tiles[place].side(side).has_arch();
    };
    // A built wall must be straight for what is fixed to it.
    const bool has_room =
        placer.around.look.is_rough() || (is_bare(tile + left_of(side)) && is_bare(tile + right_of(side)));
    if (!site[tile].is_wide || !is_bare(tile) || site[tile].flat[index_of(side)] || !has_room) return false;
    const DecorSpot spot{rule.on, tile, side, Vec2{}};
    try_spot(spot, rule.chance);
    for (const Direction way : {left_of(side), right_of(side)})
      taken[tile + way] |= taken[tile] & slot_of(spot);
    return true;
  }

  void cover(const HallGeometry& hall) const {
    const auto is_near = [&](const PlacedFocus& point) { return hall.area.grown(2).contains(point.tile); };
    if (hall.area.size() < smallest_room_with_a_focus || std::ranges::any_of(site.focal_points, is_near))
      return;
    for (const int aside : {0, 1, -1, 2, -2}) {
      for (const int quarters : {0, 2, 1, 3}) {
        const Direction side = turned(hall.axis, quarters);
        const Cell across = offset_of(right_of(side));
        if (try_focus(hall.area.centre() + Cell{across.x * aside, across.y * aside}, side)) return;
      }
    }
  }

  void run() const {
    if (rule.on == SpotKind::pillar) {
      for (const Pillar& pillar : site.pillars) cover(pillar);
    } else if (rule.on == SpotKind::focus) {
      for (const HallGeometry& hall : site.halls) cover(hall);
    } else {
      // What can neither light nor take a spot matters only where it may be seen.
      const bool is_slight = rule.form && rule.form->lamps.empty() && slot_of({rule.on}) == 0;
      for (const Cell tile : placer.margin.tiles()) {
        if (is_slight && !placer.margin.shows(tile, 1)) break;
        cover(tile);
      }
    }
  }
};

void Scatter::apply(const FormPlacer& placer) {
  shape_.reset(placer.around.input.level, placer.around.window);
  for (const Cell tile : taken_.area()) taken_[tile] = 0;
  set_piece_rooms_.clear();
  for (const Area& room : placer.around.input.level.rooms) {
    if (!placer.around.input.level.set_pieces.empty() && holds_set_piece(placer.around.input, room))
      set_piece_rooms_.push_back(room);
  }
  apply_rules(placer);
  for (const DistrictPatch& patch : placer.around.patches.all()) {
    if (patch.district == nullptr) continue;
    const Surroundings within = placer.around.within(patch);
    apply_rules(
        {within, placer.margin, placer.grid, placer.pictures, placer.shaft_pictures, placer.fixtures});
  }
}

void Scatter::apply_rules(const FormPlacer& placer) {
  const std::vector<ScatterRule>& rules = placer.around.district.decor->scatter;
  // A focus goes first, wherever its rule is listed.
  for (const bool is_focus : {true, false}) {
    for (std::size_t number = 0; number < rules.size(); ++number) {
      if ((rules[number].on == SpotKind::focus) == is_focus)
        Pass{placer, shape_, taken_, set_piece_rooms_, rules[number], number}.run();
    }
  }
  if (first_lamp_on(SpotKind::lava, rules) == nullptr)
    Pass{placer, shape_, taken_, set_piece_rooms_, lava_glow(), rules.size()}.run();

  // A level with no dressing was not composed with lights in the second colour, so its rooms borrow that.
  const FormLamp* exit_lamp = first_lamp_on(SpotKind::exit, rules);
  if (placer.around.input.level.dressing.width() > 0 || exit_lamp == nullptr ||
      first_lamp_on(SpotKind::air, rules) != nullptr)
    return;
  room_glow_.form->lamps[0].color = exit_lamp->color;
  Pass{placer, shape_, taken_, set_piece_rooms_, room_glow_, rules.size() + 1}.run();
}

}  // namespace delvewick::view
