#include "game/scenes/shell/bindings.h"

#include <algorithm>

namespace delvewick::scenes {
namespace {

using platform::Button;
using platform::Device;

static_assert(every<Action>().back() == Action::auto_fight, "each Action needs its name in names_of");

using ButtonNames = std::map<Action, std::vector<std::string_view>>;

ButtonNames modern_buttons() {
  using enum Action;
  return {{forward, {"W", "Up", "Pad Up", "Pad LS Up"}},
          {back, {"S", "Down", "Pad Down", "Pad LS Down"}},
          {step_left, {"A", "Pad LB", "Pad LS Left"}},
          {step_right, {"D", "Pad RB", "Pad LS Right"}},
          {turn_left, {"Q", "Left", "Pad Left", "Pad RS Left"}},
          {turn_right, {"E", "Right", "Pad Right", "Pad RS Right"}},
          {use, {"Return", "Space", "Keypad Enter", "Pad A"}},
          {door, {"O"}},
          {force, {"P"}},
          {disarm, {"U"}},
          {search, {"X", "Pad X"}},
          {stairs_up, {"Shift+,", ",", "NonUSBackslash"}},
          {stairs_down, {"Shift+.", ".", "Shift+NonUSBackslash"}},
          {pick_up, {"F"}},
          {talk, {"T"}},
          {camp, {"C", "Pad L3"}},
          {explore, {"Z", "Pad RT"}},
          {heal, {"H", "Pad LT"}},
          {equip_best, {"G", "Pad R3"}},
          {inventory, {"I", "Pad B"}},
          {spells, {"B"}},
          {stats, {"R"}},
          {map, {"M", "Pad Back"}},
          {bestiary, {"K"}},
          {actions, {"Tab", "Pad Y"}},
          {menu, {"Escape", "Pad Start"}},
          {history, {"L"}},
          {help, {"F1"}},
          {bug_report, {"F9"}},
          {designer, {"F3"}},
          {fight, {"F"}},
          {parry, {"P"}},
          {spell, {"S"}},
          {item, {"I"}},
          {hide, {"H"}},
          {dispel, {"D"}},
          {swap, {"X"}},
          {run, {"U"}},
          {repeat, {"R", "Pad X"}},
          {auto_fight, {"A", "Pad Y"}}};
}

ButtonNames classic_keys() {
  using enum Action;
  return {{forward, {"Up"}},
          {back, {"Down"}},
          {step_left, {"Shift+Left"}},
          {step_right, {"Shift+Right"}},
          {turn_left, {"Left"}},
          {turn_right, {"Right"}},
          {use, {"Return"}},
          {search, {"S"}},
          {quit, {"Q"}}};
}

bool can_clash(Action first, Action second) {
  return std::ranges::any_of(std::array{Context::exploring, Context::fighting}, [&](Context context) {
    return works_in(first, context) && works_in(second, context);
  });
}

}  // namespace

Bindings Bindings::standard(Scheme scheme) {
  Bindings bindings;
  for (const Action action : every<Action>()) bindings.buttons[action] = {};
  for (const auto& [action, button_names] : modern_buttons()) {
    for (const std::string_view name : button_names) {
      bindings.buttons[action].push_back(platform::button_named(name).value());
    }
  }
  if (scheme == Scheme::classic) {
    for (const auto& [action, key] : classic_keys())
      bindings.rebind(action, platform::button_named(key[0]).value());
  }
  return bindings;
}

std::optional<Action> Bindings::action_of(Button button, Context context) const {
  for (const auto& [action, bound] : buttons) {
    if (works_in(action, context) && std::ranges::find(bound, button) != bound.end()) return action;
  }
  return button.shift ? action_of(button.unshifted(), context) : std::nullopt;
}

std::optional<Action> Bindings::action_of(const platform::Input& input, Context context) const {
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  return pressed && !pressed->repeat ? action_of(pressed->button, context) : std::nullopt;
}

std::string Bindings::label(Action action, Device device) const {
  const std::vector<Button>& bound = buttons.at(action);
  const auto found =
      std::ranges::find(bound, device == Device::mouse ? Device::keyboard : device, &Button::device);
  return found == bound.end() ? std::string{} : platform::label_of(*found);
}

void Bindings::rebind(Action action, Button button) {
  std::vector<Button> own = buttons[action];
  std::erase_if(own, [&](Button old) { return old.device == button.device; });
  own.push_back(button);
  assign(action, std::move(own));
}

void Bindings::assign(Action action, std::vector<Button> own) {
  for (auto& [other, bound] : buttons) {
    if (can_clash(action, other))
      std::erase_if(bound, [&](Button old) { return std::ranges::count(own, old) > 0; });
  }
  buttons[action] = std::move(own);
}

}  // namespace delvewick::scenes
