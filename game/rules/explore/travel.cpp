#include "game/rules/explore/travel.h"

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/landings.h"
#include "engine/dungeon/sight.h"
#include "game/rules/combat/positions.h"
#include "game/rules/explore/finale.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/landing.h"
#include "game/rules/explore/pickups.h"
#include "game/rules/explore/puzzles.h"
#include "game/rules/explore/shelter.h"
#include "game/rules/explore/sites.h"
#include "game/rules/explore/stalking.h"
#include "game/rules/inventory/loot.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// Makes the level if this is the first visit, and arrives on the cell that `choose` picks from it.
template <class Choose>
void travel_to(Play& play, int depth, TravelMethod by, const Choose& choose) {
  State& state = play.state;
  const bool first_visit = !state.levels.contains(depth);
  if (first_visit) {
    Result<Level> level = play.world.make_level(state.seed, depth, state.preset);
    if (!level) {
      play.emit(LevelFailed{depth, level.error().message});
      return;
    }
    state.levels.emplace(depth, prepare_level(play.content, state.seed, *std::move(level)));
  }
  arrive(play, depth, choose(state.levels.at(depth)), by, first_visit);
}

Cell top_of_level(const LevelState& visit) { return arrival(visit.level); }
Cell foot_of_level(const LevelState& visit) { return arrival_from_below(visit.level); }

// The goal's floor is the bottom of the adventure: only its stairs lead further down.
bool has_rock_below(const Play& play) {
  const State& state = play.state;
  return state.depth == play.content.outline.goal_depth || state.depth == greatest_depth ||
         state.here().altar || state.here().level.features.locate<GoalItem>();
}

// A party can climb down a pit that it knows of, so that the way there is never lost.
const FloorLink* link_downward(const State& state) {
  const LevelState& here = state.here();
  if (const auto* stairs = here.level.features.find<StairsDown>(state.cell))
    return stairs->link ? &*stairs->link : nullptr;
  const Trap* pit = linked_pit(here.level, state.cell, here.progress);
  const bool is_known = pit != nullptr && (pit->is_open || here.knowledge.known_traps.contains(state.cell));
  return is_known ? &*pit->link : nullptr;
}

// A fight that is cut short leaves its group where it stood.
void drop_everything(Play& play) {
  State& state = play.state;
  abandon_puzzle(play);
  if (state.fight) {
    restore_marching_order(play);
    for (const CombatantRef& hero : standing_heroes(play.party)) end_fight_statuses(play, hero);
    if (state.fight->group) play.level().monsters.push_back(*state.fight->group);
  }
  state.fight.reset();
  state.chest.reset();
  state.pursuit.reset();
  state.held_turns = 0;
  state.danger = 0;
}

}  // namespace

void arrive(Play& play, int depth, Cell cell, TravelMethod by, bool first_visit) {
  State& state = play.state;
  drop_everything(play);
  state.depth = depth;
  state.cell = cell;
  state.facing = longest_view(play.level(), cell);
  state.calm_turns = play.tuning.calm_turns;
  state.run_stats.deepest = std::max(state.run_stats.deepest, depth);
  play.emit(Arrived{depth, theme_here(play).id, by, first_visit});
  bring_campaign_flags(play);
  arrive_in_puzzle(play);
  settle_dens(play.content, play.level());
  start_pursuit(play);
  visit_current_cell(play);
  look_around(play);
  clear_landing(play);
}

void go_to_town(Play& play, TravelMethod by) {
  // With no town, only a party whose game is over leaves the dungeon.
  if (!play.content.outline.has_town && !play.party.has_goal && !play.party.heroes.empty()) {
    if (by == TravelMethod::recall || by == TravelMethod::wipe) travel_to(play, 1, by, top_of_level);
    restore_party(play);
    return;
  }
  drop_everything(play);
  play.state.depth = town_depth;
  play.state.cell = {};
  play.emit(ReachedTown{by});
}

void fall_through_pit(Play& play) {
  if (has_rock_below(play)) {
    play.notice(NoticeKind::pit_shallow);
    return;
  }
  travel_to(play, play.state.depth + 1, TravelMethod::pit,
            [&](const LevelState& visit) { return random_landing(visit, play.state.streams.world); });
}

void follow_link(Play& play, FloorLink link, TravelMethod by) {
  travel_to(play, link.depth, by, [&](const LevelState& visit) { return landing_of(link, visit.level); });
}

void teleport_at_random(Play& play) {
  const Cell from = play.state.cell;
  abandon_puzzle(play);
  play.state.cell = random_landing(play.here(), play.state.streams.world);
  play.emit(Teleported{from, play.state.cell});
  visit_current_cell(play);
  look_around(play);
  clear_landing(play);
}

MaybeRefusal check(Situation situation, const Descend&) {
  const Level& level = situation.state.here().level;
  if (link_downward(situation.state) != nullptr) return std::nullopt;
  if (!level.features.find<StairsDown>(situation.state.cell) || down_stairs_hidden(level))
    return Refusal::no_stairs;
  return situation.state.depth < greatest_depth ? MaybeRefusal{} : Refusal::no_such_depth;
}

void perform(Play& play, const Descend&) {
  ++play.state.run_stats.turns;
  const FloorLink* link = link_downward(play.state);
  follow_link(play, link != nullptr ? *link : FloorLink{play.state.depth + 1}, TravelMethod::stairs_down);
}

MaybeRefusal check(Situation situation, const Ascend&) {
  const Features& features = situation.state.here().level.features;
  const bool way_up = features.find<StairsUp>(situation.state.cell) != nullptr ||
                      features.find<Entrance>(situation.state.cell) != nullptr;
  return way_up ? MaybeRefusal{} : Refusal::no_stairs;
}

void perform(Play& play, const Ascend&) {
  ++play.state.run_stats.turns;
  if (const auto* stairs = play.level().features.find<StairsUp>(play.state.cell);
      stairs != nullptr && stairs->link) {
    follow_link(play, *stairs->link, TravelMethod::stairs_up);
    return;
  }
  if (play.state.depth > 1) {
    travel_to(play, play.state.depth - 1, TravelMethod::stairs_up, foot_of_level);
    return;
  }
  go_to_town(play, TravelMethod::entrance);
  // The story has the last word, and then ends the game.
  if (play.party.has_goal) play.state.story.is_ending = true;
}

MaybeRefusal check(Situation situation, const EnterDungeon& command) {
  if (!anyone_standing(situation.state.party.heroes)) return Refusal::nobody_standing;
  return command.depth == 1 || situation.state.waystones.contains(command.depth) ? MaybeRefusal{}
                                                                                 : Refusal::no_waystone;
}

void perform(Play& play, const EnterDungeon& command) {
  if (command.depth == 1) {
    travel_to(play, 1, TravelMethod::entrance, top_of_level);
  } else {
    arrive(play, command.depth, play.state.waystones.at(command.depth), TravelMethod::waystone, false);
  }
}

MaybeRefusal check(Situation situation, const Warp& command) {
  if (command.depth < 1 || command.depth > greatest_depth) return Refusal::no_such_depth;
  if (!anyone_standing(situation.state.party.heroes)) return Refusal::nobody_standing;
  const auto visited = situation.state.levels.find(command.depth);
  const bool rock = command.cell && visited != situation.state.levels.end() &&
                    !visited->second.level.maze.is_floor(*command.cell);
  return rock ? Refusal::no_such_cell : MaybeRefusal{};
}

void perform(Play& play, const Warp& command) {
  play.state.workbench_used = true;
  travel_to(play, command.depth, TravelMethod::warp, [&](const LevelState& visit) {
    return command.cell && visit.level.maze.is_floor(*command.cell) ? *command.cell : top_of_level(visit);
  });
}

void perform(Play& play, const RevealLevel&) {
  LevelState& here = play.here();
  Knowledge full = full_knowledge_of(here.level);
  full.notes = std::move(here.knowledge.notes);
  here.knowledge = std::move(full);
  play.state.workbench_used = true;
  play.notice(NoticeKind::map_revealed);
}

}  // namespace delvewick::game
