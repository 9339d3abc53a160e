// Whatever the party cannot know may be changed, and no route, prompt, price or refusal changes with it.

#include "game/rules/knowledge/memory.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/routes/party_map.h"
#include "game/rules/routes/trips.h"
#include "tests/game/rules/random_scene.h"
#include "tests/game/support/any_command.h"

namespace delvewick::game {
namespace {

// An edge that looks the same to someone who has not gone through it.
Edge lookalike_of(const Edge& edge, bool tried, Random& dice) {
  const std::optional<Direction> way = dice.chance(50) ? std::optional{dice.pick(directions)} : std::nullopt;
  const bool coin = dice.chance(50);
  const auto* lock = door_in_state<Locked>(edge);
  if (tried) return lock ? Door{Locked{lock->key, way, lock->breakable}, one_way_of(edge)} : edge;
  if (is<Wall>(edge) || door_in_state<Secret>(edge)) return coin ? Edge{Wall{way}} : Door{Secret{}, way};
  if (lock || door_in_state<Closed>(edge))
    return coin ? Door{Closed{}, way} : Door{Locked{{"brass"}, way, dice.chance(50)}};
  if (const auto* door = std::get_if<Door>(&edge)) return Door{door->state, way};
  const auto* gate = std::get_if<Gate>(&edge);
  return gate ? Gate{gate->switches, way} : edge;
}

void change_hidden_edges(LevelState& here, Random& dice) {
  Maze& maze = here.level.maze;
  for (const Cell cell : maze.floor_cells()) {
    for (const Direction side : {Direction::east, Direction::south}) {
      const EdgeId id{cell, side};
      const bool seen = here.knowledge.has_explored(cell) || here.knowledge.has_explored(maze.beyond(id));
      maze.set_edge(id, seen ? lookalike_of(maze.edge(id), here.knowledge.tried_edges.contains(id), dice)
                             : any_edge(dice));
    }
  }
}

void change_hidden_features(LevelState& here, Random& dice) {
  Level& level = here.level;
  const std::vector<Cell> floor = level.maze.floor_cells();
  for (const Cell cell : floor) {
    if (!here.knowledge.has_explored(cell)) {
      const bool dark = level.features.find<Darkness>(cell) != nullptr;
      level.features.clear(cell);
      level.features.add(cell, any_feature(floor, dice));
      if (dark) level.features.add(cell, Darkness{});
      if (dice.chance(30)) level.items.push_back({cell, "ration", 1, ItemDetails{}});
    }
    if (!here.knowledge.known_traps.contains(cell)) level.features.add(cell, Trap{TrapType::pit});
    if (auto* chest = level.features.find<Chest>(cell))
      *chest = {99, {"katana"}, !chest->trapped, chest->opened};
    auto* pad = level.features.find<Teleporter>(cell);
    if (pad != nullptr && !here.knowledge.used_teleporters.contains(cell) && pad->to != cell) {
      const Cell other = dice.pick(floor);
      if (other != cell) pad->to = other;
    }
  }
}

void change_hidden_groups(State& state, const std::vector<Cell>& view, Random& dice) {
  LevelState& here = state.here();
  Level& level = here.level;
  std::erase_if(level.monsters, [&](const MonsterGroup& group) {
    return group.type == "phantom" || !std::ranges::binary_search(view, group.cell);
  });
  for (const Cell cell : level.maze.floor_cells()) {
    if (cell == state.cell || std::ranges::count(level.monsters, cell, &MonsterGroup::cell) > 0) continue;
    const auto* chest = level.features.find<Chest>(cell);
    if (chest != nullptr && !chest->opened &&
        std::ranges::count(here.sightings, cell, &Sighting::cell) == 0) {
      level.features.remove<Chest>(cell);
      level.monsters.push_back({.cell = cell, .type = "xeroc"});
    } else if (dice.chance(40)) {
      level.monsters.push_back(any_group(cell, dice));
      if (std::ranges::binary_search(view, cell)) level.monsters.back().type = "phantom";
    }
  }
}

void change_unidentified_items(const Content& content, Party& party, Random& dice) {
  for (Item& item : party.bag) {
    if (item.details.identified) continue;
    if (is_disguised(content, item))
      item.kind = any_disguised_kind(content, content.items[item.kind].category, dice);
    item.details = {dice.between(-2, 3), dice.chance(50), false, dice.between(0, 2)};
    if (slot_for(content.items[item.kind].category) && dice.chance(70))
      item.details.affix = any_entry(content.affixes, dice).id.name;
  }
}

State with_other_secrets(Situation situation, Random& dice) {
  State other = situation.state;
  change_hidden_edges(other.here(), dice);
  change_hidden_features(other.here(), dice);
  change_hidden_groups(other, cells_in_view(situation), dice);
  change_unidentified_items(situation.content, other.party, dice);
  other.here().relic_chest = dice.pick(other.here().level.maze.floor_cells());
  if (other.chest && !other.chest->seen_trap) other.chest->trap = TrapId{"stunner"};
  other.streams.world = Random{dice.bits()};
  return other;
}

using Answers = std::vector<std::string>;

std::string_view name_or_yes(MaybeRefusal refusal) { return refusal ? name_of(*refusal) : "yes"; }

void ask_the_way(Situation situation, Answers& answers, Random& dice) {
  const Cell somewhere{dice.below(11), dice.below(8)};
  for (const Trip& trip : {Trip{Destination::anything_new, situation.state.cell}, Trip{Destination::way_down},
                           Trip{Destination::way_up}, Trip{Destination::cell, somewhere}}) {
    answers.push_back(match(
        next_step(situation, trip), [](Direction way) { return fmt::format("step {}", name_of(way)); },
        [](const Halt& halt) {
          return fmt::format("halt {} {}", static_cast<int>(halt.reason), halt.monster.name);
        }));
  }
  for (const Sight& sight : known_sights(situation))
    answers.push_back(fmt::format("sight {} {},{}", sight.name, sight.cell.x, sight.cell.y));
  const std::optional<UseAction> usage = use_here(situation);
  answers.push_back(fmt::format("prompt {}", usage ? name_of(*usage) : "none"));
}

void ask_about_the_bag(Situation situation, Answers& answers) {
  for (int index = 0; index < std::ssize(situation.state.party.bag); ++index) {
    const Item& item = situation.state.party.bag[index];
    const Comparison change = compare_with_worn(situation, 0, item).value_or(Comparison{});
    answers.push_back(fmt::format("affix {} {}", change.gained != nullptr, change.is_trade_off()));
    if (!is_disguised(situation.content, item)) answers.push_back(label_of(situation.content, item));
    const std::vector<Order> earlier{order::UseItemInFight{InBag{index}}};
    answers.push_back(fmt::format(
        "item {}: price {}, gain {}, use {} {} {}, equip {}, sell {}", index, selling_price(situation, item),
        change.overall, name_or_yes(why_not(situation, UseItem{0, InBag{index}, 0})),
        name_or_yes(why_not(situation, UseItem{0, InBag{index}, 1})),
        name_or_yes(why_not(situation, 1, order::UseItemInFight{InBag{index}, 2}, earlier)),
        name_or_yes(why_not(situation, Equip{0, index})), name_or_yes(why_not(situation, Sell{index}))));
  }
  if (situation.state.fight) answers.push_back(fmt::format("{} orders", legal_orders(situation, 0).size()));
}

// The dice are a copy, so that both games are asked the same.
Answers answers_in(Situation situation, Random dice) {
  Answers answers;
  if (phase_of(situation.state) == Phase::exploring) ask_the_way(situation, answers, dice);
  ask_about_the_bag(situation, answers);
  std::vector<Command> commands{Use{},  ToggleDoor{}, ForceDoor{}, DisarmTrap{}, PickUp{},
                                Talk{}, Camp{},       HealParty{}, EquipBest{},  DisarmChest{}};
  for (int count = 0; count < 4; ++count) commands.push_back(any_command(situation, dice));
  for (const Command& command : commands) {
    // Walking into a wall is how the party finds out that it gives way, and no screen asks beforehand.
    if (!is<Step>(command))
      answers.push_back(
          fmt::format("command {}: {}", command.index(), name_or_yes(why_not(situation, command))));
  }
  return answers;
}

void blunder_on(Scenario& scene, Random& dice) {
  Command command = Step{scene.state.facing};
  if (dice.chance(35)) command = Face{dice.pick(directions)};
  if (scene.state.fight) command = FightRound{repeated_orders(scene)};
  if (scene.state.chest) command = LeaveChest{};
  if (!why_not(scene, command)) scene.run(command);
}

TEST(HiddenThings, ChangeNoRoutePromptPriceOrRefusal) {
  int compared = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Random dice = Random::stream("hidden things", "", seed);
    Scenario scene = random_scene(dice);
    for (int move = 0; move < 60 && scene.state.depth == 1; ++move) {
      blunder_on(scene, dice);
      if (scene.state.depth != 1 || !dice.chance(20)) continue;
      const State other = with_other_secrets(scene, dice);
      const Situation otherwise{scene.world.content, other};
      // An edge in the dark can cut off the sight of what lies beyond it.
      if (cells_in_view(otherwise) != cells_in_view(scene)) continue;
      ASSERT_EQ(answers_in(scene, dice), answers_in(otherwise, dice)) << "seed " << seed << ", move " << move;
      ++compared;
    }
  }
  EXPECT_GT(compared, 300);
}

int unknown_in_bag(Scenario& scene, const std::string& kind) {
  const int place = scene.give(kind);
  scene.state.party.bag[place].details.identified = false;
  return place;
}

TEST(HiddenThings, AnUnknownItemIsSpentAndKnownWhetherOrNotItHelps) {
  for (const ItemKind& kind : shipped_content().items) {
    if (kind.unidentified_name.empty() || !kind.use) continue;
    Scenario scene;
    scene.state.depth = town_depth;
    const int place = unknown_in_bag(scene, kind.id.name);
    const Item before = scene.state.party.bag[place];
    EXPECT_TRUE(scene.run(UseItem{0, InBag{place}, 1}).has<ItemIdentified>()) << kind.name;
    const int left = scene.place_of(kind.id.name);
    EXPECT_TRUE(left < 0 || scene.state.party.bag[left].details.charges == before.details.charges - 1)
        << kind.name;
  }
}

TEST(HiddenThings, AnUnknownWeaponOfAWandGoesForTheNearestRank) {
  Scenario scene;
  scene.toughen_party();
  scene.define("monsters", "biter");
  scene.meet({{"biter", 1}, {"biter", 1}});
  scene.round(0, order::UseItemInFight{InBag{unknown_in_bag(scene, "wand_of_fire")}, 1}).events();
  EXPECT_TRUE(scene.foe(0).hit_points < scene.foe(0).max_hit_points);
  EXPECT_EQ(scene.foe(1).hit_points, scene.foe(1).max_hit_points);
}

TEST(HiddenThings, AMimicOutOfViewStaysOnTheMapAsAChestUnlessTrueSightHasShownIt) {
  Scenario scene{"-----------------", "|. . @ . . . . .|", "-----------------"};
  scene.place_group({0, 0}, "xeroc");
  Scenario seer = scene;
  seer.state.party.blessings[Blessing::true_sight] = 2;
  for (Scenario* each : {&scene, &seer}) each->step(Direction::east, 5);
  EXPECT_TRUE(PartyMap{scene}.has_new_loot({0, 0}));
  EXPECT_FALSE(PartyMap{seer}.has_new_loot({0, 0}));
}

}  // namespace
}  // namespace delvewick::game
