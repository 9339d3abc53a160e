#include "tests/engine/generator/figures.h"

#include <algorithm>

#include "engine/dungeon/shape.h"
#include "engine/generator/preset.h"
#include "engine/proof/proof.h"

namespace delvewick::generator {
namespace {

bool is_sized(const Area& room, IntRange width, IntRange height) {
  return width.contains(room.width) && height.contains(room.height);
}

bool is_wizardry_hall(const Area& room) { return is_sized(room, {8, 10}, {8, 10}); }

bool has_lawful_size(const Area& room, std::string_view preset) {
  if (preset == "caves") return is_sized(room, {5, 12}, {4, 10});
  if (preset == "catacombs") return is_sized(room, {3, 8}, {2, 6});
  if (preset == "forge") return is_sized(room, {6, 15}, {5, 12});
  if (preset == "rogue") return is_sized(room, {3, 10}, {3, 10});
  return is_wizardry_hall(room) || is_sized(room, {4, 6}, {6, 6}) || is_sized(room, {2, 3}, {3, 4});
}

class Auditor {
 public:
  Auditor(const Level& level, const Metrics& metrics) : level_{level}, maze_{level.maze}, metrics_{metrics} {}

  std::vector<std::string> run() {
    for (const Fault& fault : prove(level_).faults) missed_.push_back(fault.words);
    audit_whole();
    for (const Area& room : level_.rooms) audit_room(room);
    for (const Cell cell : maze_.floor_cells()) audit_cell(cell);
    audit_stairs();
    for (const Feature& feature : level_.features) audit_feature(feature);
    audit_monsters();
    return missed_;
  }

 private:
  void expect(bool holds, std::string_view figure, Cell cell = {}) {
    if (!holds) missed_.push_back(fmt::format("{} ({},{})", figure, cell.x, cell.y));
  }

  void audit_whole() {
    const auto floor = std::ssize(maze_.floor_cells()) * 100;
    expect(floor >= 40 * maze_.area().size() && floor <= 45 * maze_.area().size(), "40-45% floor");
    expect(metrics_.rooms >= 6 && metrics_.rooms <= 9, "6-9 rooms");
    expect(metrics_.loops >= 1, "a loop");
    expect(metrics_.stairs_walk >= maze_.width(), "a walk as long as the grid is wide");
    expect(level_.depth < 2 || (metrics_.secret_doors > 0 && metrics_.gated == 1), "a secret and a lock");
    expect(level_.theme == (level_.depth < 5 ? "caves" : "catacombs") || level_.depth >= 10, "theme");
    expect((level_.theme == "forge") == (level_.depth >= 10), "theme");
    const auto has = [&]<class Kind>(Kind) { return level_.features.locate<Kind>().has_value(); };
    expect(has(Entrance{}) == (level_.depth == 1) && has(StairsUp{}) == (level_.depth > 1), "the way up");
    expect(has(GoalItem{}) == (level_.depth == 10), "the Amulet");
    expect(has(Waystone{}) == (level_.depth == 5 || level_.depth == 8), "waystones");
    expect(has(Trader{}) || (level_.depth != 2 && level_.depth != 6 && level_.depth != 10),
           "a trader in each theme");
  }

  void audit_room(const Area& room) {
    const Cell corner{room.x, room.y};
    expect(has_lawful_size(room, level_.preset), "room size", corner);
    expect(std::ranges::count_if(level_.rooms, [&](const Area& other) { return other.overlaps(room); }) == 1,
           "no overlap", corner);
    int doors = 0;
    std::array<bool, 4> touches{};
    for (const Cell cell : room) {
      for (const Direction side : directions) {
        // A vault may draw its own basin along one side.
        if (room.contains(cell + side) || !is_open_air(level_, cell)) continue;
        touches[index_of(side)] = true;
        if (!is<Door, Gate>(maze_.edge({cell, side}))) continue;
        ++doors;
        expect(room.contains(cell + left_of(side)) && room.contains(cell + right_of(side)),
               "no door in a corner", cell);
      }
    }
    expect(doors >= 1 && doors <= 4, "1-4 doors", corner);
    // That basin stays rock where it would show something else.
    expect(std::ranges::count(touches, true) >= (level_.set_pieces.empty() ? 4 : 3), "a tight bounding box",
           corner);
  }

  void audit_cell(Cell cell) {
    const Cell across = cell + Cell{1, 1};
    const auto is_open = [&](Cell of, Direction side) { return is<Opening>(maze_.edge({of, side})); };
    const bool is_wide = is_open(cell, Direction::east) && is_open(cell, Direction::south) &&
                         is_open(across, Direction::north) && is_open(across, Direction::west);
    expect(!is_wide || in_a_room(level_, cell), "corridors one cell wide", cell);
    if (!is_dead_end(maze_, cell)) return;
    const auto is_prize = [](const Feature& feature) {
      return is<Chest, Key, Switch, Fountain, Trader>(feature.kind);
    };
    expect(std::ranges::any_of(level_.features.at(cell), is_prize) ||
               std::ranges::count(level_.items, cell, &FloorItem::cell) > 0,
           "a reward in every dead end", cell);
  }

  void audit_stairs() {
    const Cell up = arrival(level_);
    const Cell down = *level_.features.locate<StairsDown>();
    for (const Cell stairs : {up, down}) {
      expect(in_a_room(level_, stairs) && !is_dead_end(maze_, stairs), "stairs in a room", stairs);
      expect(level_.zones[stairs] == 0, "safety by the stairs", stairs);
    }
    if (level_.preset != "wizardry") return;
    expect(maze_.area() == Area{0, 0, 24, 24} && std::ranges::any_of(level_.rooms, is_wizardry_hall),
           "a large room on 24x24");
    expect(Area{8, 8, 8, 8}.contains(down) && !Area{3, 3, 18, 18}.contains(up),
           "down central, up near an edge");
  }

  bool is_true(const Hint& hint) const {
    const Features& features = level_.features;
    switch (hint.about) {
      case HintSubject::key:
        return features.find<Key>(hint.target) != nullptr;
      case HintSubject::lever:
        return features.find<Switch>(hint.target) != nullptr;
      case HintSubject::trap:
        return features.find<Trap>(hint.target) != nullptr;
      case HintSubject::treasure:
        return features.find<Chest>(hint.target) != nullptr;
      case HintSubject::stairs:
        return features.find<StairsDown>(hint.target) != nullptr;
      default:
        return std::ranges::any_of(directions, [&](Direction side) {
          return door_in_state<Secret>(maze_.edge({hint.target, side})) != nullptr;
        });
    }
  }

  void audit_feature(const Feature& feature) {
    // A vault may put something in the dark, or on a hazard.
    const auto is_a_thing = [](const Feature& other) { return !is<Darkness, Hazard>(other.kind); };
    expect(maze_.is_floor(feature.cell) &&
               std::ranges::count_if(level_.features.at(feature.cell), is_a_thing) <= 1,
           "one feature a cell", feature.cell);
    if (const auto* trap = std::get_if<Trap>(&feature.kind)) {
      expect(trap->type != TrapType::pit || level_.depth != 10, "no pits on depth 10", feature.cell);
    }
    if (const auto* pad = std::get_if<Teleporter>(&feature.kind)) {
      const auto* twin = level_.features.find<Teleporter>(pad->to);
      expect(twin != nullptr && twin->to == feature.cell && twin->color == pad->color, "teleporters in pairs",
             feature.cell);
    }
    if (const auto* writing = std::get_if<Inscription>(&feature.kind)) {
      expect(is_plain_wall(maze_.edge({feature.cell, writing->side})) &&
                 (writing->hint ? is_true(*writing->hint) : !writing->text.empty()),
             "true hints on walls", feature.cell);
    }
  }

  void audit_monsters() {
    const int depth = level_.depth;
    const auto bosses = std::ranges::count(level_.monsters, true, &MonsterGroup::boss);
    expect(bosses == (depth == 4 || depth == 9 || depth == 10 ? 1 : 0), "a boss for each theme");
    expect(metrics_.monsters - bosses == std::min(2 * depth + 3, 20), "the number of groups");
    for (const MonsterGroup& group : level_.monsters) {
      expect(group.boss || (group.level <= depth + 2 && (group.level < 10 || depth >= group.level - 1)),
             "spawn levels", group.cell);
      // A stalker sits on its hoard.
      const std::size_t features = group.den && level_.features.find<Chest>(group.cell) != nullptr ? 1 : 0;
      expect(maze_.is_floor(group.cell) && level_.features.at(group.cell).size() == features &&
                 std::ranges::count(level_.monsters, group.cell, &MonsterGroup::cell) == 1,
             "each group on a cell of its own", group.cell);
    }
  }

  const Level& level_;
  const Maze& maze_;
  const Metrics& metrics_;
  std::vector<std::string> missed_;
};

}  // namespace

std::vector<std::string> missed_figures(const Level& level, const Metrics& metrics) {
  return Auditor{level, metrics}.run();
}

}  // namespace delvewick::generator
