#include "engine/platform/pad_labels.h"

#include <SDL_hints.h>

#include <algorithm>
#include <array>
#include <span>

#include "engine/platform/input.h"

namespace delvewick::platform {
namespace {

struct PadLabel {
  int code;
  std::string_view text;
};
using PadLabels = std::span<const PadLabel>;

constexpr int left_trigger = first_axis_button + 9;
constexpr int right_trigger = first_axis_button + 11;

constexpr auto stored_names = std::to_array<PadLabel>({
    {SDL_CONTROLLER_BUTTON_A, "A"},
    {SDL_CONTROLLER_BUTTON_B, "B"},
    {SDL_CONTROLLER_BUTTON_X, "X"},
    {SDL_CONTROLLER_BUTTON_Y, "Y"},
    {SDL_CONTROLLER_BUTTON_BACK, "Back"},
    {SDL_CONTROLLER_BUTTON_START, "Start"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "L3"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "R3"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "Up"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Down"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Right"},
    {first_axis_button + 0, "LS Left"},
    {first_axis_button + 1, "LS Right"},
    {first_axis_button + 2, "LS Up"},
    {first_axis_button + 3, "LS Down"},
    {first_axis_button + 4, "RS Left"},
    {first_axis_button + 5, "RS Right"},
    {first_axis_button + 6, "RS Up"},
    {first_axis_button + 7, "RS Down"},
    {left_trigger, "LT"},
    {right_trigger, "RT"},
});

constexpr auto extra_labels = std::to_array<PadLabel>({
    {SDL_CONTROLLER_BUTTON_GUIDE, "Guide"},
    {SDL_CONTROLLER_BUTTON_MISC1, "Share"},
    {SDL_CONTROLLER_BUTTON_PADDLE1, "P1"},
    {SDL_CONTROLLER_BUTTON_PADDLE2, "P3"},
    {SDL_CONTROLLER_BUTTON_PADDLE3, "P2"},
    {SDL_CONTROLLER_BUTTON_PADDLE4, "P4"},
    {SDL_CONTROLLER_BUTTON_TOUCHPAD, "Touchpad"},
});

constexpr auto xbox_one_labels =
    std::to_array<PadLabel>({{SDL_CONTROLLER_BUTTON_BACK, "View"}, {SDL_CONTROLLER_BUTTON_START, "Menu"}});

constexpr auto playstation_labels = std::to_array<PadLabel>({
    {SDL_CONTROLLER_BUTTON_A, "×"},
    {SDL_CONTROLLER_BUTTON_B, "○"},
    {SDL_CONTROLLER_BUTTON_X, "□"},
    {SDL_CONTROLLER_BUTTON_Y, "△"},
    {SDL_CONTROLLER_BUTTON_BACK, "Share"},
    {SDL_CONTROLLER_BUTTON_START, "Options"},
    {SDL_CONTROLLER_BUTTON_GUIDE, "PS"},
    {SDL_CONTROLLER_BUTTON_MISC1, "Mute"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "L1"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "R1"},
    {left_trigger, "L2"},
    {right_trigger, "R2"},
});
constexpr auto ps3_labels =
    std::to_array<PadLabel>({{SDL_CONTROLLER_BUTTON_BACK, "Select"}, {SDL_CONTROLLER_BUTTON_START, "Start"}});
constexpr auto ps5_labels = std::to_array<PadLabel>({{SDL_CONTROLLER_BUTTON_BACK, "Create"}});

constexpr auto nintendo_labels = std::to_array<PadLabel>({
    {SDL_CONTROLLER_BUTTON_BACK, "−"},
    {SDL_CONTROLLER_BUTTON_START, "+"},
    {SDL_CONTROLLER_BUTTON_GUIDE, "Home"},
    {SDL_CONTROLLER_BUTTON_MISC1, "Capture"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "LS"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "RS"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "L"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "R"},
    {left_trigger, "ZL"},
    {right_trigger, "ZR"},
});
constexpr auto nintendo_positions = std::to_array<PadLabel>({
    {SDL_CONTROLLER_BUTTON_A, "B"},
    {SDL_CONTROLLER_BUTTON_B, "A"},
    {SDL_CONTROLLER_BUTTON_X, "Y"},
    {SDL_CONTROLLER_BUTTON_Y, "X"},
});
// A single Joy-Con is held sideways, and the buttons on its rail are the shoulder buttons.
constexpr auto joy_con_labels = std::to_array<PadLabel>(
    {{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "SL"}, {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "SR"}});

// The model's own labels, followed by its maker's general ones as a fallback.
std::array<PadLabels, 2> labels_of_type(SDL_GameControllerType type, bool by_position) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
      return {xbox_one_labels};
    case SDL_CONTROLLER_TYPE_PS3:
      return {ps3_labels, playstation_labels};
    case SDL_CONTROLLER_TYPE_PS4:
      return {playstation_labels};
    case SDL_CONTROLLER_TYPE_PS5:
      return {ps5_labels, playstation_labels};
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
      return {by_position ? PadLabels{nintendo_positions} : PadLabels{}, nintendo_labels};
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
      return {joy_con_labels, nintendo_labels};
    default:
      return {};
  }
}

std::string first_label(int code, std::initializer_list<PadLabels> tables) {
  for (const PadLabels table : tables) {
    const auto found = std::ranges::find(table, code, &PadLabel::code);
    if (found != table.end()) return std::string{found->text};
  }
  return std::to_string(code);
}

}  // namespace

std::string pad_button_name(int code) { return first_label(code, {stored_names}); }

std::string pad_button_label(int code, SDL_GameControllerType type, bool by_position) {
  const auto [model, maker] = labels_of_type(type, by_position);
  return first_label(code, {model, maker, stored_names, extra_labels});
}

std::string pad_button_label(int code) {
  SDL_GameController* pad = SDL_GameControllerFromPlayerIndex(0);
  return pad_button_label(
      code, pad != nullptr ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN,
      SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) == SDL_FALSE);
}

}  // namespace delvewick::platform
