#include "game/designer/editing/brushes.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/dungeon/scenery_limits.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// Applies one stroke, with an overload for each brush. It throws a Failure if the stroke is not allowed.
class BrushStroke {
 public:
  BrushStroke(Level& level, std::span<const Spot> path, StrokeShape shape)
      : level_{level},
        first_{path.front()},
        last_{path.back()},
        shape_{shape},
        cells_{cells_of_stroke(level, path, shape)} {}

  void operator()(Mover) { move_thing(level_, first_, last_); }
  void operator()(Linker) { link(level_, first_, last_); }
  void operator()(VaultFrame) {}
  void operator()(AreaSelector) {}
  void operator()(BrushPicker) {}

  void operator()(Eraser) {
    if (cells_.size() == 1) {
      erase_thing(level_, first_);
      return;
    }
    for (const Cell cell : cells_) {
      while (erase_thing(level_, {cell})) {
      }
    }
  }

  void operator()(RoomBrush) {
    const Area room = area_between(inside(first_.cell), inside(last_.cell));
    if (room.size() == 1) throw Failure{"Drag from one corner of the room to the other."};
    for (const Cell cell : room) level_.maze.set_floor(cell);
    std::erase_if(level_.rooms, [&](const Area& other) { return other.overlaps(room); });
    level_.rooms.push_back(room);
  }

  void operator()(GroundBrush ground) { lay_ground(ground.floor, Dressing::rock); }
  void operator()(DressingBrush brush) { lay_ground(false, brush.dressing); }

  void operator()(CeilingBrush brush) {
    if (std::ranges::none_of(cells_, [&](Cell cell) { return is_open_air(level_, cell); }))
      throw Failure{"Rock has no ceiling."};
    const int tenths = brush.tenths == 0 ? 0 : std::clamp(brush.tenths, lowest_ceiling, highest_ceiling);
    for (const Cell cell : cells_) set_ceiling(level_, cell, tenths);
  }

  void operator()(DangerBrush brush) {
    if (level_.zones.width() == 0) level_.zones = {level_.maze.width(), level_.maze.height()};
    for (const Cell cell : floors()) level_.zones[cell] = static_cast<std::uint8_t>(brush.danger);
  }

  void operator()(const DistrictBrush& brush) {
    if (std::ranges::none_of(cells_, [&](Cell cell) { return is_open_air(level_, cell); }))
      throw Failure{"Rock has no district. Paint the floor beside it."};
    for (const Cell cell : cells_) paint_district(level_, cell, brush.id);
    if (!tidy_districts(level_))
      throw Failure{fmt::format("A floor can have {} districts besides its own.", most_painted_districts)};
  }

  void operator()(const Edge& sample) {
    const std::vector<EdgeId> edges = is<Wall, Opening>(sample)
                                          ? edges_of_stroke(level_, first_, last_, shape_)
                                          : std::vector{doorway_near(level_, first_)};
    bool built = false;
    for (const EdgeId id : edges) {
      // Walls round a room leave its doors.
      const bool is_spared = is_solid(shape_) && is<Wall>(sample) && is<Door, Gate>(level_.maze.edge(id));
      if (!level_.maze.joins_floors(id) || is_spared) continue;
      level_.maze.set_edge(id, fitted_edge(sample, id));
      built = true;
    }
    if (!built) throw Failure{"Walls and doors stand between two floor cells."};
  }

  void operator()(const FeatureKind& sample) {
    if (is<Darkness, Hazard, Trap>(sample)) {
      const FeatureKind fitted = fitted_feature(sample);
      for (const Cell cell : floors()) level_.features.add(cell, fitted);
    } else if (const auto* teleporter = std::get_if<Teleporter>(&sample)) {
      if (first_.cell == last_.cell) throw Failure{"Drag from one teleporter's place to the other's."};
      level_.features.add(floor_at(first_), Teleporter{teleporter->color, floor_at(last_)});
      level_.features.add(last_.cell, Teleporter{teleporter->color, first_.cell});
    } else {
      level_.features.add(floor_at(last_), fitted_feature(sample));
    }
  }

  void operator()(Trigger sample) {
    sample.cell = floor_at(last_);
    if (sample.side) sample.side = wall_to_hang_on(level_, last_);
    if (level_.triggers.at(sample.cell, sample.side).empty()) {
      const FlagId flag = id_for_new_switch(level_);
      for (TriggerAction& action : sample.actions) action.text = flag.name;
      level_.triggers.add(std::move(sample));
      return;
    }
    // Painting over a trigger keeps what it does.
    if (sample.look.empty()) return;
    revise_triggers(level_, [&](Trigger& trigger) {
      if (trigger.cell == sample.cell && trigger.side == sample.side) trigger.look = sample.look;
    });
  }

  // A cell holds one group, one pile of each item, and a prop and a light at each wall and in the middle.
  void operator()(const MonsterGroup& sample) { put(level_.monsters, sample, &MonsterGroup::cell); }
  void operator()(const FloorItem& sample) { put(level_.items, sample, &FloorItem::type); }
  void operator()(const Light& sample) { put(level_.lights, sample, &Light::side); }

  void operator()(Prop sample) {
    if (last_.at_side && has_wall(level_, last_.edge())) sample.side = last_.side;
    put(level_.props, std::move(sample), &Prop::side);
  }

  void operator()(GlowingProp sample) {
    if (sample.prop.side) {
      sample.prop.side = wall_to_hang_on(level_, last_);
    } else if (last_.at_side && has_wall(level_, last_.edge())) {
      sample.prop.side = last_.side;
    }
    sample.light.side = sample.prop.side;
    put(level_.props, std::move(sample.prop), &Prop::side);
    put(level_.lights, sample.light, &Light::side);
  }

 private:
  void lay_ground(bool floor, Dressing dressing) {
    for (const Cell cell : cells_) {
      level_.maze.set_floor(cell, floor);
      set_dressing(level_, cell, dressing);
    }
    if (level_.maze.floor_cells().empty()) throw Failure{"A level needs some floor."};
  }

  Cell inside(Cell cell) const {
    return {std::clamp(cell.x, 0, level_.maze.width() - 1), std::clamp(cell.y, 0, level_.maze.height() - 1)};
  }

  Cell floor_at(Spot spot) const {
    if (!level_.maze.is_floor(spot.cell)) throw Failure{"That needs floor to stand on."};
    return spot.cell;
  }

  std::vector<Cell> floors() const {
    std::vector<Cell> cells = cells_;
    std::erase_if(cells, [&](Cell cell) { return !level_.maze.is_floor(cell); });
    if (cells.empty()) floor_at(last_);
    return cells;
  }

  /// Replaces any existing thing on the cell that has the same `slot`.
  template <class Thing, class Slot>
  void put(std::vector<Thing>& things, Thing thing, Slot Thing::* slot) {
    thing.cell = is_scenery<Thing> && is_dressed(level_, last_.cell) ? last_.cell : floor_at(last_);
    const auto rival = std::ranges::find_if(
        things, [&](const Thing& other) { return other.cell == thing.cell && other.*slot == thing.*slot; });
    (rival == things.end() ? things.emplace_back() : *rival) = std::move(thing);
  }

  Edge fitted_edge(Edge edge, EdgeId id) const {
    // Painting over one of the same sort keeps its key or its switches.
    const Edge& present = level_.maze.edge(id);
    if (type_of(present) == type_of(edge) && (is<Gate>(edge) || door_in_state<Locked>(edge) != nullptr))
      return present;
    match(
        edge, [](Opening) {},
        [&](Wall& wall) { wall.one_way = wall.one_way ? std::optional{id.side} : std::nullopt; },
        [&](Door& door) {
          if (door.one_way) door.one_way = id.side;
          if (is<Locked>(door.state)) door.state = Locked{key_for_new_lock(level_), way_back(level_, id)};
        },
        [&](Gate& gate) { gate = {{switch_for_new_gate(level_)}, way_back(level_, id)}; });
    return edge;
  }

  FeatureKind fitted_feature(FeatureKind kind) {
    if (is<Key>(kind)) return Key{id_for_new_key(level_)};
    if (is<Switch>(kind)) return Switch{id_for_new_switch(level_)};
    if (auto* inscription = std::get_if<Inscription>(&kind)) {
      if (!has_wall(level_, last_.edge())) throw Failure{"An inscription needs a wall: click beside one."};
      inscription->side = last_.side;
    }
    if (const FloorLink* link = link_of(kind); link != nullptr && !link->cell)
      *link_slot(kind) =
          FloorLink{std::clamp(level_.depth + (is<StairsUp>(kind) ? -1 : 1), 1, greatest_depth)};
    auto* pit = std::get_if<Trap>(&kind);
    if (pit != nullptr && pit->type != TrapType::pit) *pit = {pit->type, pit->switches};
    // A level has one of each of these, so painting another moves it.
    revise_features(level_, [&](const Feature& other) { return !are_rivals(kind, other.kind); });
    return are_rivals(kind, Entrance{}) ? way_up_for(level_.depth) : kind;
  }

  Level& level_;
  Spot first_;
  Spot last_;
  StrokeShape shape_;
  std::vector<Cell> cells_;
};

}  // namespace

bool are_rivals(const FeatureKind& one, const FeatureKind& other) {
  if (link_of(one) != nullptr || link_of(other) != nullptr) return false;
  if (is<Entrance, StairsUp>(one)) return is<Entrance, StairsUp>(other);
  return is<StairsDown, GoalItem>(one) && one.index() == other.index();
}

bool takes_shapes(const Brush& brush) {
  if (const auto* edge = brush.find<Edge>()) return is<Wall, Opening>(*edge);
  if (const auto* kind = brush.find<FeatureKind>()) return is<Darkness, Hazard, Trap>(*kind);
  return is<Eraser, GroundBrush, DressingBrush, CeilingBrush, DangerBrush, DistrictBrush>(brush);
}

Result<Level> painted(const Level& level, const Brush& brush, std::span<const Spot> path, StrokeShape shape) {
  return catching([&] {
    Level result = level;
    brush.visit(BrushStroke{result, path, takes_shapes(brush) ? shape : StrokeShape::free});
    return result;
  });
}

}  // namespace delvewick::designer
