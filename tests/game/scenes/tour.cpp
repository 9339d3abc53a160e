#include "tests/game/scenes/tour.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/rules/queries/items.h"

namespace delvewick::scenes {
namespace {

// Detects a raw phrase key or an unfilled blank.
bool is_unfilled(const std::string& text) {
  const auto dot = text.find('.');
  const auto brace = text.find('{');
  return (brace != std::string::npos && text.compare(brace, 6, "{name}") != 0) ||
         (dot != std::string::npos && dot + 1 < text.size() && text[dot + 1] >= 'a' && text[dot + 1] <= 'z');
}

// Letters do not reach the very top and bottom of their line.
bool overlap(platform::Rect a, platform::Rect b) {
  a = a.inset(0.5F, a.height / 8);
  b = b.inset(0.5F, b.height / 8);
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

}  // namespace

Tour::Tour(platform::PixelSize size, int text_size) : player{size}, width_{size.width} {
  player.context().settings.text_size = text_size;
  player.context().settings.hints = true;
}

void Tour::look(const std::string& name, std::string_view expected) {
  SCOPED_TRACE(fmt::format("{} at a width of {}", name, width_));
  EXPECT_THAT(player.screen(), testing::HasSubstr(expected));
  const platform::Rect screen = player.app().canvas().bounds();
  const std::vector<platform::Caption>& captions = player.app().canvas().captions();
  for (std::size_t index = 0; index < captions.size(); ++index) {
    const auto& [text, area] = captions[index];
    EXPECT_TRUE(screen.contains({area.x, area.y}) && screen.contains({area.right(), area.bottom()})) << text;
    EXPECT_FALSE(is_unfilled(text)) << text;
    EXPECT_FALSE(text.ends_with("…") && text != player.context().phrases("fight.choosing")) << text;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      EXPECT_FALSE(overlap(area, captions[earlier].area)) << text << " lies over " << captions[earlier].text;
    }
  }
  if (const char* folder = std::getenv("DELVEWICK_SCREENSHOTS")) {
    player.app().draw();
    or_throw(platform::save_png(path_from_utf8(fmt::format("{}/{}_{}.png", folder, width_, name)),
                                player.app().window().capture()));
  }
}

void Tour::visit(std::string_view key, const std::string& name, std::string_view expected) {
  player.tap(key);
  look(name, expected);
  player.tap("Escape");
}

game::State Tour::crowded_game() {
  const game::World& world = player.context().world;
  game::State state = or_throw(game::Campaign::quick_start(world, {.seed = "7"}, 6)).state();
  // It arrives on a shore, and the tour needs floor ahead.
  state.facing = opposite(state.facing);
  std::vector<game::Hero>& heroes = state.party.heroes;
  heroes[0].name = "Wolfgang-Ægir Schwarzböc";
  heroes[2].name = "迷宮の奥で眠る竜を討つ伝説の聖なる騎士団長太郎丸";
  heroes[3].name = "{name} 100%s שרה 민수";
  heroes[4].name = "Александра Великолепная";
  heroes[5].name = std::string(game::longest_hero_name, 'W');
  heroes[1].statuses.active = {{{"poisoned"}, 4, 1, {game::SpecialRule::saps}}};
  heroes[0].hit_points /= 4;
  state.party.gold = 123456;
  for (int& turns : state.party.blessings.values) turns = 200;
  for (const game::ItemKind& kind : world.content.items) {
    if (std::ssize(state.party.bag) < world.content.tuning.bag_size && game::slot_for(kind.category)) {
      state.party.bag.push_back(game::plain_item(kind));
    }
  }
  return state;
}

}  // namespace delvewick::scenes
