// The careful bot and the novice, who take the same way through the dungeon.

#include <algorithm>
#include <map>

#include "game/bots/bot.h"
#include "game/bots/curiosity.h"
#include "game/bots/den_crossing.h"
#include "game/bots/fight/planner.h"
#include "game/bots/growth.h"
#include "game/bots/journeys.h"
#include "game/bots/puzzling.h"
#include "game/bots/shopping.h"
#include "game/bots/talking.h"
#include "game/bots/upkeep.h"
#include "game/bots/wariness.h"
#include "game/bots/wayfinder.h"
#include "game/rules/queries/far_shore.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/rules.h"

namespace delvewick::sim {
namespace {

using namespace game;

constexpr int boss_berth = 4;
/// It will climb this many levels to spend its gold.
constexpr int longest_shopping_trip = 2;
constexpr int gold_worth_a_trip_per_depth = 200;

struct LevelMemory {
  /// Where it has already taken what it wanted, or traded.
  std::set<Cell> visited;
  /// Where it has seen a group that stays put.
  std::set<Cell> lairs;
  std::optional<Cell> boss;
  /// Where it last stood with no monster in view.
  std::optional<Cell> quiet_spot;
  Curiosity curiosity;
  std::size_t items_lying = 0;

  int distance_to_boss(Cell cell) const { return boss ? manhattan_distance(*boss, cell) : largest_maze_side; }
};

bool has_goods(const LevelState& here, Cell cell) {
  return std::ranges::find(here.level.items, cell, &FloorItem::cell) != here.level.items.end();
}

bool has_shut_chest(const LevelState& here, Cell cell) {
  const auto* chest = seen_at<Chest>(here, cell);
  return chest != nullptr && !chest->opened;
}

// Goods may appear where it has already been.
void watch_for_new_goods(const LevelState& here, LevelMemory& memory) {
  const std::vector<FloorItem>& items = here.level.items;
  for (std::size_t index = std::exchange(memory.items_lying, items.size()); index < items.size(); ++index) {
    if (!here.level.set_pieces.empty()) memory.visited.erase(items[index].cell);
  }
}

Command deal_with_chest(const PendingChest& chest) {
  if (!chest.inspected) return InspectChest{};
  if (chest.seen_trap) return DisarmChest{};
  return OpenChest{};
}

class Explorer {
 public:
  Explorer(HeroGoals goals, Handicaps without, bool is_careful, DungeonKind dungeon)
      : goals_{std::move(goals)}, without_{without}, is_careful_{is_careful}, pathfinder_{dungeon} {
    if (dungeon == DungeonKind::adventure) wayfinder_.emplace(true);
  }

  std::optional<Command> operator()(Situation situation) {
    if (auto move = crossing_.go_on(situation)) return move;
    std::optional<Command> command = choose(situation);
    if (command) command = crossing_.steer(situation, *command, pathfinder_.route());
    if (command) command = look_before_stepping(situation, *command, is_careful_);
    only_walked_ = command && is<Step, Search>(*command);
    return command;
  }

 private:
  std::optional<Command> choose(Situation situation) {
    const State& state = situation.state;
    if (state.fight) return fight(situation);
    if (state.chest) return deal_with_chest(*state.chest);
    // Walking brings nothing into the bag, and looking through it at every step would be slow.
    if (auto command = only_walked_ ? std::nullopt : take_stock(situation)) return command;
    if (state.depth == town_depth) return in_town(situation);

    LevelMemory& memory = memories_[state.depth];
    watch_groups(situation, memory);
    memory.curiosity.watch(state);
    watch_for_new_goods(state.here(), memory);
    const bool boss_near = memory.distance_to_boss(state.cell) <= boss_berth + 2;
    const bool was_withdrawing = std::exchange(withdrawing_, false);
    Readiness readiness = boss_near || was_withdrawing ? Readiness::for_a_boss : Readiness::to_explore;
    if (!is_careful_ && !was_withdrawing) readiness = Readiness::heedless;
    if (auto step =
            needs_recovery(state.party, readiness) ? withdraw_to_camp(situation, memory) : std::nullopt)
      return step;
    // With the pursuer at its heels it spends no turn on anything but the way out.
    if (is_in_pursuers_reach(state, state.cell)) return travel(situation, memory);
    if (auto command = recover(situation, readiness)) return command;
    if (auto command = use_this_cell(situation, memory)) return command;
    return travel(situation, memory);
  }

  Command fight(Situation situation) {
    if (!why_not(situation, Rout{})) return Rout{};
    if (fights_stalker(situation.state))
      return FightRound{{situation.state.party.heroes.size(), order::Run{}}};
    FightRound round =
        is_careful_ ? plan_round(situation, without_, dice_) : novice_round(situation, without_, dice_);
    for (int hero = 0; hero < std::ssize(round.orders); ++hero) {
      if (is<order::Run>(round.orders[hero]) && !may_run(situation.state.run_stats.fights))
        round.orders[hero] = default_order(situation, hero);
    }
    return round;
  }

  // A party that has run from one fight after another is cornered, and had better stand.
  bool may_run(int fight_number) {
    constexpr int most_flights_in_a_row = 3;
    if (fight_number != last_flight_)
      flights_in_a_row_ = fight_number == last_flight_ + 1 ? flights_in_a_row_ + 1 : 1;
    last_flight_ = fight_number;
    return flights_in_a_row_ <= most_flights_in_a_row;
  }

  std::optional<Command> take_stock(Situation situation) const {
    if (auto choice = make_level_choice(situation, goals_, without_)) return choice;
    if (auto choice = choose_relic(situation, without_, is_careful_)) return choice;
    return manage_inventory(situation, is_careful_);
  }

  std::optional<Command> withdraw_to_camp(Situation situation, const LevelMemory& memory) {
    if (!memory.quiet_spot || why_not(situation, Camp{}) != Refusal::enemies_near) return std::nullopt;
    auto step = pathfinder_.approach(
        situation.state, [&](Cell cell) { return cell == memory.quiet_spot; },
        [&](Cell cell) { return memory.lairs.contains(cell); });
    withdrawing_ = step.has_value();
    return step;
  }

  std::optional<Command> in_town(Situation situation) {
    homeward_ = false;
    if (auto command = use_services(situation, goals_)) return command;
    if (auto command = trade(situation, is_careful_)) return command;
    if (auto command = is_careful_ ? invest(situation) : std::nullopt) return command;
    return EnterDungeon{gateway_for(situation.state, working_depth_)};
  }

  static void watch_groups(Situation situation, LevelMemory& memory) {
    const std::vector<Cell> view = cells_in_view(situation);
    const auto in_view = [&](Cell cell) { return std::ranges::binary_search(view, cell); };
    std::erase_if(memory.lairs, in_view);
    if (memory.boss && in_view(*memory.boss)) memory.boss.reset();
    const std::vector<SeenGroup> groups = groups_in_view(situation, view);
    if (is_all_quiet(situation, groups)) {
      memory.quiet_spot = situation.state.cell;
    } else if (memory.quiet_spot == situation.state.cell ||
               std::ranges::count(groups, Activity::chasing, &SeenGroup::activity) > 0) {
      memory.quiet_spot.reset();
    }
    for (const SeenGroup& group : groups) {
      if (situation.content.monsters[group.kind].stalks) continue;
      if (group.activity == Activity::sleeping || group.activity == Activity::guarding) {
        memory.lairs.insert(group.cell);
      }
      if (group.boss) memory.boss = group.cell;
    }
  }

  std::optional<Command> use_this_cell(Situation situation, LevelMemory& memory) const {
    const LevelState& here = situation.state.here();
    const Cell cell = situation.state.cell;
    if (memory.visited.insert(cell).second && has_goods(here, cell) &&
        !within_reach<GoalItem>(situation.state) && !why_not(situation, PickUp{})) {
      return PickUp{};
    }
    if (has_shut_chest(here, cell)) return use_without_lever(situation.state);
    if (auto command =
            situation.state.party.has_goal ? std::nullopt : memory.curiosity.try_something(situation))
      return command;
    if (is_careful_ && memory.quiet_spot == cell && !situation.state.party.has_goal &&
        stands_at_door_telltale(situation.state))
      return Search{};
    return has_seen<Trader>(here, cell) ? trade(situation, is_careful_) : std::nullopt;
  }

  std::optional<Command> explore(const State& state, const LevelMemory& memory, const CellTest& avoided) {
    const LevelState& here = state.here();
    const auto is_of_interest = [&](Cell cell) {
      if (may_lead_on(here, cell) || memory.lairs.contains(cell) || has_shut_chest(here, cell)) return true;
      if (memory.curiosity.is_drawn_to(here, cell)) return true;
      return !memory.visited.contains(cell) &&
             (has_goods(here, cell) || has_seen<Trader, Waystone>(here, cell));
    };
    return pathfinder_.approach(state, is_of_interest, avoided);
  }

  void finish_level(Situation situation) {
    const int depth = working_depth_++;
    homeward_ = situation.content.outline.has_town && depth < situation.content.outline.goal_depth &&
                depth - gateway_for(situation.state, depth) <= longest_shopping_trip &&
                situation.state.party.gold >= gold_worth_a_trip_per_depth * depth;
  }

  std::optional<Command> travel(Situation situation, const LevelMemory& memory) {
    const State& state = situation.state;
    const LevelState& here = state.here();
    // From inside the berth, as after running from the boss, it goes no nearer.
    const int berth = std::min(boss_berth, memory.distance_to_boss(state.cell) - 1);
    const CellTest avoided = [&](Cell cell) {
      return memory.distance_to_boss(cell) <= berth || has_seen<Hazard>(here, cell) ||
             cell == pursuer_cell(state);
    };
    if (wayfinder_) return travel_in_adventure(situation, memory, avoided);
    if (state.party.has_goal) return go_up(state, pathfinder_, avoided);

    // With no town the trip ends when the party has rested, wherever that is.
    homeward_ = (homeward_ && situation.content.outline.has_town) || needs_town(situation, goals_);
    if (!homeward_ && state.depth == working_depth_) {
      if (auto step = pursuer_cell(state) ? std::nullopt : explore(state, memory, avoided)) return step;
      finish_level(situation);
    }
    if (homeward_) {
      const bool far = state.depth != gateway_for(state, state.depth);
      if (auto command = far ? recall(situation) : std::nullopt) return command;
      return go_home(state, pathfinder_, avoided);
    }
    // After a fall it climbs back to finish the level above.
    if (state.depth > working_depth_) return go_up(state, pathfinder_, avoided);
    return go_on(situation, pathfinder_, avoided);
  }

  std::optional<Command> travel_in_adventure(Situation situation, const LevelMemory& memory,
                                             const CellTest& avoided) {
    const State& state = situation.state;
    homeward_ = !state.party.has_goal &&
                ((homeward_ && situation.content.outline.has_town) || needs_town(situation, goals_));
    if (homeward_ && !wayfinder_->is_homeward()) {
      if (auto command = state.depth != gateway_for(state, state.depth) ? recall(situation) : std::nullopt)
        return command;
      if (auto command = wayfinder_->set_out_for_home(situation, pathfinder_, avoided)) return command;
    }
    if (auto command = wayfinder_->go_on(situation, pathfinder_, avoided)) return command;
    if (!state.party.has_goal && !pursuer_cell(state)) {
      if (auto step = explore(state, memory, avoided)) return step;
      if (state.depth >= working_depth_) {
        working_depth_ = state.depth;
        finish_level(situation);
      }
    }
    return wayfinder_->set_out(situation, pathfinder_, avoided);
  }

  HeroGoals goals_;
  Handicaps without_;
  bool is_careful_;
  /// Its own, and nothing to do with the game's.
  Random dice_;
  Pathfinder pathfinder_;
  DenCrossing crossing_;
  /// Only in an adventure.
  std::optional<Wayfinder> wayfinder_;
  std::map<int, LevelMemory> memories_;
  /// The shallowest level that it has not finished.
  int working_depth_ = 1;
  int last_flight_ = 0;
  int flights_in_a_row_ = 0;
  bool homeward_ = false;
  bool only_walked_ = false;
  bool withdrawing_ = false;
};

}  // namespace

Bot careful_bot(HeroGoals goals, Handicaps without, DungeonKind dungeon) {
  return answering_events(solving_puzzles(Explorer{std::move(goals), without, true, dungeon}), dungeon);
}

Bot novice_bot(HeroGoals goals, Handicaps without, DungeonKind dungeon) {
  return answering_events(solving_puzzles(Explorer{std::move(goals), without, false, dungeon}), dungeon);
}

}  // namespace delvewick::sim
