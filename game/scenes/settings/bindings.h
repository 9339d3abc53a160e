#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/names.h"
#include "engine/platform/input.h"

namespace delvewick::scenes {

/// What a button can be bound to. Those from `fight` on work in a fight, those before `menu` while
/// exploring, and those between in both.
enum class Action : std::uint8_t {
  forward,
  back,
  step_left,
  step_right,
  turn_left,
  turn_right,
  use,
  door,
  force,
  disarm,
  search,
  stairs_up,
  stairs_down,
  pick_up,
  talk,
  camp,
  explore,
  heal,
  equip_best,
  level_up,
  recommended,
  relics,
  puzzle_hint,
  puzzle_reset,
  puzzle_bypass,
  inventory,
  spells,
  stats,
  map,
  bestiary,
  journal,
  actions,
  quit,
  menu,
  history,
  help,
  bug_report,
  designer,
  fight,
  guard,
  spell,
  item,
  hide,
  dispel,
  swap,
  run,
  rout,
  inspect,
  repeat,
  auto_fight,
};
constexpr auto names_of(Action) {
  return names("forward", "back", "step_left", "step_right", "turn_left", "turn_right", "use", "door",
               "force", "disarm", "search", "stairs_up", "stairs_down", "pick_up", "talk", "camp", "explore",
               "heal", "equip_best", "level_up", "recommended", "relics", "puzzle_hint", "puzzle_reset",
               "puzzle_bypass", "inventory", "spells", "stats", "map", "bestiary", "journal", "actions",
               "quit", "menu", "history", "help", "bug_report", "designer", "fight", "parry", "spell", "item",
               "hide", "dispel", "swap", "run", "rout", "inspect", "repeat", "auto_fight");
}

enum class InputContext : std::uint8_t { exploring, fighting };

constexpr bool works_in(Action action, InputContext context) {
  return context == InputContext::exploring ? action < Action::fight : action >= Action::menu;
}
constexpr bool is_movement(Action action) { return action <= Action::turn_right; }

enum class Scheme : std::uint8_t { modern, classic };
constexpr auto names_of(Scheme) { return names("modern", "classic"); }

/// An action that lost its button to another action, and the button that it got instead.
struct Displaced {
  Action action;
  std::optional<platform::Button> got;

  bool operator==(const Displaced&) const = default;
};

/// Which buttons do what.
struct Bindings {
  static Bindings standard(Scheme scheme);

  std::optional<Action> action_of(platform::Button button, InputContext context) const;
  /// The action of a fresh press, if that is what the input is.
  std::optional<Action> action_of(const platform::Input& input, InputContext context) const;

  /// What to press on this device. The mouse borrows the keyboard's, and may have none.
  std::string label(Action action, platform::Device device) const;

  /// Makes this the action's one button on its device, and takes it from any action that it would
  /// clash with.
  void rebind(Action action, platform::Button button);
  /// As `rebind`, but each action that loses the button gets one that this action gave up, if any suits it.
  std::vector<Displaced> exchange(Action action, platform::Button button);
  /// Makes these all of the action's buttons, and likewise takes them from others. Returns those that it
  /// leaves with none on a device.
  std::vector<Action> assign(Action action, std::vector<platform::Button> own);

  std::vector<platform::Button> buttons_on(platform::Device device, Action action) const;
  /// These bindings on other devices, and those of `other` on this one.
  Bindings with_device_from(const Bindings& other, platform::Device device) const;
  bool same_on(platform::Device device, const Bindings& other) const;

  std::map<Action, std::vector<platform::Button>> buttons;
  bool operator==(const Bindings&) const = default;
};

}  // namespace delvewick::scenes
