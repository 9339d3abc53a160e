#include <gmock/gmock.h>

#include "engine/platform/input.h"
#include "engine/platform/pad_labels.h"
#include "engine/platform/shortcut_keys.h"

namespace delvewick::platform {
namespace {

std::string labels_on(SDL_GameControllerType type, bool by_position = false) {
  std::string labels;
  for (const char* name : {"Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RT", "Pad Back", "Pad Start"}) {
    labels += pad_button_label(button_named(name).value().code, type, by_position) + ' ';
  }
  return labels;
}

TEST(PadLabels, AreThoseOnThePad) {
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_UNKNOWN), "A B X Y LB RT Back Start ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_XBOXONE), "A B X Y LB RT View Menu ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_PS3), "× ○ □ △ L1 R2 Select Start ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_PS4), "× ○ □ △ L1 R2 Share Options ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_PS5), "× ○ □ △ L1 R2 Create Options ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO), "A B X Y L ZR − + ");
  EXPECT_EQ(labels_on(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO, true), "B A Y X L ZR − + ");
}

TEST(ButtonNames, EveryButtonThatCanBeBoundIsReadBack) {
  std::vector<Button> buttons;
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code)
    buttons.push_back({Device::keyboard, code, code % 2 == 0});
  for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; ++code) buttons.push_back({Device::gamepad, code});
  for (int end = 0; end < axis_button_count; ++end)
    buttons.push_back({Device::gamepad, first_axis_button + end});
  for (const Button button : buttons) EXPECT_EQ(button_named(name_of(button)), button) << name_of(button);
  EXPECT_EQ(button_named(""), std::nullopt);
  EXPECT_EQ(button_named("Pad 99"), std::nullopt);
}

SDL_Keysym with_ctrl(SDL_Scancode place, char32_t letter) {
  return {place, static_cast<SDL_Keycode>(letter), KMOD_LCTRL, 0};
}

TEST(ShortcutKeys, GoByTheLetterOnLatinLayouts) {
  EXPECT_TRUE(is_paste(with_ctrl(SDL_SCANCODE_PERIOD, U'v'))) << "Dvorak";
  EXPECT_FALSE(is_paste(with_ctrl(SDL_SCANCODE_V, U'k'))) << "Dvorak";
  EXPECT_EQ(shortcut_key(with_ctrl(SDL_SCANCODE_Z, U';')), SDLK_SEMICOLON) << "Dvorak";
  EXPECT_EQ(shortcut_key(with_ctrl(SDL_SCANCODE_W, U'z')), SDLK_z) << "AZERTY";
  EXPECT_NE(shortcut_key(with_ctrl(SDL_SCANCODE_Z, U'à')), SDLK_z) << "BÉPO";
}

TEST(ShortcutKeys, GoByThePlaceInOtherAlphabets) {
  for (const char32_t letter : {U'м', U'ω', U'ה', U'ر'})
    EXPECT_TRUE(is_paste(with_ctrl(SDL_SCANCODE_V, letter)));
  EXPECT_EQ(shortcut_key(with_ctrl(SDL_SCANCODE_Z, U'я')), SDLK_z);
}

TEST(ShortcutKeys, AltGrTypesAndShiftInsertPastes) {
  EXPECT_FALSE(is_paste({SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL | KMOD_RALT, 0}));
  EXPECT_TRUE(is_paste({SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_RSHIFT, 0}));
}

}  // namespace
}  // namespace delvewick::platform
