#include "game/rules/explore/turns.h"

#include <algorithm>
#include "game/rules/explore/finale.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/inventory/lights.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

void fade_blessings(Play& play) {
  for (const Blessing blessing : every<Blessing>()) {
    int& turns = play.party.blessings[blessing];
    if (turns == 1) play.emit(BlessingEnded{blessing});
    if (turns > 0) --turns;
  }
}

void tick_statuses_while_exploring(Play& play, int index) {
  const CombatantRef who = HeroRef{index};
  Hero& hero = play.hero(index);
  // Outside fights a status never kills, because the party may have no cure.
  if (hero.statuses.has(SpecialRule::saps) && hero.hit_points > 1)
    play.emit(Damaged{who, 1, --hero.hit_points, Element::poison, Impact::normal});
  if (hero.hit_points < hero.max_hit_points)
    heal(play, who, combat_stats_of(play.content, hero).regeneration);
  count_down_statuses(play, who);
}

void pass_one_turn(Play& play) {
  State& state = play.state;
  ++state.run_stats.turns;
  state.calm_turns = std::max(0, state.calm_turns - 1);
  burn_light(play);
  fade_blessings(play);
  if (state.run_stats.turns % play.tuning.ailment_turns == 0) {
    for (int index = 0; index < play.party_size(); ++index) tick_statuses_while_exploring(play, index);
  }
  const std::vector<Cell> view = look_around(play);
  if (play.party.has_goal && state.run_stats.turns % play.tuning.hunter_turns == 0) send_hunters(play, view);
  move_groups(play, view);
  play.here().sightings = sightings_with(play, view);
  move_pursuer(play);
}

}  // namespace

void pass_turn(Play& play) {
  if (play.is_roaming() && puzzle_visit(play.state)) {
    look_around(play);
    return;
  }
  if (play.is_roaming()) pass_one_turn(play);
  while (play.state.held_turns > 0 && play.is_roaming()) {
    --play.state.held_turns;
    pass_one_turn(play);
  }
}

}  // namespace delvewick::game
