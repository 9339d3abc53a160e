#include <algorithm>

#include "engine/dungeon/passage.h"
#include "game/rules/explore/chests.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/field_powers.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/mechanisms.h"
#include "game/rules/explore/pickups.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// Use must offer a chest wherever the view shows one, or it would give mimics away.
bool false_chest_ahead(Situation situation) {
  const std::optional<Cell> ahead = open_cell_ahead(situation.state);
  return ahead && std::ranges::any_of(groups_in_view(situation, {*ahead}), &SeenGroup::poses_as_chest);
}

std::optional<UseAction> use_of_cell(Situation situation) {
  const State& state = situation.state;
  const Features& features = state.here().level.features;
  if (goal_in_reach(state)) return UseAction::take_goal;
  if (can_take_something(situation)) return UseAction::pick_up;
  // Before the stairs, or a chest that was left on them could never be opened.
  if (shut_chest_in_reach(state) == state.cell) return UseAction::open_chest;
  if (!check(situation, Descend{})) return UseAction::descend;
  if (!check(situation, Ascend{})) return state.depth == 1 ? UseAction::leave_dungeon : UseAction::ascend;
  if (features.find<Waystone>(state.cell)) return UseAction::waystone;
  if (shut_chest_in_reach(state) || false_chest_ahead(situation)) return UseAction::open_chest;
  if (within_reach<Trader>(state)) return UseAction::talk;
  if (const auto cell = within_reach<Fountain>(state); cell && !features.find<Fountain>(*cell)->dry)
    return UseAction::drink;
  if (known_trap_in_reach(state)) return UseAction::disarm_trap;
  return std::nullopt;
}

std::optional<UseAction> use_of_wall(Situation situation) {
  const LevelState& here = situation.state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(situation.state), here.knowledge);
  if (passage(edge, situation.state.facing, here.progress) == Passage::locked &&
      !check(situation, ForceDoor{}))
    return UseAction::force_door;
  if (door_in_state<Closed>(edge) || door_in_state<Locked>(edge)) return UseAction::open_door;
  if (!check(situation, ToggleDoor{})) return UseAction::close_door;
  if (here.level.features.find<Inscription>(situation.state.cell)) return UseAction::read;
  return std::nullopt;
}

void drink_from_fountain(Play& play) {
  Random& dice = play.state.streams.world;
  std::vector<int> weights;
  for (const FountainEffect& fountain_effect : play.content.fountain_effects)
    weights.push_back(fountain_effect.weight);
  const FountainEffect& fountain_effect =
      *std::next(play.content.fountain_effects.begin(), static_cast<std::ptrdiff_t>(dice.weighted(weights)));
  play.emit(Drank{fountain_effect.id});
  if (dice.chance(play.tuning.fountain_dry_chance)) {
    play.level().features.find<Fountain>(*within_reach<Fountain>(play.state))->dry = true;
    play.notice(NoticeKind::fountain_dried);
  }
  use_power_on_party(play, fountain_effect.id.name, fountain_effect.power);
  pass_turn(play);
}

void reach_for_chest(Play& play) {
  if (const auto cell = shut_chest_in_reach(play.state)) {
    approach_chest(play, *cell);
  } else {
    attack_group(play, *group_at(play.level(), *open_cell_ahead(play.state)), play.state.facing);
  }
}

}  // namespace

std::optional<UseAction> use_here(Situation situation) {
  // First, since no other command works a lever, and the party can always turn away from one.
  if (!situation.state.here().level.triggers.at(situation.state.cell, situation.state.facing).empty())
    return UseAction::trigger;
  const std::optional<UseAction> usage = use_of_cell(situation);
  return usage ? usage : use_of_wall(situation);
}

MaybeRefusal check(Situation situation, const Use&) {
  const std::optional<UseAction> usage = use_here(situation);
  if (usage == UseAction::waystone && situation.state.party.has_goal) return Refusal::goal_forbids;
  if (usage) return std::nullopt;
  return within_reach<Fountain>(situation.state) ? Refusal::fountain_dry : check(situation, PickUp{});
}

void perform(Play& play, const Use&) {
  switch (*use_here(play)) {
    case UseAction::trigger:
      work_mechanisms(play, Touch::using_side(edge_ahead(play.state)));
      pass_turn(play);
      break;
    case UseAction::take_goal:
    case UseAction::pick_up:
      perform(play, PickUp{});
      break;
    case UseAction::descend:
      perform(play, Descend{});
      break;
    case UseAction::ascend:
    case UseAction::leave_dungeon:
      perform(play, Ascend{});
      break;
    case UseAction::waystone:
      go_to_town(play, TravelMethod::waystone);
      break;
    case UseAction::open_chest:
      reach_for_chest(play);
      break;
    case UseAction::talk:
      perform(play, Talk{});
      break;
    case UseAction::drink:
      drink_from_fountain(play);
      break;
    case UseAction::disarm_trap:
      perform(play, DisarmTrap{});
      break;
    case UseAction::open_door:
    case UseAction::close_door:
      perform(play, ToggleDoor{});
      break;
    case UseAction::force_door:
      perform(play, ForceDoor{});
      break;
    case UseAction::read:
      play.emit(InscriptionRead{play.state.cell, *play.level().features.find<Inscription>(play.state.cell)});
      break;
  }
}

MaybeRefusal check(Situation situation, const Talk&) {
  return within_reach<Trader>(situation.state) ? MaybeRefusal{} : Refusal::no_trader;
}

void perform(Play& play, const Talk&) { play.emit(TraderGreeted{}); }

}  // namespace delvewick::game
