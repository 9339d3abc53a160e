#include <gmock/gmock.h>

#include <cstdlib>

#include "engine/platform/image_file.h"
#include "game/rules/items.h"
#include "game/scenes/shell/flow.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

// Visits every screen. With DELVEWICK_SCREENSHOTS naming a folder, it also paints each one there.
class Tour {
 public:
  Tour(platform::PixelSize size, int text_size) : player{size}, width_{size.width} {
    player.stage().settings.text_size = text_size;
  }

  void look(const std::string& name, std::string_view expected) {
    SCOPED_TRACE(name);
    EXPECT_THAT(player.screen(), testing::HasSubstr(expected));
    const platform::Rect screen = player.app().canvas().bounds();
    for (const platform::Caption& caption : player.captions()) {
      EXPECT_TRUE(screen.contains({caption.area.x, caption.area.y}) &&
                  screen.contains({caption.area.right(), caption.area.bottom()}))
          << caption.text;
      EXPECT_FALSE(is_unfilled(caption.text)) << caption.text;
    }
    if (const char* folder = std::getenv("DELVEWICK_SCREENSHOTS")) {
      player.app().draw();
      or_throw(platform::save_png(fmt::format("{}/{}_{}.png", folder, width_, name),
                                  player.app().window().capture()));
    }
  }

  void visit(std::string_view key, const std::string& name, std::string_view expected) {
    player.tap(key);
    look(name, expected);
    player.tap("Escape");
  }

  // A seasoned party with awkward names and a full bag.
  game::State crowded_game() {
    const game::World& world = player.stage().world;
    game::State state = or_throw(game::Campaign::quick_start(world, {.seed = "7"}, 6)).state();
    state.party.heroes[0].name = "Wolfgang-Ægir Schwarzböc";
    state.party.heroes[4].name = "Александра Великолепная";
    state.party.heroes[1].statuses.add(game::Status::poisoned);
    state.party.gold = 123456;
    for (const game::ItemKind& kind : world.content.items) {
      if (std::ssize(state.party.bag) < world.content.tuning.bag_size && game::slot_for(kind.category)) {
        state.party.bag.push_back(game::plain_item(kind));
      }
    }
    return state;
  }

  Player player;

 private:
  // A phrase's key or one of its blanks, showing through.
  static bool is_unfilled(const std::string& text) {
    const auto dot = text.find('.');
    return text.find('{') != std::string::npos || (dot != std::string::npos && dot + 1 < text.size() &&
                                                   text[dot + 1] >= 'a' && text[dot + 1] <= 'z');
  }

  int width_;
};

void tour_the_title(Tour& tour) {
  Player& player = tour.player;
  tour.look("title", "Quick start");
  for (const auto& [choice, expected] : {std::pair{"New game", "Layout"},
                                         {"Load game", "no named saves"},
                                         {"Hall of fame", "No game"},
                                         {"Options", "Text size"},
                                         {"Help", "Sidestep"}}) {
    player.click(choice);
    tour.look(choice, expected);
    player.tap("Escape");
  }
}

void tour_the_dungeon(Tour& tour) {
  Player& player = tour.player;
  game::State state = tour.crowded_game();
  player.resume(state);
  tour.look("dungeon", "Catacombs - Depth 6");
  tour.visit("I", "inventory", "Bag");
  tour.visit("B", "spells", "circle");
  tour.visit("R", "journey", "Deepest level");
  tour.visit("Tab", "actions", "Make camp");
  tour.visit("Escape", "menu", "Save and quit");
  player.tap("R");
  tour.visit("Tab", "hero", "Armour class");
  play(player.stage(), game::RevealLevel{});
  tour.visit("M", "map", "LEGEND");

  state.chest = game::PendingChest{.gold = 5, .cell = state.cell};
  player.resume(state);
  tour.look("chest", "Inspect it");
  state.chest.reset();
  state.here().level.monsters = {{.cell = state.here().level.maze.beyond({state.cell, state.facing}),
                                  .type = "troll",
                                  .activity = Activity::sleeping,
                                  .members = {{"troll", 2}, {"skeleton", 4}, {"wraith", 1}}}};
  player.resume(state);
  player.tap("W");
  tour.look("fight", "Trolls");
  player.tap("P", 4);
  tour.visit("S", "fight_spells", "SP");
  tour.visit("L", "history", "Trolls");
}

void tour_the_town(Tour& tour) {
  Player& player = tour.player;
  game::State state = tour.crowded_game();
  state.depth = game::town_depth;
  player.resume(state);
  tour.look("town", "Enter the dungeon");
  tour.visit("K", "bestiary", "Troll");
  for (const auto& [place, expected] : {std::pair{"Shop", "Dagger"}, {"Inn", "Rest"}, {"Temple", "fallen"}}) {
    player.click(place);
    tour.look(place, expected);
    player.tap("Escape");
  }
  player.click("Guild");
  tour.look("Guild", "Strength");
  player.click("Create a hero");
  tour.look("creation", "POINTS LEFT");
  for (const char* text : {"Name", "Z", "E", "D"}) player.click(text);
  tour.look("naming", "ZED");
  for (const char* text : {"Done", "Sign up"}) player.click(text);
  EXPECT_EQ(player.state().roster.back().name, "ZED");

  state.ending = game::Ending::won;
  state.overlay_used = false;
  player.resume(state);
  tour.look("ending", "Victory");
  player.click("Hall of fame");
  tour.look("hall", "1. Victory");
}

TEST(Screens, AllShowTheirWordsInsideTheWindow) {
  for (const auto& [size, text_size] :
       {std::pair{platform::PixelSize{1024, 600}, 130}, {{1920, 1080}, 100}}) {
    Tour tour{size, text_size};
    tour_the_title(tour);
    tour_the_dungeon(tour);
    tour_the_town(tour);
  }
}

}  // namespace
}  // namespace delvewick::scenes
