#include "game/bots/bot.h"
#include "game/bots/den_crossing.h"
#include "game/bots/journeys.h"
#include "game/bots/puzzling.h"
#include "game/bots/talking.h"
#include "game/bots/wayfinder.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::sim {
namespace {

game::FightRound all_attack(game::Situation situation, Handicaps without, Random& dice) {
  game::FightRound round{game::repeated_orders(situation)};
  for (int hero = 0; hero < std::ssize(round.orders); ++hero) {
    game::Order& order = round.orders[hero];
    if (!is<game::order::FightRank>(order)) {
      order = game::order::Guard{};
    } else if (without.has(Handicap::targets)) {
      std::vector<int> ranks = present_ranks(*situation.state.fight);
      std::erase_if(ranks, [&](int rank) { return !can_reach(situation, hero, rank); });
      if (!ranks.empty()) order = game::order::FightRank{dice.pick(ranks)};
    }
  }
  return round;
}

std::optional<game::Command> rush_on(game::Situation situation, Pathfinder& pathfinder,
                                     std::optional<Wayfinder>& wayfinder) {
  const auto fearless = [](Cell) { return false; };
  if (!wayfinder) {
    return situation.state.party.has_goal ? go_up(situation.state, pathfinder, fearless)
                                          : go_on(situation, pathfinder, fearless);
  }
  if (auto command = wayfinder->go_on(situation, pathfinder, fearless)) return command;
  return wayfinder->set_out(situation, pathfinder, fearless);
}

}  // namespace

Bot reckless_bot(Handicaps without, DungeonKind dungeon) {
  std::optional<Wayfinder> wayfinder;
  if (dungeon == DungeonKind::adventure) wayfinder.emplace(false);
  return answering_events(
      solving_puzzles([without, wayfinder, pathfinder = Pathfinder{dungeon}, crossing = DenCrossing{},
                       dice = Random{}](game::Situation situation) mutable -> std::optional<game::Command> {
        if (fights_stalker(situation.state))
          return game::FightRound{{situation.state.party.heroes.size(), game::order::Run{}}};
        if (situation.state.fight) return all_attack(situation, without, dice);
        if (situation.state.chest) return game::OpenChest{};
        if (situation.state.depth == game::town_depth) return game::EnterDungeon{};
        if (auto move = crossing.go_on(situation)) return move;
        const std::optional<game::Command> command = rush_on(situation, pathfinder, wayfinder);
        return command ? std::optional{crossing.steer(situation, *command, pathfinder.route())}
                       : std::nullopt;
      }),
      dungeon);
}

}  // namespace delvewick::sim
