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
bool false_chest_ahead(Situation now) {
  const std::optional<Cell> ahead = open_cell_ahead(now.state);
  return ahead && std::ranges::any_of(groups_in_view(now, {*ahead}), &SeenGroup::poses_as_chest);
}

std::optional<UseAction> use_of_cell(Situation now) {
  const State& state = now.state;
  const Features& features = state.here().level.features;
  if (amulet_in_reach(state)) return UseAction::take_amulet;
  if (can_take_something(now)) return UseAction::pick_up;
  // Before the stairs, or a chest that was left on them could never be opened.
  if (shut_chest_in_reach(state) == state.cell) return UseAction::open_chest;
  if (!check(now, Descend{})) return UseAction::descend;
  if (!check(now, Ascend{})) return state.depth == 1 ? UseAction::leave_dungeon : UseAction::ascend;
  if (features.find<Waystone>(state.cell)) return UseAction::waystone;
  if (shut_chest_in_reach(state) || false_chest_ahead(now)) return UseAction::open_chest;
  if (within_reach<Trader>(state)) return UseAction::talk;
  if (const auto cell = within_reach<Fountain>(state); cell && !features.find<Fountain>(*cell)->dry)
    return UseAction::drink;
  if (known_trap_in_reach(state)) return UseAction::disarm_trap;
  return std::nullopt;
}

std::optional<UseAction> use_of_wall(Situation now) {
  const LevelState& here = now.state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(now.state), here.knowledge);
  if (passage(edge, now.state.facing, here.progress) == Passage::locked && !check(now, ForceDoor{}))
    return UseAction::force_door;
  if (door_in_state<Closed>(edge) || door_in_state<Locked>(edge)) return UseAction::open_door;
  if (!check(now, ToggleDoor{})) return UseAction::close_door;
  if (here.level.features.find<Inscription>(now.state.cell)) return UseAction::read;
  return std::nullopt;
}

void drink_from_fountain(Play& play) {
  Random& dice = play.state.streams.world;
  std::vector<int> weights;
  for (const Draught& draught : play.content.draughts) weights.push_back(draught.weight);
  const Draught& draught =
      *std::next(play.content.draughts.begin(), static_cast<std::ptrdiff_t>(dice.weighted(weights)));
  play.emit(Drank{draught.id});
  if (dice.chance(play.tuning.fountain_dry_chance)) {
    play.level().features.find<Fountain>(*within_reach<Fountain>(play.state))->dry = true;
    play.notice(NoticeKind::fountain_dried);
  }
  use_power_on_party(play, draught.id.name, draught.power);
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

std::optional<UseAction> use_here(Situation now) {
  // First, since no other command works a lever, and the party can always turn away from one.
  if (!now.state.here().level.triggers.at(now.state.cell, now.state.facing).empty())
    return UseAction::trigger;
  const std::optional<UseAction> usage = use_of_cell(now);
  return usage ? usage : use_of_wall(now);
}

Objection check(Situation now, const Use&) {
  const std::optional<UseAction> usage = use_here(now);
  if (usage == UseAction::waystone && now.state.party.has_amulet) return Refusal::amulet_forbids;
  if (usage) return std::nullopt;
  return within_reach<Fountain>(now.state) ? Refusal::fountain_dry : check(now, PickUp{});
}

void perform(Play& play, const Use&) {
  switch (*use_here(play)) {
    case UseAction::trigger:
      work_mechanisms(play, Touch::using_side(edge_ahead(play.state)));
      pass_turn(play);
      break;
    case UseAction::take_amulet:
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

Objection check(Situation now, const Talk&) {
  return within_reach<Trader>(now.state) ? Objection{} : Refusal::no_trader;
}

void perform(Play& play, const Talk&) { play.emit(TraderGreeted{}); }

}  // namespace delvewick::game
