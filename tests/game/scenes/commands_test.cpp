#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/sight.h"
#include "game/rules/queries/items.h"
#include "game/scenes/app/launch.h"
#include "tests/game/scenes/player.h"
#include "tests/support/drawn_puzzle.h"

namespace delvewick::scenes {
namespace {

// Plays by keys and clicks, and keeps count of the kinds of command that reached the rules.
class EveryCommand : public testing::Test {
 protected:
  void count() {
    if (const auto& recent = player.context().session().recent) {
      for (const game::RecordedCommand& recorded : recent->commands) given.insert(recorded.command.index());
    }
  }

  void change(const std::function<void(game::State&)>& edit) {
    count();
    game::State state = player.state();
    edit(state);
    player.resume(std::move(state));
  }

  void taps(std::initializer_list<const char*> keys) {
    for (const char* key : keys) player.tap(key);
  }
  void clicks(std::initializer_list<const char*> texts) {
    for (const char* text : texts) player.click(text);
  }
  game::Item item(const char* id) {
    return game::plain_item(player.context().content().items[game::ItemId{id}]);
  }

  void force_a_puzzle() {
    count();
    player.start_on(lever_room());
    taps({"W", "Backspace"});
    clicks({"Force the room", "Force the room"});
    count();
  }

  void explore() {
    DrawnLevel drawn{"-----------", "|@ ^+.L. >|", "-----------"};
    drawn.level.features.add({0, 0}, Trader{});
    player.start_on(drawn);
    taps({"T", "Escape", "M", "X"});
    player.type("note");
    taps({"Return", "Escape", "E", "Q"});
    for (int tries = 0; tries < 20 && game::why_not(player.context().campaign(), game::DisarmTrap{}); ++tries)
      player.tap("X");
    taps({"U"});
    change([](game::State& state) {
      state.cell = {1, 0};
      const EdgeId lock{{2, 0}, Direction::east};
      state.here().level.maze.set_edge(lock, Door{Locked{.key = {"iron"}, .breakable = true}});
      state.party.heroes[0].attributes[game::Attribute::strength] = game::highest_attribute;
    });
    taps({"O", "W"});
    const int turns = player.state().run_stats.turns;
    taps({"P"});
    EXPECT_EQ(player.state().run_stats.turns, turns) << "a lock that has not been tried is not known";
    taps({"W", "P"});
    change([](game::State& state) { state.cell = {4, 0}; });
    taps({"Shift+.", "Shift+,", "Return"});
  }

  void see_to_the_party() {
    const auto wound = [](game::State& state) { state.party.heroes[0].hit_points = 1; };
    change([&](game::State& state) {
      wound(state);
      state.here().level.monsters.clear();
      state.party.bag = {item("potion_of_healing"), item("ration"), item("plate_mail"), item("iron_helm"),
                         item("robes")};
      state.party.bag.back().details.identified = false;
    });
    taps({"I", "Return", "Return", "1"});
    clicks({"Plate Mail ↑", "Equip"});
    taps({"1", "G"});
    clicks({"Ration", "Back", "Robes (unidentified)", "Identify", "Ration", "Drop"});
    taps({"Tab", "Return", "Return", "Escape", "F", "1", "Return", "2", "Escape"});
    change(wound);
    taps({"B", "Return", "1", "Escape"});
    change(wound);
    taps({"H", "C", "C"});
  }

  void fight_and_loot() {
    change([](game::State& state) {
      state.fight.reset();
      // The party may have arrived facing water, and the monsters below need floor.
      state.facing = longest_view(state.here().level.maze, state.cell);
      state.chest = game::PendingChest{.gold = 5, .cell = state.cell};
    });
    const game::State at_chest = player.state();
    clicks({"Check for traps", "Open it"});
    change([&](game::State& state) { state = at_chest; });
    clicks({"Leave it"});
    change([&](game::State& state) {
      state = at_chest;
      state.chest->inspected = true;
      state.chest->trap = state.chest->seen_trap = game::TrapId{"dart"};
    });
    clicks({"Disarm and open it"});
    change([](game::State& state) {
      state.here().level.monsters = {{.cell = state.here().level.maze.beyond({state.cell, state.facing}),
                                      .type = "troll",
                                      .activity = Activity::sleeping,
                                      .members = {{"troll", 1}}}};
    });
    taps({"W", "R"});
    change([&](game::State& state) {
      state = at_chest;
      state.chest.reset();
      for (game::Hero& hero : state.party.heroes) hero.level = 20;
      state.here().level.monsters = {{.cell = state.here().level.maze.beyond({state.cell, state.facing}),
                                      .type = "kobold",
                                      .activity = Activity::sleeping,
                                      .members = {{"kobold", 1}}}};
    });
    taps({"W", "O"});
  }

  void grow() {
    change([](game::State& state) {
      state.fight.reset();
      state.chest.reset();
      state.depth = game::town_depth;
      state.party.gold = 100'000;
      state.party.relic_offers = {{{{"war_drum"}}}};
      for (game::Hero& hero : state.party.heroes) {
        hero.level = 2;
        hero.attribute_points = 1;
      }
    });
    clicks({"War Drum"});
    taps({"Return", "Return", "Y"});
    clicks({"Guild"});
    taps({"Return"});
    clicks({"Take a lesson", "Decide later"});
    taps({"Return"});
    clicks({"Retrain", "Retrain", "Decide later", "Back", "Shop", "Reforge"});
    taps({"Return", "Escape", "Y"});
  }

  void go_to_town() {
    change([](game::State& state) {
      state.fight.reset();
      state.chest.reset();
      state.depth = game::town_depth;
      state.party.gold = 10'000;
      for (game::Hero& hero : state.party.heroes) {
        hero.statuses.active = {{{"poisoned"}, 4, 1, {game::SpecialRule::saps}}};
        hero.hit_points = 1;
        hero.attributes.values.fill(game::highest_attribute);
      }
    });
    clicks({"Temple"});
    taps({"Return", "Escape"});
    clicks({"Inn", "Rest for the night", "Back", "Shop"});
    taps({"Return", "Tab", "Return", "Escape"});
    clicks({"Guild", "Pip", "Change class", "Ninja", "Create a hero", "Name", "Z", "Done", "Sign up", "Osric",
            "Waiting at the guild", "Osric", "Dismiss", "Dismiss", "Back", "Enter the dungeon"});
    taps({"Escape"});
    clicks({"Retire", "Retire"});
    count();
  }

  void hear_the_story() {
    player.read_events();
    or_throw(launch(player.context(), {.seed = "1"}));
    player.settle();
    taps({"Return"});
    count();
  }

  Player player;
  std::set<std::size_t> given;
};

TEST_F(EveryCommand, CanBeGivenFromAScreen) {
  force_a_puzzle();
  explore();
  see_to_the_party();
  fight_and_loot();
  grow();
  go_to_town();
  hear_the_story();
  // These two are the designer's.
  given.insert({game::Command{game::Warp{}}.index(), game::Command{game::RevealLevel{}}.index()});
  for (std::size_t kind = 0; kind < game::Command::kind_count; ++kind) {
    EXPECT_TRUE(given.contains(kind)) << "nothing gave alternative " << kind << " of Command";
  }
}

}  // namespace
}  // namespace delvewick::scenes
