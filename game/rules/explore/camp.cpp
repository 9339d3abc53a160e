#include <algorithm>

#include "game/rules/camping.h"
#include "game/rules/combat/encounters.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/explore/turns.h"
#include "game/rules/heroes.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/play/handlers.h"
#include "game/rules/powers/health.h"
#include "game/rules/surroundings.h"

namespace delvewick::game {
namespace {

// Carrying the Amulet adds this much danger, for its hunters.
constexpr int danger_of_amulet = 6;

std::optional<int> cheapest_food(Situation now) {
  const std::vector<Item>& bag = now.state.party.bag;
  const auto price = [&](int index) { return now.content.items[bag[index].kind].price; };
  std::optional<int> cheapest;
  for (int index = 0; index < std::ssize(bag); ++index) {
    if (now.content.items[bag[index].kind].category != Category::food) continue;
    if (!cheapest || price(index) < price(*cheapest)) cheapest = index;
  }
  return cheapest;
}

}  // namespace

int camp_ambush_chance(Situation now) {
  if (!now.content.tuning.monsters_come || is_blessed(now, Blessing::stealth)) return 0;
  const int danger = 1 + now.state.here().level.zones.value_or(now.state.cell, 0) +
                     (now.state.party.has_amulet ? danger_of_amulet : 0);
  return std::min(danger * now.content.tuning.camp_ambush_chance, 100);
}

Objection check(Situation now, const Camp&) {
  if (std::ranges::none_of(now.state.party.heroes, needs_rest)) return Refusal::not_needed;
  if (!cheapest_food(now)) return Refusal::no_ration;
  return std::ranges::all_of(groups_in_view(now, cells_in_view(now)), &SeenGroup::poses_as_chest)
             ? Objection{}
             : Refusal::enemies_near;
}

void perform(Play& play, const Camp&) {
  State& state = play.state;
  take_from_bag(play, *cheapest_food(play));
  const bool is_hidden = is_blessed(play, Blessing::stealth);
  const std::optional<int> pursuer = is_hidden ? std::nullopt : close_pursuer(play);
  const bool ambushed = pursuer || (!is_hidden && state.streams.world.chance(camp_ambush_chance(play)));
  // Camping burns no fuel, but blessings still run out.
  state.tally.turns += play.tuning.camp_turns;
  for (int& turns : play.party.blessings.values) {
    if (turns > 0) turns = std::max(1, turns - play.tuning.camp_turns);
  }
  play.emit(Camped{ambushed});
  rest_party(play, ambushed ? 50 : 100);
  if (pursuer) {
    get_caught_by_group(play, *pursuer);
  } else if (ambushed) {
    start_wandering_fight(play, Encounter::camp_ambush);
  } else {
    pass_turn(play);
  }
}

}  // namespace delvewick::game
