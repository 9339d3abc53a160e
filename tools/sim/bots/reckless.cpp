#include "game/rules/queries/tactics.h"
#include "tools/sim/bots/bot.h"
#include "tools/sim/bots/journeys.h"

namespace delvewick::sim {
namespace {

game::FightRound all_attack(game::Situation now) {
  game::FightRound round{game::repeated_orders(now)};
  for (game::Order& order : round.orders) {
    if (!is<game::order::FightRank>(order)) order = game::order::Parry{};
  }
  return round;
}

}  // namespace

Bot reckless_bot() {
  return [navigator = Navigator{}](game::Situation now) mutable -> std::optional<game::Command> {
    if (now.state.fight) return all_attack(now);
    if (now.state.chest) return game::OpenChest{};
    if (now.state.depth == game::town_depth) return game::EnterDungeon{};
    const auto fearless = [](Cell) { return false; };
    return now.state.party.has_amulet ? go_up(now.state, navigator, fearless)
                                      : go_on(now, navigator, fearless);
  };
}

}  // namespace delvewick::sim
