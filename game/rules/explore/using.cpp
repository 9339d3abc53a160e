#include <algorithm>

#include "engine/dungeon/passage.h"
#include "game/rules/combat/encounters.h"
#include "game/rules/explore/chests.h"
#include "game/rules/explore/finds.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/play/handlers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/surroundings.h"

namespace delvewick::game {
namespace {

// Use must promise a chest wherever the view shows one.
bool false_chest_ahead(Situation now) {
  const std::optional<Cell> ahead = open_cell_ahead(now.state);
  return ahead && std::ranges::any_of(groups_in_view(now, {*ahead}), &SeenGroup::poses_as_chest);
}

std::optional<Usage> use_of_cell(Situation now) {
  const State& state = now.state;
  const Features& features = state.here().level.features;
  if (within_reach<Amulet>(state)) return Usage::take_amulet;
  if (can_take_something(now)) return Usage::pick_up;
  // Before the stairs, or a chest that was left on them could never be opened.
  if (shut_chest_in_reach(state) == state.cell) return Usage::open_chest;
  if (!check(now, Descend{})) return Usage::descend;
  if (!check(now, Ascend{})) return state.depth == 1 ? Usage::leave_dungeon : Usage::ascend;
  if (features.find<Waystone>(state.cell)) return Usage::waystone;
  if (shut_chest_in_reach(state) || false_chest_ahead(now)) return Usage::open_chest;
  if (within_reach<Trader>(state)) return Usage::talk;
  if (const auto cell = within_reach<Fountain>(state); cell && !features.find<Fountain>(*cell)->dry)
    return Usage::drink;
  if (known_trap_in_reach(state)) return Usage::disarm_trap;
  return std::nullopt;
}

std::optional<Usage> use_of_wall(Situation now) {
  const LevelState& here = now.state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(now.state), here.knowledge);
  if (passage(edge, now.state.facing, here.progress) == Passage::locked && !check(now, ForceDoor{}))
    return Usage::force_door;
  if (door_in_state<Closed>(edge) || door_in_state<Locked>(edge)) return Usage::open_door;
  if (!check(now, WorkDoor{})) return Usage::close_door;
  if (here.level.features.find<Inscription>(now.state.cell)) return Usage::read;
  return std::nullopt;
}

void drink_from_fountain(Play& play) {
  Random& dice = play.state.streams.world;
  std::vector<int> weights;
  for (const Draught& draught : play.content.draughts) weights.push_back(draught.weight);
  const Draught& draught =
      *std::next(play.content.draughts.begin(), static_cast<std::ptrdiff_t>(dice.weighted(weights)));
  play.tell(Drank{draught.id});
  if (dice.chance(play.tuning.fountain_dry_chance)) {
    play.level().features.find<Fountain>(*within_reach<Fountain>(play.state))->dry = true;
    play.notice(Sign::fountain_dried);
  }
  use_power(play, {.level = play.state.depth, .id = draught.id.name}, draught.power);
  pass_turn(play);
}

void reach_for_chest(Play& play) {
  if (const auto cell = shut_chest_in_reach(play.state)) {
    approach_chest(play, *cell);
  } else {
    fall_upon(play, *group_at(play.level(), *open_cell_ahead(play.state)), play.state.facing);
  }
}

}  // namespace

std::optional<Usage> use_here(Situation now) {
  const std::optional<Usage> usage = use_of_cell(now);
  return usage ? usage : use_of_wall(now);
}

Objection check(Situation now, const Use&) {
  const std::optional<Usage> usage = use_here(now);
  if (usage == Usage::waystone && now.state.party.has_amulet) return Refusal::amulet_forbids;
  if (usage) return std::nullopt;
  return within_reach<Fountain>(now.state) ? Refusal::fountain_dry : check(now, PickUp{});
}

void perform(Play& play, const Use&) {
  switch (*use_here(play)) {
    case Usage::take_amulet:
    case Usage::pick_up:
      perform(play, PickUp{});
      break;
    case Usage::descend:
      perform(play, Descend{});
      break;
    case Usage::ascend:
    case Usage::leave_dungeon:
      perform(play, Ascend{});
      break;
    case Usage::waystone:
      go_to_town(play, Journey::waystone);
      break;
    case Usage::open_chest:
      reach_for_chest(play);
      break;
    case Usage::talk:
      perform(play, Talk{});
      break;
    case Usage::drink:
      drink_from_fountain(play);
      break;
    case Usage::disarm_trap:
      perform(play, DisarmTrap{});
      break;
    case Usage::open_door:
    case Usage::close_door:
      perform(play, WorkDoor{});
      break;
    case Usage::force_door:
      perform(play, ForceDoor{});
      break;
    case Usage::read:
      play.tell(InscriptionRead{play.state.cell, *play.level().features.find<Inscription>(play.state.cell)});
      break;
  }
}

Objection check(Situation now, const Talk&) {
  return within_reach<Trader>(now.state) ? Objection{} : Refusal::no_trader;
}

void perform(Play& play, const Talk&) { play.tell(TraderGreeted{}); }

}  // namespace delvewick::game
