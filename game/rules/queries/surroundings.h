#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/situation.h"

// What the party can tell about where it stands. Not for use in town, `light_radius` aside.
namespace delvewick::game {

int light_radius(Situation situation);

/// In reading order.
std::vector<Cell> cells_in_view(Situation situation);

struct SeenGroup {
  Cell cell;
  MonsterId kind;
  Activity activity = Activity::guarding;
  Direction facing = Direction::south;
  bool boss = false;
  /// Draw a chest instead, and name no monster.
  bool poses_as_chest = false;
};
/// The groups on the given cells (those in view) that the party can see.
std::vector<SeenGroup> groups_in_view(Situation situation, const std::vector<Cell>& view);

/// A mimic that has yet to be fought. It keeps still, and passes for a chest unless true sight falls on it.
bool is_hidden_mimic(const Content& content, const MonsterGroup& group);

/// The danger meter, 0 to 100. Wanderers never come below 50, and always by 100.
int danger_percent(Situation situation);

/// The one that the level names, or else the one for its depth.
const Theme& theme_of_level(const Content& content, const Level& level);
/// Of a level that the party has visited.
const Theme& theme_of_level(Situation situation, int depth);
const Theme& theme_here(Situation situation);

enum class UseAction {
  trigger,
  take_goal,
  pick_up,
  descend,
  ascend,
  leave_dungeon,
  waystone,
  open_chest,
  talk,
  drink,
  disarm_trap,
  open_door,
  force_door,
  read,
  close_door,
  puzzle,
};
constexpr auto names_of(UseAction) {
  return names("trigger", "take_amulet", "pick_up", "descend", "ascend", "leave_dungeon", "waystone",
               "open_chest", "talk", "drink", "disarm_trap", "open_door", "force_door", "read", "close_door",
               "puzzle");
}
/// What the Use command would do: the first of the above that is here or ahead.
std::optional<UseAction> use_here(Situation situation);

inline EdgeId edge_ahead(const State& state) { return {state.cell, state.facing}; }

/// The cell ahead, if the party has seen it and nothing visible stands between.
std::optional<Cell> open_cell_ahead(const State& state);

/// The party's cell if it has such a feature, or else the one ahead if that has and nothing stands between.
template <class Kind>
std::optional<Cell> within_reach(const State& state) {
  const Features& features = state.here().level.features;
  if (features.find<Kind>(state.cell)) return state.cell;
  const std::optional<Cell> ahead = open_cell_ahead(state);
  return ahead && features.find<Kind>(*ahead) ? ahead : std::nullopt;
}

/// A party carries only one, so that a wipe puts back all that it took.
inline std::optional<Cell> goal_in_reach(const State& state) {
  return state.party.has_goal ? std::nullopt : within_reach<GoalItem>(state);
}

/// The chance that the party disarms a trap.
int disarm_chance(Situation situation);
/// The chance that it spots the trap on a chest, if there is one.
int inspect_chance(Situation situation);

/// The place in Level::monsters of the group on a cell.
std::optional<int> group_at(const Level& level, Cell cell);

/// The chance, in percent, that monsters find a camp made where the party stands.
int camp_ambush_chance(Situation situation);

}  // namespace delvewick::game
