#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/rules/queries/surroundings.h"
#include "game/scenes/context/view_context.h"
#include "game/view/input/view_input.h"

// The things that the party can be sent to, by a click or by Explore.
namespace delvewick::scenes {

struct Target {
  Cell cell;
  std::string name;
  /// The wall that it is on.
  std::optional<Direction> side;
  /// What a click on it does once the party is there. Stairs and the like are only walked to.
  std::optional<game::UseAction> use;
  /// For a group, which is attacked.
  std::optional<game::MonsterId> monster;
  /// Explore goes to it once it has named it.
  bool is_worth_a_visit = true;

  bool operator==(const Target&) const = default;
};

/// All that the party knows of on this level, groups first. Stalkers are left out, and mimics are chests.
std::vector<Target> known_targets(const ViewContext& context);

/// The way to face for the best view of a cell.
Direction facing_towards(const game::State& state, Cell cell);

/// The side of the party's cell with a thing that Use turns to, because there is nothing better ahead.
std::optional<Direction> side_to_use(game::Situation situation);

/// Makes each target in view a control, which shows its name under the pointer.
void add_target_controls(const ViewContext& context, const ui::Widgets& widgets,
                         const std::function<void(const Target&)>& choose);

}  // namespace delvewick::scenes
