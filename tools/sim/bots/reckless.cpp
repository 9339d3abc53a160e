#include "game/rules/queries/tactics.h"
#include "tools/sim/bots/bot.h"
#include "tools/sim/bots/journeys.h"

namespace delvewick::sim {
namespace {

game::FightRound all_attack(game::Situation situation) {
  game::FightRound round{game::repeated_orders(situation)};
  for (game::Order& order : round.orders) {
    if (!is<game::order::FightRank>(order)) order = game::order::Guard{};
  }
  return round;
}

}  // namespace

Bot reckless_bot() {
  return [navigator = Navigator{}](game::Situation situation) mutable -> std::optional<game::Command> {
    if (situation.state.fight) return all_attack(situation);
    if (situation.state.chest) return game::OpenChest{};
    if (situation.state.depth == game::town_depth) return game::EnterDungeon{};
    const auto fearless = [](Cell) { return false; };
    return situation.state.party.has_goal ? go_up(situation.state, navigator, fearless)
                                          : go_on(situation, navigator, fearless);
  };
}

}  // namespace delvewick::sim
