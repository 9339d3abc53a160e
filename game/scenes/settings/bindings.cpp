#include "game/scenes/settings/bindings.h"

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
          {level_up, {"J"}},
          {recommended, {"Y"}},
          {relics, {"Shift+R"}},
          {puzzle_hint, {"V"}},
          {puzzle_reset, {"Backspace"}},
          {puzzle_bypass, {"Shift+V"}},
          {inventory, {"I", "Pad B"}},
          {spells, {"B"}},
          {stats, {"R"}},
          {map, {"M", "Pad Back"}},
          {bestiary, {"K"}},
          {journal, {"N"}},
          {actions, {"Tab", "Pad Y"}},
          {menu, {"Escape", "Pad Start"}},
          {history, {"L"}},
          {help, {"F1"}},
          {bug_report, {"F9"}},
          {designer, {"F3"}},
          {fight, {"F"}},
          {guard, {"G", "P"}},
          {spell, {"S"}},
          {item, {"I"}},
          {hide, {"H"}},
          {dispel, {"D"}},
          {swap, {"X"}},
          {run, {"U"}},
          {rout, {"O", "Pad RT"}},
          {inspect, {"Tab", "Pad Back"}},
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
  return std::ranges::any_of(
      std::array{InputContext::exploring, InputContext::fighting},
      [&](InputContext context) { return works_in(first, context) && works_in(second, context); });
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

std::optional<Action> Bindings::action_of(Button button, InputContext context) const {
  for (const auto& [action, bound] : buttons) {
    if (works_in(action, context) && std::ranges::find(bound, button) != bound.end()) return action;
  }
  return button.shift ? action_of(button.unshifted(), context) : std::nullopt;
}

std::optional<Action> Bindings::action_of(const platform::Input& input, InputContext context) const {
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

std::vector<Displaced> Bindings::exchange(Action action, Button button) {
  const auto is_in_the_way = [&](Action holder, Action claimant, Button claimed) {
    return can_clash(holder, claimant) && std::ranges::count(buttons.at(holder), claimed) > 0;
  };
  std::vector<Displaced> displaced;
  for (const Action other : every<Action>()) {
    if (other != action && is_in_the_way(other, action, button)) displaced.push_back({other, std::nullopt});
  }
  const std::vector<Button> given_up = buttons_on(button.device, action);
  rebind(action, button);
  for (Displaced& displaced : displaced) {
    const auto free = std::ranges::find_if(given_up, [&](Button old) {
      return std::ranges::none_of(
          every<Action>(), [&](Action holder) { return is_in_the_way(holder, displaced.action, old); });
    });
    if (free == given_up.end()) continue;
    buttons[displaced.action].push_back(*free);
    displaced.got = *free;
  }
  return displaced;
}

std::vector<Action> Bindings::assign(Action action, std::vector<Button> own) {
  std::vector<Action> left_without;
  for (auto& [other, bound] : buttons) {
    if (other == action || !can_clash(action, other)) continue;
    bool lost_last = false;
    for (const Button taken : own) {
      if (std::erase(bound, taken) > 0 && buttons_on(taken.device, other).empty()) lost_last = true;
    }
    if (lost_last) left_without.push_back(other);
  }
  buttons[action] = std::move(own);
  return left_without;
}

std::vector<Button> Bindings::buttons_on(Device device, Action action) const {
  std::vector<Button> own = buttons.at(action);
  std::erase_if(own, [&](Button button) { return button.device != device; });
  return own;
}

Bindings Bindings::with_device_from(const Bindings& other, Device device) const {
  Bindings mixed = *this;
  for (auto& [action, bound] : mixed.buttons) {
    const std::vector<Button> theirs = other.buttons_on(device, action);
    // Keep the order if the buttons are the same, or the settings would list them as changed.
    if (theirs == buttons_on(device, action)) continue;
    std::erase_if(bound, [&](Button button) { return button.device == device; });
    bound.insert(bound.end(), theirs.begin(), theirs.end());
  }
  return mixed;
}

bool Bindings::same_on(Device device, const Bindings& other) const {
  return with_device_from(other, device) == *this;
}

}  // namespace delvewick::scenes
