#include "engine/platform/input_source.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <array>

#include "engine/platform/window.h"

namespace delvewick::platform {
namespace {

class Desktop : public testing::Test {
 protected:
  static Window unseen_window() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return or_throw(Window::open("", {320, 320}, {320, 320}));
  }

  static void press(SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {place, letter, modifiers, 0}};
    SDL_PushEvent(&event);
  }

  static void send_text(Uint32 type, std::string_view text) {
    SDL_Event event{};
    event.edit = {.type = type};
    text.copy(event.edit.text, text.size());
    SDL_PushEvent(&event);
  }

  /// Formats the events: typed text as it is, compositions in [brackets], and key presses in <angle
  /// brackets>.
  std::string heard() {
    std::string all;
    for (const Input& one : input.gather(0, 1, 0)) {
      if (const auto* typed = std::get_if<TextTyped>(&one)) all += typed->text;
      if (const auto* composed = std::get_if<TextComposed>(&one)) all += "[" + composed->text + "]";
      if (const auto* pressed = std::get_if<Pressed>(&one)) all += "<" + name_of(pressed->button) + ">";
    }
    return all;
  }

  int plug_in(Uint16 vendor, Uint16 product) {
    const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .naxes = SDL_CONTROLLER_AXIS_MAX,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                      .vendor_id = vendor,
                                      .product_id = product};
    const int index = SDL_JoystickAttachVirtualEx(&pad);
    heard();
    return index;
  }

  void tap(int pad, double now = 0) {
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad));
    for (const Uint8 state : std::array<Uint8, 2>{SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, state);
      input.gather(0, 1, now);
    }
  }

  Window window = unseen_window();
  InputSource input;
};

TEST_F(Desktop, TextInputIsOnOnlyWhileThereIsACaret) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  input.set_caret(Rect{10, 10, 2, 20}, 1);
  EXPECT_TRUE(SDL_IsTextInputActive());
  input.set_caret(std::nullopt, 1);
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Desktop, KeysThatOutrunTheStartOfTextInputStillType) {
  press(SDL_SCANCODE_Q, SDLK_a, KMOD_LSHIFT);
  press(SDL_SCANCODE_7, SDLK_7);
  press(SDL_SCANCODE_7, SDLK_7, KMOD_LSHIFT);
  press(SDL_SCANCODE_F1, SDLK_F1);
  EXPECT_EQ(heard(), "<Shift+Q>A<7>7<Shift+7><F1>");
  input.set_caret(Rect{}, 1);
  press(SDL_SCANCODE_B, SDLK_b);
  send_text(SDL_TEXTINPUT, "b");
  EXPECT_EQ(heard(), "<B>b");
}

TEST_F(Desktop, ACompositionIsShownUntilItIsTyped) {
  input.set_caret(Rect{}, 1);
  send_text(SDL_TEXTEDITING, "めい");
  send_text(SDL_TEXTINPUT, "迷");
  EXPECT_EQ(heard(), "[めい][]迷");
}

TEST_F(Desktop, TheLastSyllableIsTypedOnceAndBeforeEnter) {
  input.set_caret(Rect{}, 1);
  send_text(SDL_TEXTEDITING, "궁");
  press(SDL_SCANCODE_RETURN, SDLK_RETURN);
  send_text(SDL_TEXTINPUT, "궁");
  EXPECT_EQ(heard(), "[궁][]궁<Return>");
}

TEST_F(Desktop, ASpaceComesAfterTheSyllableThatItEnds) {
  input.set_caret(Rect{}, 1);
  send_text(SDL_TEXTEDITING, "궁");
  press(SDL_SCANCODE_SPACE, SDLK_SPACE);
  send_text(SDL_TEXTINPUT, " ");
  send_text(SDL_TEXTINPUT, "궁");
  EXPECT_EQ(heard(), "[궁][]궁<Space> ");
}

TEST_F(Desktop, AClickKeepsTheCompositionOnce) {
  input.set_caret(Rect{}, 1);
  send_text(SDL_TEXTEDITING, "궁");
  SDL_Event click{SDL_MOUSEBUTTONDOWN};
  SDL_PushEvent(&click);
  EXPECT_EQ(heard(), "[궁][]궁");
  send_text(SDL_TEXTINPUT, "궁");
  EXPECT_EQ(heard(), "");
}

TEST_F(Desktop, TheScreenMayBlankUnlessAPadWasJustUsed) {
  const int pad = plug_in(0, 0);
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
  tap(pad, 50);
  input.gather(0, 1, 49 + pad_keeps_screen_on);
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
  input.gather(0, 1, 51 + pad_keeps_screen_on);
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(Desktop, LabelsFollowThePadLastUsedAndNamesDoNot) {
  const Button shoulder = button_named("Pad LB").value();
  const int dual_sense = plug_in(0x054c, 0x0ce6);
  const int switch_pro = plug_in(0x057e, 0x2009);
  EXPECT_EQ(label_of(shoulder), "L1");
  tap(switch_pro);
  EXPECT_EQ(label_of(shoulder), "L");
  tap(dual_sense);
  EXPECT_EQ(label_of(shoulder), "L1");
  EXPECT_EQ(name_of(shoulder), "Pad LB");
  SDL_JoystickDetachVirtual(dual_sense);
  heard();
  EXPECT_EQ(label_of(shoulder), "L");
}

}  // namespace
}  // namespace delvewick::platform
