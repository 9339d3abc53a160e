#include <algorithm>

#include "game/rules/explore/encounters.h"
#include "game/rules/explore/finale.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/explore/turns.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/powers/health.h"
#include "game/rules/queries/far_shore.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

std::optional<int> cheapest_food(Situation situation) {
  const std::vector<Item>& bag = situation.state.party.bag;
  const auto price = [&](int index) { return situation.content.items[bag[index].kind].price; };
  std::optional<int> cheapest;
  for (int index = 0; index < std::ssize(bag); ++index) {
    if (situation.content.items[bag[index].kind].category != Category::food) continue;
    if (!cheapest || price(index) < price(*cheapest)) cheapest = index;
  }
  return cheapest;
}

}  // namespace

MaybeRefusal check(Situation situation, const Camp&) {
  if (situation.content.tuning.bans.has(Ban::camping)) return Refusal::challenge_forbids;
  if (puzzle_visit(situation.state)) return Refusal::in_puzzle;
  if (std::ranges::none_of(situation.state.party.heroes, needs_rest)) return Refusal::not_needed;
  if (!cheapest_food(situation)) return Refusal::no_ration;
  if (is_pursuer_near(situation.state)) return Refusal::pursued;
  return is_all_quiet(situation, groups_in_view(situation, cells_in_view(situation))) ? MaybeRefusal{}
                                                                                      : Refusal::enemies_near;
}

void perform(Play& play, const Camp&) {
  State& state = play.state;
  take_from_bag(play, *cheapest_food(play));
  const bool is_hidden = is_blessed(play, Blessing::stealth);
  const std::optional<int> pursuer = is_hidden ? std::nullopt : close_pursuer(play);
  const bool ambushed = pursuer || (!is_hidden && state.streams.world.chance(camp_ambush_chance(play)));
  // Camping burns no fuel, but blessings still run out.
  state.run_stats.turns += play.tuning.camp_turns;
  for (int& turns : play.party.blessings.values) {
    if (turns > 0) turns = std::max(1, turns - play.tuning.camp_turns);
  }
  play.emit(Camped{ambushed});
  rest_party(play, ambushed ? 50 : 100);
  let_pursuer_gain(play, play.tuning.camp_turns);
  if (pursuer) {
    get_caught_by_group(play, *pursuer);
  } else if (ambushed) {
    start_wandering_fight(play, Encounter::camp_ambush);
  } else {
    pass_turn(play);
  }
}

}  // namespace delvewick::game
