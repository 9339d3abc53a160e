#include <SDL.h>
#include <gmock/gmock.h>

#include "game/scenes/menus/options.h"
#include "game/scenes/screen/text_entry.h"
#include "tests/game/scenes/corridors.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

using platform::Device;

class TextEntry : public testing::Test {
 protected:
  void open(int longest) {
    enter_text(player.context(), "Name", "", longest,
               [this](std::string text) { entered = std::move(text); });
    player.settle();
  }

  // With V where a Dvorak keyboard has it.
  void paste(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL, 0}};
    SDL_PushEvent(&event);
    for (const platform::Input& input : player.app().gather(0)) player.app().handle(input);
  }

  Player player;
  std::optional<std::string> entered;
};

TEST_F(TextEntry, IsTheOnlyPlaceWithTextInput) {
  player.start_on(long_corridor());
  EXPECT_FALSE(SDL_IsTextInputActive());
  open(10);
  EXPECT_TRUE(SDL_IsTextInputActive());
  player.tap("Escape");
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(TextEntry, ShowsACompositionAndLeavesItTheKeys) {
  open(10);
  player.type("미");
  player.app().handle(platform::TextComposed{"구"});
  player.tap("Backspace");
  player.tap("Escape");
  EXPECT_THAT(player.screen(), testing::HasSubstr("\n미구\n"));
  player.app().handle(platform::TextComposed{});
  player.type("궁");
  player.tap("Return");
  EXPECT_EQ(entered, "미궁");
}

TEST_F(TextEntry, SaysWhenItLeavesAnythingOut) {
  open(5);
  paste("moor\r\n");
  EXPECT_THAT(player.screen(), testing::Not(testing::HasSubstr("left out")));
  player.type("\t");
  EXPECT_THAT(player.screen(), testing::HasSubstr("special characters were removed"));
  paste("land");
  EXPECT_THAT(player.screen(), testing::HasSubstr("Only 5 characters fit"));
  player.tap("Return");
  EXPECT_EQ(entered, "moorl");
}

TEST_F(TextEntry, KeepsTheEndOfALongTextInView) {
  open(1000);
  const std::string text = std::string(600, 'm') + "z";
  paste(text);
  EXPECT_THAT(player.screen(), testing::HasSubstr("z\n"));
  EXPECT_THAT(player.screen(), testing::Not(testing::HasSubstr("…")));
  player.tap("Return");
  EXPECT_EQ(entered, text);
}

TEST_F(TextEntry, ShowsAndObeysAPlayStationPad) {
  const SDL_VirtualJoystickDesc dual_shock{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .vendor_id = 0x054c,
                                           .product_id = 0x05c4};
  const int pad = SDL_JoystickAttachVirtualEx(&dual_shock);
  player.app().gather(0);
  open(10);
  player.type("ab");
  player.app().handle(platform::Pressed{platform::button_named("Pad X").value()});
  EXPECT_THAT(player.screen(), testing::HasSubstr("L1\nShift\n△\nSpace\n□\nErase\nOptions\nDone"));
  player.app().handle(platform::Pressed{platform::button_named("Pad Start").value()});
  EXPECT_EQ(entered, "a");
  SDL_JoystickDetachVirtual(pad);
}

TEST(Translations, OneInArabicTurnsMixedLinesRound) {
  Player player;
  const auto direction = [&] { return player.app().canvas().fonts().direction_of("Pip يهرب"); };
  EXPECT_EQ(direction(), platform::TextDirection::left_to_right);
  player.folder().write("text/ar.json", R"({"format": "delvewick-text", "version": 1,
                                            "phrases": {"menu": {"back": "رجوع"}}})");
  player.context().settings.language = "ar";
  player.settle();
  EXPECT_EQ(direction(), platform::TextDirection::right_to_left);
}

class Rebinding : public testing::Test {
 protected:
  Rebinding() {
    open_options(player.context());
    player.click("Keyboard");
  }

  void bind(Action action, std::string_view key) {
    player.click("General");
    player.click("Keyboard");
    const std::string name = player.context().phrases("action", action);
    for (int row = 0; row < 40 && player.screen().find("\n" + name + "\n") == std::string::npos; ++row) {
      player.tap("Down");
    }
    player.click(name);
    player.tap(key);
  }

  std::string key_of(Action action) {
    return player.context().settings.bindings.label(action, Device::keyboard);
  }
  const std::string& notice() { return player.context().notice.text; }

  Player player;
};

TEST_F(Rebinding, AKeyInUseIsSwappedAndStaysSoAfterARestart) {
  bind(Action::search, "M");
  EXPECT_THAT(notice(), testing::AllOf(testing::HasSubstr(player.context().phrases("action", Action::map)),
                                       testing::HasSubstr("moved to X")));
  player.restart();
  EXPECT_EQ(key_of(Action::search), "M");
  EXPECT_EQ(key_of(Action::map), "X");
}

TEST_F(Rebinding, AnActionLeftWithoutAKeyIsNamed) {
  bind(Action::quit, "C");
  EXPECT_THAT(notice(), testing::HasSubstr("\"Make camp\" lost that button, and now has none"));
}

TEST_F(Rebinding, HidingAFixedKeyIsTold) {
  bind(Action::search, "2");
  EXPECT_THAT(notice(), testing::HasSubstr("2 also picks numbered choices"));
}

TEST_F(Rebinding, TheWorkbenchOnEnterLocksNobodyOutOfMenus) {
  bool opened = false;
  player.app().designer_hooks().open = [&] { opened = true; };
  bind(Action::designer, "Return");
  player.tap("Return");
  EXPECT_FALSE(opened);
  EXPECT_THAT(player.screen(), testing::HasSubstr("Press the button"));
}

TEST_F(Rebinding, AnotherSchemeKeepsThePadAndAsksAboutTheKeys) {
  Settings& settings = player.context().settings;
  settings.bindings.exchange(Action::camp, platform::button_named("Pad RT").value());
  bind(Action::search, "J");
  player.click("General");
  const std::string scheme = player.context().phrases("option.scheme");
  for (int row = 0; row < 20 && player.screen().find(scheme) == std::string::npos; ++row) player.tap("Down");
  player.click(scheme);
  EXPECT_EQ(key_of(Action::search), "J");
  player.tap("Down");
  player.tap("Return");
  EXPECT_EQ(key_of(Action::search), "S");
  EXPECT_EQ(settings.bindings.label(Action::camp, Device::gamepad), "RT");
}

void expect_no_clash(const Bindings& bindings) {
  for (const auto& [action, buttons] : bindings.buttons) {
    for (const InputContext context : {InputContext::exploring, InputContext::fighting}) {
      if (!works_in(action, context)) continue;
      for (const platform::Button button : buttons) EXPECT_EQ(bindings.action_of(button, context), action);
    }
  }
}

TEST(Exchange, ReportsEveryActionThatItChangesAndMakesNoClash) {
  const Bindings standard = Bindings::standard(Scheme::modern);
  std::vector<platform::Button> in_use;
  for (const auto& [action, buttons] : standard.buttons)
    in_use.insert(in_use.end(), buttons.begin(), buttons.end());
  Bindings bindings = standard;
  for (std::size_t step = 0; step < 400; ++step) {
    const Action action = every<Action>()[step * 7 % count_of<Action>];
    const platform::Button button = in_use[step * 13 % in_use.size()];
    const Bindings before = bindings;
    const std::vector<Displaced> displaced = bindings.exchange(action, button);
    ASSERT_THAT(bindings.buttons_on(button.device, action), testing::ElementsAre(button));
    expect_no_clash(bindings);
    for (const Action other : every<Action>()) {
      const bool changed = other != action && bindings.buttons.at(other) != before.buttons.at(other);
      ASSERT_EQ(std::ranges::count(displaced, other, &Displaced::action), changed ? 1 : 0) << step;
    }
  }
}

}  // namespace
}  // namespace delvewick::scenes
