#include "game/rules/explore/endings.h"

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/travel.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

void return_goal(Play& play) {
  if (!std::exchange(play.party.has_goal, false)) return;
  for (auto& [depth, visited] : play.state.levels) {
    if (const auto altar = std::exchange(visited.altar, std::nullopt))
      visited.level.features.add(*altar, GoalItem{});
  }
  play.notice(NoticeKind::goal_returned);
}

// A lever or a woken teleporter may have shut the way that the party came, and the fallen must not lie out of
// reach.
Cell resting_place(const LevelState& here, Cell fell_at) {
  const auto walk_from = [&](Cell start) {
    return Paths{here.level.maze, start, [&](EdgeId step) {
                   // A plate may shut the way beyond it.
                   const bool has_plate = !here.level.triggers.at(here.level.maze.beyond(step)).empty();
                   const bool leads_off =
                       link_underfoot(here.level, here.level.maze.beyond(step), here.progress) != nullptr;
                   return has_plate || leads_off
                              ? std::nullopt
                              : step_leads_to(here.level, step, here.progress, Secrets::found);
                 }};
  };
  const Paths rescuers = walk_from(arrival(here.level));
  const Paths way_out = walk_from(fell_at);
  for (const Cell cell : way_out.reached()) {
    if (rescuers.reaches(cell)) return cell;
  }
  return arrival(here.level);
}

void leave_party_lying(Play& play, int gold) {
  Party& party = play.party;
  play.state.cell = resting_place(play.here(), play.state.cell);
  if (gold > 0) put_on_floor(play, gold_pile(gold));
  if (party.light) put_on_floor(play, *std::exchange(party.light, std::nullopt));
  for (const Item& item : std::exchange(party.bag, {})) put_on_floor(play, item);
  play.state.lost_parties.push_back({play.state.depth, play.state.cell, std::exchange(party.heroes, {})});
}

}  // namespace

void handle_party_wipe(Play& play) {
  State& state = play.state;
  const int gold_lost = percent_of(play.party.gold, play.tuning.wipe_gold_percent);
  play.party.gold -= gold_lost;
  play.party.blessings = {};
  ++state.run_stats.wipes;
  play.emit(PartyWiped{state.depth, play.killer, gold_lost, play.worst_move});
  return_goal(play);

  if (state.mode == Mode::classic) leave_party_lying(play, gold_lost);
  for (Hero& hero : play.party.heroes) {
    hero.statuses = {};
    hero.hit_points = hero.max_hit_points;
  }
  go_to_town(play, TravelMethod::wipe);
  if (state.mode == Mode::classic && !anyone_standing(state.roster)) end_game(play, Ending::lost);
}

void end_game(Play& play, Ending ending) {
  play.state.ending = ending;
  play.emit(GameEnded{ending});
}

void perform(Play& play, const Retire&) { end_game(play, Ending::retired); }

}  // namespace delvewick::game
