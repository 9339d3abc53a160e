#include <algorithm>

#include <array>
#include "engine/dungeon/passage.h"
#include "game/rules/explore/chests.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/field_powers.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/inscriptions.h"
#include "game/rules/explore/mechanisms.h"
#include "game/rules/explore/pickups.h"
#include "game/rules/explore/puzzles.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/usable_triggers.h"

namespace delvewick::game {
namespace {

// Use must offer a chest wherever the view shows one, or it would give mimics away.
bool false_chest_ahead(Situation situation) {
  const std::optional<Cell> ahead = open_cell_ahead(situation.state);
  return ahead && std::ranges::any_of(groups_in_view(situation, {*ahead}), &SeenGroup::poses_as_chest);
}

bool faces_trigger(Situation situation) { return has_usable_trigger(situation, edge_ahead(situation.state)); }

template <class Kind>
bool stands_on(Situation situation) {
  return situation.state.here().level.features.find<Kind>(situation.state.cell) != nullptr;
}

bool has_water_in_reach(Situation situation) {
  const auto cell = within_reach<Fountain>(situation.state);
  return cell && !situation.state.here().level.features.find<Fountain>(*cell)->dry;
}

Edge apparent_edge_ahead(const State& state) {
  return apparent_edge(state.here().level.maze, edge_ahead(state), state.here().knowledge);
}

bool faces_forcible_lock(Situation situation) {
  const State& state = situation.state;
  return passage(apparent_edge_ahead(state), state.facing, state.here().progress) == Passage::locked &&
         !check(situation, ForceDoor{});
}

bool faces_shut_door(Situation situation) {
  const Edge edge = apparent_edge_ahead(situation.state);
  return door_in_state<Closed>(edge) != nullptr || door_in_state<Locked>(edge) != nullptr;
}

bool has_puzzle_part_in_reach(Situation situation) {
  const std::optional<PuzzleVisit> visit = puzzle_visit(situation.state);
  return visit && part_in_reach(*visit, situation.state.facing) != nullptr;
}

bool may_wait_for_sentinel(Situation situation) {
  const std::optional<PuzzleVisit> visit = puzzle_visit(situation.state);
  return visit && visit->puzzle.sentinel;
}

void work_trigger_ahead(Play& play) {
  work_mechanisms(play, Touch::using_side(edge_ahead(play.state)));
  pass_turn(play);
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

template <class OtherCommand>
bool allows_command(Situation situation) {
  return !check(situation, OtherCommand{});
}

template <class OtherCommand>
void perform_command(Play& play) {
  perform(play, OtherCommand{});
}

bool stands_at_way_out(Situation situation) {
  const auto* stairs = situation.state.here().level.features.find<StairsUp>(situation.state.cell);
  return situation.state.depth == 1 && allows_command<Ascend>(situation) &&
         (stairs == nullptr || !stairs->link);
}

/// One thing that Use can do. `action` names its prompt.
struct UseRule {
  UseAction action;
  bool (*applies)(Situation);
  void (*perform)(Play&);
};

// Use does the first that applies.
constexpr auto use_rules = std::to_array<UseRule>({
    // First, since no other command works a lever, and the party can always turn away from one.
    {UseAction::trigger, faces_trigger, work_trigger_ahead},
    {UseAction::puzzle, has_puzzle_part_in_reach, use_in_puzzle},
    {UseAction::take_goal, [](Situation now) { return goal_in_reach(now.state).has_value(); },
     perform_command<PickUp>},
    {UseAction::pick_up, can_take_something, perform_command<PickUp>},
    // Before the stairs, or a chest that was left on them could never be opened.
    {UseAction::open_chest, [](Situation now) { return shut_chest_in_reach(now.state) == now.state.cell; },
     reach_for_chest},
    {UseAction::descend, allows_command<Descend>, perform_command<Descend>},
    {UseAction::leave_dungeon, stands_at_way_out, perform_command<Ascend>},
    {UseAction::ascend, allows_command<Ascend>, perform_command<Ascend>},
    {UseAction::waystone, stands_on<Waystone>, [](Play& play) { go_to_town(play, TravelMethod::waystone); }},
    {UseAction::open_chest,
     [](Situation now) { return shut_chest_in_reach(now.state) || false_chest_ahead(now); }, reach_for_chest},
    {UseAction::talk, allows_command<Talk>, perform_command<Talk>},
    {UseAction::drink, has_water_in_reach, drink_from_fountain},
    {UseAction::disarm_trap, [](Situation now) { return known_trap_in_reach(now.state).has_value(); },
     perform_command<DisarmTrap>},
    {UseAction::force_door, faces_forcible_lock, perform_command<ForceDoor>},
    {UseAction::open_door, faces_shut_door, perform_command<ToggleDoor>},
    {UseAction::puzzle, may_wait_for_sentinel, use_in_puzzle},
    {UseAction::close_door, allows_command<ToggleDoor>, perform_command<ToggleDoor>},
    {UseAction::read, stands_on<Inscription>, read_inscription_here},
});

const UseRule* use_rule_here(Situation situation) {
  for (const UseRule& rule : use_rules) {
    if (rule.applies(situation)) return &rule;
  }
  return nullptr;
}

}  // namespace

std::optional<UseAction> use_here(Situation situation) {
  const UseRule* rule = use_rule_here(situation);
  return rule ? std::optional{rule->action} : std::nullopt;
}

MaybeRefusal check(Situation situation, const Use&) {
  const std::optional<UseAction> usage = use_here(situation);
  if (usage == UseAction::waystone && situation.state.party.has_goal) return Refusal::goal_forbids;
  if (usage == UseAction::waystone && situation.content.tuning.bans.has(Ban::recall))
    return Refusal::challenge_forbids;
  if (usage == UseAction::puzzle)
    return why_no_puzzle_use(puzzle_visit(situation.state).value(), situation.state.facing);
  if (usage) return std::nullopt;
  return within_reach<Fountain>(situation.state) ? Refusal::fountain_dry : check(situation, PickUp{});
}

void perform(Play& play, const Use&) { use_rule_here(play)->perform(play); }

MaybeRefusal check(Situation situation, const Talk&) {
  return within_reach<Trader>(situation.state) ? MaybeRefusal{} : Refusal::no_trader;
}

void perform(Play& play, const Talk&) { play.emit(TraderGreeted{}); }

}  // namespace delvewick::game
