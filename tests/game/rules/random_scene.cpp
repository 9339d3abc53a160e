#include "tests/game/rules/random_scene.h"

#include "game/rules/new_game.h"

namespace delvewick::game {
namespace {

Level crowded_maze(Random& dice) {
  Level level{.maze = Maze{11, 8, dice.chance(15)}};
  Maze& maze = level.maze;
  for (const Cell cell : maze.area()) maze.set_floor(cell, dice.chance(88));
  const std::vector<Cell> floor = maze.floor_cells();
  for (const Cell cell : floor) {
    for (const Direction side : {Direction::east, Direction::south})
      maze.set_edge({cell, side}, dice.chance(40) ? any_edge(dice) : Opening{});
    if (dice.chance(25)) level.features.add(cell, any_feature(floor, dice));
    if (dice.chance(5)) level.items.push_back({cell, "dagger"});
    if (dice.chance(4)) level.monsters.push_back(any_group(cell, dice));
  }
  return level;
}

}  // namespace

Edge any_edge(Random& dice) {
  const std::optional<Direction> way = dice.chance(30) ? std::optional{dice.pick(directions)} : std::nullopt;
  const std::array<Edge, 9> edges{Wall{},
                                  Wall{way},
                                  Door{Closed{}, way},
                                  Door{Open{}, way},
                                  Door{Archway{}, way},
                                  Door{Secret{}, way},
                                  Door{Locked{{"iron"}, way}},
                                  Door{Locked{{"iron"}, way, true}},
                                  Gate{{{"lever"}}, way}};
  return dice.pick(edges);
}

FeatureKind any_feature(const std::vector<Cell>& floor, Random& dice) {
  const Cell anywhere = dice.pick(floor);
  const std::array<FeatureKind, 14> features{Hazard{},
                                             Hazard{},
                                             Chest{5},
                                             Chest{5, {}, true},
                                             Trap{TrapType::dart},
                                             Key{{"iron"}},
                                             Switch{{"lever"}},
                                             Teleporter{.to = anywhere},
                                             Spinner{},
                                             Darkness{},
                                             Trader{},
                                             Fountain{},
                                             StairsDown{},
                                             StairsUp{}};
  return dice.pick(features);
}

MonsterGroup any_group(Cell cell, Random& dice) {
  constexpr std::array kinds{"bat", "kobold", "fungus", "phantom"};
  constexpr std::array activities{Activity::sleeping, Activity::sleeping, Activity::guarding,
                                  Activity::guarding, Activity::patrolling};
  // Braces order the draws.
  return {.cell = cell,
          .type = dice.pick(kinds),
          .activity = dice.pick(activities),
          .facing = dice.pick(directions)};
}

ItemId any_disguised_kind(const Content& content, Category category, Random& dice) {
  std::vector<ItemId> kinds;
  for (const ItemKind& kind : content.items) {
    if (kind.category == category && !kind.unidentified_name.empty()) kinds.push_back(kind.id);
  }
  return dice.pick(kinds);
}

Scenario random_scene(Random& dice) {
  Scenario scene;
  scene.reseed(dice.below(1'000'000));
  scene.toughen_party();
  scene.hero(Scenario::fighter).hit_points /= 2;
  // A bishop would identify the bag.
  scene.state.party.heroes.pop_back();
  for (const Category category : {Category::potion, Category::scroll, Category::wand, Category::ring})
    scene.state.party.bag.push_back({any_disguised_kind(scene.world.content, category, dice),
                                     1,
                                     {.identified = false, .charges = category == Category::wand ? 3 : 0}});
  scene.state.party.bag.push_back({{"mace"}, 1, {.enchantment = 1, .identified = false}});

  Level level = crowded_maze(dice);
  const std::vector<Cell> floor = level.maze.floor_cells();
  scene.state.cell = dice.pick(floor);
  std::erase_if(level.monsters, [&](const MonsterGroup& group) { return group.cell == scene.state.cell; });
  place_party_on(scene.world, scene.state, std::move(level));
  return scene;
}

}  // namespace delvewick::game
