#include <SDL.h>
#include <gmock/gmock.h>

#include <thread>

#include "tests/game/scenes/corridors.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

TEST(Walking, TwoTapsThirtyMillisecondsApartAreTwoSteps) {
  Player player;
  player.start_on(long_corridor());
  for (int tap = 0; tap < 2; ++tap) {
    player.hold("W");
    player.release("W");
    player.wait(0.03);
  }
  player.wait(1);
  EXPECT_EQ(player.state().cell, (Cell{2, 0}));
}

TEST(Walking, FourTapsWaitBehindAStepAndNoMore) {
  Player player;
  player.start_on(long_corridor());
  for (int tap = 0; tap < 9; ++tap) {
    player.hold("W");
    player.release("W");
  }
  player.settle();
  EXPECT_EQ(player.state().cell, (Cell{5, 0}));
}

TEST(Walking, ATrapEmptiesTheQueue) {
  Player player;
  player.start_on({"-------------", "|@ . ^ . . .|", "-------------"});
  game::State state = player.state();
  state.party.heroes.resize(1);
  player.resume(state);
  for (int tap = 0; tap < 5; ++tap) {
    player.hold("W");
    player.release("W");
  }
  player.settle();
  EXPECT_EQ(player.state().cell, (Cell{2, 0}));
}

TEST(Walking, HoldingWalksOnAndReleasingStops) {
  Player player;
  player.start_on(long_corridor());
  player.hold("W");
  player.wait(0.6);
  player.release("W");
  const Cell stopped = player.state().cell;
  EXPECT_GE(stopped.x, 3);
  player.wait(1);
  EXPECT_EQ(player.state().cell, stopped);
}

TEST(Walking, ATapDuringASlowFrameIsOneStep) {
  Player player{{320, 320}};
  player.start_on(long_corridor());
  // Longer than a step, and than a press must last to be a hold.
  std::this_thread::sleep_for(std::chrono::milliseconds{500});
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym.scancode = SDL_SCANCODE_W;
  SDL_PushEvent(&event);
  player.app().run_frame();
  player.release("W");
  player.settle();
  EXPECT_EQ(player.state().cell, (Cell{1, 0}));
}

TEST(Walking, LosingTheFocusStops) {
  Player player;
  player.start_on(long_corridor());
  player.hold("W");
  player.app().handle(platform::FocusChanged{false});
  player.wait(1);
  EXPECT_EQ(player.state().cell, (Cell{1, 0}));
  EXPECT_TRUE(player.app().is_idle());
}

TEST(Walking, KeysGoByPositionOnFrenchAndRussianLayouts) {
  Player player;
  player.start_on(long_corridor());
  for (const char32_t letter : {U'z', U'ц'}) {
    player.hold("W", letter);
    player.release("W");
    player.settle();
  }
  EXPECT_EQ(player.state().cell, (Cell{2, 0}));
}

TEST(Walking, AFightWaitsForAFreshPress) {
  Player player;
  player.start_on(corridor_with("kobold"));
  player.hold("W");
  player.wait(2);
  ASSERT_EQ(player.phase(), game::Phase::fighting);
  const std::string before = player.screen();
  for (const char* key : {"W", "Up", "Return", "R"})
    player.app().handle(platform::Pressed{*platform::button_named(key), true});
  player.wait(1);
  EXPECT_EQ(player.screen(), before);
}

TEST(Walking, DigitsGoByPositionOnAFrenchLayout) {
  Player player;
  player.start_on(long_corridor());
  for (const char* key : {"2", "Shift+2"}) {
    player.hold(key, U'é');
    player.release(key);
    EXPECT_THAT(player.screen(), testing::HasSubstr("Dwarf Fighter")) << key;
    player.tap("Escape");
  }
}

TEST(Walking, TapsMeantForTheDungeonGiveNoOrders) {
  Player player;
  player.start_on(corridor_with("kobold"));
  player.tap("W");
  player.hold("W");
  player.release("W");
  player.wait(0.3);
  ASSERT_EQ(player.phase(), game::Phase::fighting);
  player.tap("A");
  EXPECT_EQ(player.state().run_stats.rounds, 0);
}

TEST(Fighting, TapsMeantForTheFightOpenNoScreenAfterIt) {
  Player player;
  start_near_plain_monsters(player, 8);
  player.tap("W", 2);
  for (int tap = 0; tap < 40; ++tap) {
    player.hold("R");
    player.release("R");
    player.wait(0.2);
    ASSERT_THAT(player.screen(), testing::Not(testing::HasSubstr("Journey")));
  }
  EXPECT_NE(player.phase(), game::Phase::fighting);
}

TEST(Devices, TheGameIsPlayedWithNoAudioDevice) {
  Player player;
  SDL_setenv("SDL_AUDIODRIVER", "none such", 1);
  player.restart();
  ASSERT_FALSE(player.context().audio.has_device());
  player.start_on(long_corridor());
  player.tap("W");
  EXPECT_EQ(player.state().cell, (Cell{1, 0}));
}

TEST(Devices, PromptsShowTheOneLastUsed) {
  Player player;
  player.start_on({"-----", "|@+.|", "-----"});
  EXPECT_THAT(player.screen(), testing::HasSubstr("Enter\nOpen the door"));
  player.plug_in_pad();
  player.tap("Pad A");
  EXPECT_THAT(player.screen(), testing::HasSubstr("A\nClose the door"));
  player.unplug_pad();
  player.click("Close the door");
  EXPECT_THAT(player.screen(), testing::Not(testing::HasSubstr("Enter")));
}

TEST(Devices, AGamepadAloneEntersAName) {
  Player player;
  player.plug_in_pad();
  for (const char* button : {"Pad Down", "Pad A"}) player.tap(button);
  for (int row = 0; row < 8 && player.screen().find("Type anything") == std::string::npos; ++row)
    player.tap("Pad Down");
  for (const char* button : {"Pad A", "Pad A", "Pad Right", "Pad A", "Pad A", "Pad X", "Pad Start"})
    player.tap(button);
  EXPECT_THAT(player.screen(), testing::HasSubstr("\nAb\n"));
  player.unplug_pad();
}

TEST(Devices, ASlowFrameDoesNotHastenAPadButtonsRepeat) {
  Player player;
  player.plug_in_pad();
  player.hold("Pad Down");
  const auto repeats_at = [&](double now) { return player.app().input_source().gather(0, 1, now).size(); };
  EXPECT_EQ(repeats_at(5.0), 0);
  EXPECT_EQ(repeats_at(5.3), 0);
  EXPECT_EQ(repeats_at(5.5), 1);
  player.unplug_pad();
}

TEST(Walking, APadPluggedInLateWorksAndPullingItOutStops) {
  Player player;
  player.start_on(long_corridor());
  player.plug_in_pad();
  player.hold("Pad Up");
  player.wait(0.4);
  player.unplug_pad();
  const Cell stopped = player.state().cell;
  EXPECT_GE(stopped.x, 2);
  player.wait(1);
  EXPECT_EQ(player.state().cell, stopped);
}

TEST(Resting, BeginsAfterThirtySecondsWithoutInput) {
  Player player;
  player.tap("Down");
  player.wait(29);
  EXPECT_FALSE(player.app().is_idle());
  player.wait(2);
  EXPECT_TRUE(player.app().is_idle());
}

TEST(Resting, AnUnfocusedOrMinimisedGameSleepsAndDrawsNothing) {
  for (const Uint8 change : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED}) {
    Player player{{320, 320}};
    EXPECT_TRUE(player.app().run_frame());
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = change;
    SDL_PushEvent(&event);
    const double before = platform::clock_seconds();
    player.app().run_frame();
    EXPECT_FALSE(player.app().run_frame());
    // A busy machine can only make this longer.
    EXPECT_GT(platform::clock_seconds() - before, 0.2);
  }
}

TEST(Pointing, AScaledDisplayHasMorePixelsThanThePointerHasPlaces) {
  Player player;
  for (const float density : {1.0F, 1.5F, 2.0F}) {
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 100, .y = 40};
    SDL_PushEvent(&event);
    const auto inputs = player.app().input_source().gather(0, density, 0);
    EXPECT_EQ(std::get<platform::Clicked>(inputs.at(0)).at, (platform::Point{100, 40} * density));
  }
}

TEST(Pointing, ClicksLandAtEveryScaleAndAfterAResize) {
  Player player;
  for (const platform::PixelSize size :
       {platform::PixelSize{1280, 720}, {1920, 1080}, {2560, 1440}, {2560, 1080}}) {
    player.app().window().resize(size);
    player.click("Options");
    EXPECT_THAT(player.screen(), testing::HasSubstr("Render scale")) << size.width;
    player.click("Back");
    EXPECT_THAT(player.screen(), testing::HasSubstr("Quick start")) << size.width;
  }
}

TEST(Fighting, TakenBackOrdersAndOpenedScreensLeaveTheGameUnchanged) {
  const auto after_a_round = [](std::initializer_list<const char*> detour) {
    Player player;
    start_near_plain_monsters(player, 200);
    player.tap("W", 2);
    for (const char* key : detour) player.tap(key);
    player.tap("R");
    return player.state();
  };
  const game::State direct = after_a_round({});
  EXPECT_EQ(direct.run_stats.rounds, 1);
  EXPECT_TRUE(direct ==
              after_a_round({"P", "P", "S", "Escape", "Escape", "Escape", "L", "Escape", "F1", "Escape"}));
}

TEST(Fighting, FightingOnDrinksNoSecondPotion) {
  Player player;
  start_near_plain_monsters(player, 8);
  game::State state = player.state();
  state.party.bag = {{{"potion_of_healing"}, 5, {.identified = true}}};
  for (game::Hero& hero : state.party.heroes) hero.hit_points = (hero.max_hit_points = 200) - 90;
  player.resume(state);
  player.tap("W", 2);
  for (const char* key : {"I", "1", "1", "P", "P", "P", "P", "P", "A"}) player.tap(key);
  EXPECT_GT(player.state().run_stats.rounds, 1);
  EXPECT_EQ(player.state().party.bag.front().count, 4);
}

TEST(Fighting, OneKeyWinsAnEasyFightInUnderTenSeconds) {
  Player player;
  start_near_plain_monsters(player, 8);
  player.tap("W", 2);
  const double began = player.context().now;
  player.tap("A");
  EXPECT_NE(player.phase(), game::Phase::fighting);
  EXPECT_LT(player.context().now - began, 10);
}

}  // namespace
}  // namespace delvewick::scenes
