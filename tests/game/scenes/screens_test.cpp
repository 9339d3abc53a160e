#include <gmock/gmock.h>

#include "game/rules/queries/items.h"
#include "game/scenes/play/commands.h"
#include "tests/game/scenes/tour.h"

namespace delvewick::scenes {
namespace {

void tour_the_title(Tour& tour) {
  Player& player = tour.player;
  tour.look("title", "Quick start");
  for (const auto& [choice, expected] :
       {std::pair{"New game", "Layout"}, {"Load game", "Back"}, {"Hall of fame", "No finished runs"}}) {
    player.click(choice);
    tour.look(choice, expected);
    player.tap("Escape");
  }
  player.click("Options");
  tour.look("options", "Text size");
  player.tap("Tab");
  tour.visit("Return", "rebinding", "Press the button");
  tour.look("keys", "Sidestep");
  player.tap("Escape");
  player.click("Help");
  player.tap("Up");
  tour.look("help", "Sidestep");
  Bindings& bindings = player.context().settings.bindings;
  bindings = Bindings::standard(Scheme::classic);
  player.settle();
  tour.look("classic help", "Quit");
  bindings = Bindings::standard(Scheme::modern);
  player.tap("Tab");
  tour.look("guide", "Amulet");
  player.click("Big moves");
  tour.look("guide_fights", "winds up");
  player.tap("Escape");
}

void tour_the_bag(Tour& tour) {
  Player& player = tour.player;
  player.tap("I");
  tour.look("inventory", "Bag");
  player.tap("Up");
  tour.look("gear", "Bag");
  player.tap("Return");
  tour.look("item", "Drop");
  tour.visit("Return", "wearer", "Hilda");
  player.tap("Tab");
  tour.look("equipment", "Armour class");
  tour.visit("Return", "slot", "Take off");
  player.tap("Escape");
}

void tour_the_dungeon(Tour& tour) {
  Player& player = tour.player;
  game::State state = tour.crowded_game();
  player.resume(state);
  tour.look("dungeon", "Catacombs - Depth 6");
  tour_the_bag(tour);
  tour.visit("B", "spells", "circle");
  tour.visit("R", "journey", "Depth reached");
  tour.visit("3", "hero", "Armour class");
  tour.visit("Tab", "actions", "Make camp");
  tour.visit("C", "camp", "ambush");
  tour.visit("Escape", "menu", "Save and quit");
  play(player.context(), game::RevealLevel{});
  tour.visit("M", "map", "LEGEND");

  game::State trading = state;
  trading.here().level.features.add(trading.cell, Trader{});
  player.resume(trading);
  tour.visit("T", "trader", "Sell");
  state.chest = game::PendingChest{.gold = 5, .cell = state.cell};
  player.resume(state);
  tour.look("chest", "Check for traps");
}

void tour_a_fight(Tour& tour) {
  Player& player = tour.player;
  game::State state = tour.crowded_game();
  const auto meet = [&](std::vector<GroupMembers> members) {
    state.here().level.monsters = {{.cell = state.here().level.maze.beyond({state.cell, state.facing}),
                                    .type = members.front().type,
                                    .activity = Activity::sleeping,
                                    .members = std::move(members)}};
    player.resume(state);
    player.tap("W");
  };
  meet({{"troll", 2}, {"skeleton", 4}, {"wraith", 1}, {"crystal_matriarch", 1}});
  tour.look("fight", "Trolls");
  tour.visit("I", "fight_items", "Which item?");
  player.tap("P", 2);
  player.tap("S");
  tour.look("fight_spells", "SP");
  player.tap("Escape");
  tour.visit("X", "fight_allies", "which hero?");
  player.tap("R");
  tour.look("fight_log", "Round 2");
  tour.visit("L", "history", "Newest first");

  for (game::Hero& hero : state.party.heroes) hero.experience += 50'000;
  meet({{"kobold", 1}});
  for (int round = 0; round < 10 && player.phase() == game::Phase::fighting; ++round) player.tap("R");
  if (player.phase() == game::Phase::chest) player.click("Leave it");
  player.wait(0.5);
  tour.look("spoils", "Victory");
}

void tour_the_town(Tour& tour) {
  Player& player = tour.player;
  game::State state = tour.crowded_game();
  state.depth = game::town_depth;
  player.resume(state);
  tour.look("town", "Enter the dungeon");
  tour.visit("K", "bestiary", "Troll");
  for (const auto& [place, expected] : {std::pair{"Shop", "Dagger"}, {"Inn", "Rest"}, {"Temple", "Hilda"}}) {
    player.click(place);
    tour.look(place, expected);
    player.tap("Escape");
  }
  player.click("Guild");
  tour.look("Guild", "Strength");
  player.click("Hilda");
  player.click("Change class");
  tour.look("classes", "Samurai");
  player.tap("Escape");
  player.click("Create a hero");
  tour.look("creation", "POINTS LEFT");
  for (const char* text : {"Name", "Z", "e", "d"}) player.click(text);
  tour.look("naming", "Zed");
  for (const char* text : {"Done", "Sign up"}) player.click(text);
  tour.look("replacing", "replace?");
  player.click("Hilda");
  EXPECT_EQ(player.state().party.heroes[1].name, "Zed");
  EXPECT_EQ(player.state().roster.back().name, "Hilda");

  state.workbench_used = false;
  for (const game::Ending ending : every<game::Ending>()) {
    state.ending = ending;
    player.resume(state);
    tour.look(fmt::format("ending_{}", name_of(ending)), "Score");
  }
  player.click("Hall of fame");
  tour.look("hall", "1. Victory");
}

// Looks at each of a list's or a column's rows in turn.
void look_down(Tour& tour, const std::string& name, int rows, std::string_view expected) {
  for (int row = 0; row < rows; ++row) {
    tour.look(row == 0 ? name : name + "_more", expected);
    tour.player.tap("Down");
  }
}

void tour_growth(Tour& tour) {
  Player& player = tour.player;
  const game::Content& content = player.context().world.content;
  game::State state = tour.crowded_game();
  for (game::Hero& hero : state.party.heroes) {
    hero.talents.resize(1);
    hero.attribute_points = 2;
  }
  state.party.relics = {{"war_drum"}, {"glass_orb"}};
  state.party.relic_offers = {{{{"judges_gavel"}, {"challengers_banner"}, {"leaking_lamp"}}}};
  state.party.bag = {game::plain_item(content.items[{"long_sword"}])};
  state.party.bag[0].details.affix = "fury";
  state.party.heroes[1].gear[game::Slot::weapon]->details.affix = "embers";
  player.resume(state);
  player.wait(2);
  tour.look("relic_offer", "Drawback");
  player.click("Your relics");
  player.tap("Down");
  tour.look("relics", "Glass Orb");
  player.tap("Escape", 2);
  look_down(tour, "level_up", 6, "Recommended");
  player.tap("Right", 2);
  tour.look("attribute_point", "Samurai");
  player.tap("Escape");
  player.wait(3);
  tour.look("choices_waiting", "Level up");
  player.tap("2");
  tour.look("sheet", "Poisoned (4 rounds left)");
  player.click("Skills, talents and statuses");
  tour.look("abilities", "Cleave");
  player.tap("Escape", 2);
  player.tap("I");
  tour.look("affix", "loses “of Embers”");
  player.tap("Return");
  tour.visit("Return", "affix_wearer", "gains “of Fury”");
  player.tap("Escape");
  tour.visit("Tab", "growth_actions", "Take all recommended");

  state.depth = game::town_depth;
  player.resume(state);
  player.tap("Escape", 2);
  tour.look("town_choices", "Level up");
  for (const char* text : {"Shop", "Reforge"}) player.click(text);
  tour.look("reforge", "Possible affixes");
  player.tap("Escape");
  for (const char* text : {"Guild", "Hilda"}) player.click(text);
  tour.look("training", "Retrain");
  player.tap("Escape", 2);

  for (const game::MonsterKind& kind : content.monsters)
    player.context().settings.monsters_met.insert(kind.id.name);
  player.tap("K");
  for (std::size_t row = 0; row < content.monsters.size(); ++row) {
    // The longest entries are the bosses'.
    if (player.screen().find("\nBoss\n") != std::string::npos) tour.look("boss_entry", "BIG MOVES");
    player.tap("Down");
  }
}

struct Display {
  platform::PixelSize size;
  int text_size;
};

class Screens : public testing::TestWithParam<Display> {};

TEST_P(Screens, NoWordsOverlapOrAreCutOff) {
  Tour tour{GetParam().size, GetParam().text_size};
  tour_the_title(tour);
  tour_the_dungeon(tour);
  tour_a_fight(tour);
  tour_the_town(tour);
  tour_growth(tour);
}

INSTANTIATE_TEST_SUITE_P(At, Screens,
                         testing::Values(Display{{1024, 600}, 130}, Display{{1920, 1080}, 100},
                                         Display{{3440, 1440}, 100}, Display{{3840, 2160}, 130}),
                         [](const auto& test) { return std::to_string(test.param.size.width); });

TEST(Header, NamesTheLevelsOwnThemeWhateverItsDepth) {
  DrawnLevel drawn{"-------", "|< @ >|", "-------"};
  drawn.level.theme = "forge";
  Player player;
  player.start_on(drawn);
  EXPECT_THAT(player.screen(), testing::HasSubstr("Forge - Depth 1"));
}

}  // namespace
}  // namespace delvewick::scenes
