#include "tests/game/proof/random_level.h"

#include "tests/support/scripts.h"

namespace delvewick::game {
namespace {

KeyId any_key(Random& random) { return {random.chance(70) ? "iron" : "brass"}; }
SwitchId any_switch(Random& random) { return {random.chance(70) ? "lever" : "wheel"}; }

std::vector<SwitchId> some_switches(Random& random) {
  if (random.chance(15)) return {{"lever"}, {"wheel"}};
  return {any_switch(random)};
}

Edge any_edge(Direction side, Mix mix, Random& random) {
  const auto perhaps_this_way = [&](int chance) {
    return random.chance(chance) ? std::optional{side} : std::nullopt;
  };
  switch (mix == Mix::locks ? random.pick(std::array{0, 2, 2, 5, 5, 5}) : random.below(7)) {
    case 0:
    case 1:
      return Wall{perhaps_this_way(25)};
    case 2:
      return Door{Closed{}, perhaps_this_way(80)};
    case 3:
      return Door{Secret{}, perhaps_this_way(40)};
    case 4: {
      Gate gate{some_switches(random)};
      gate.free_way = perhaps_this_way(50);
      return gate;
    }
    default: {
      Locked lock{any_key(random)};
      lock.free_way = perhaps_this_way(45);
      lock.breakable = random.chance(50);
      return Door{lock};
    }
  }
}

FeatureKind any_feature(const Level& level, Mix mix, Random& random) {
  switch (mix == Mix::teleporters ? random.between(3, 10) : random.below(11)) {
    case 0:
    case 1:
      return Key{any_key(random)};
    case 2:
    case 3:
      return Switch{any_switch(random)};
    case 4:
    case 5:
      return Waystone{};
    case 6:
      return random.pick(std::vector<FeatureKind>{Entrance{}, StairsUp{}, StairsDown{}});
    default: {
      Teleporter teleporter{.to = random.pick(level.maze.floor_cells())};
      if (random.chance(80)) teleporter.switches = some_switches(random);
      return teleporter;
    }
  }
}

void add_script(Level& level, Cell cell, Random& random) {
  using enum TriggerVerb;
  const std::string flag = any_switch(random).name;
  if (const EdgeId edge{cell, random.pick(directions)};
      random.chance(50) && level.maze.beyond(edge) != cell) {
    level.maze.set_edge(edge, gate_open_if(random.chance(50) ? flag : "not " + flag));
    return;
  }
  const TriggerVerb verb = random.pick(std::array{toggle, toggle, set, clear});
  level.triggers.add(random.chance(60) ? lever_at(cell, verb, flag) : plate_at(cell, verb, flag));
}

/// Adds two adjacent sleeping teleporters, each of which sends back anyone who comes from its side.
void add_barrier(Level& level, Cell west, Random& random) {
  const std::vector<SwitchId> switches = some_switches(random);
  if (!level.maze.is_floor(west + Cell{-1, 0}) || !level.maze.is_floor(west + Cell{2, 0})) return;
  level.features.add(west, Teleporter{.to = west + Cell{-1, 0}, .switches = switches});
  level.features.add(west + Cell{1, 0}, Teleporter{.to = west + Cell{2, 0}, .switches = switches});
}

}  // namespace

Level small_open_level(Random& random) {
  const Cell size = random.pick(std::vector<Cell>{{6, 1}, {8, 1}, {3, 2}, {4, 2}, {5, 2}, {3, 3}});
  Level level;
  level.maze = Maze{size.x, size.y, random.chance(15)};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  std::vector<Cell> cells = level.maze.floor_cells();
  random.shuffle(cells);
  level.features.add(cells[0], StairsUp{});
  const int goals = random.below(6);
  if (goals > 0) level.features.add(cells[1], StairsDown{});
  if (goals < 2) level.features.add(cells[2], GoalItem{});
  level.features.add(cells[3], Key{{"iron"}});
  level.features.add(cells[4], Switch{{"lever"}});
  return level;
}

void alter_at_random(Level& level, Mix mix, Random& random) {
  const Cell cell = random.pick(level.maze.floor_cells());
  if (mix == Mix::teleporters && random.chance(25)) {
    add_barrier(level, cell, random);
    return;
  }
  if (mix == Mix::triggers && random.chance(70)) {
    add_script(level, cell, random);
    return;
  }
  constexpr std::array feature_chances{30, 8, 55, 40};
  if (random.chance(feature_chances[index_of(mix)])) {
    level.features.add(cell, any_feature(level, mix, random));
    return;
  }
  for (int tries = 0; tries < 8; ++tries) {
    const EdgeId edge{cell, random.pick(directions)};
    if (!level.maze.joins_floors(edge) || level.maze.beyond(edge) == cell) continue;
    level.maze.set_edge(edge, any_edge(edge.side, mix, random));
    return;
  }
}

}  // namespace delvewick::game
