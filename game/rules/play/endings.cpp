#include "game/rules/play/endings.h"

#include "game/rules/belongings/bag.h"
#include "game/rules/explore/travel.h"
#include "game/rules/heroes.h"
#include "game/rules/play/handlers.h"

namespace delvewick::game {
namespace {

void return_amulet(Play& play) {
  if (!std::exchange(play.party.has_amulet, false)) return;
  for (auto& [depth, visited] : play.state.levels) {
    if (const auto altar = std::exchange(visited.altar, std::nullopt))
      visited.level.features.add(*altar, Amulet{});
  }
  play.notice(Sign::amulet_returned);
}

void leave_party_lying(Play& play, int gold) {
  Party& party = play.party;
  if (gold > 0) put_on_floor(play, gold_pile(gold));
  if (party.light) put_on_floor(play, *std::exchange(party.light, std::nullopt));
  for (const Item& item : std::exchange(party.bag, {})) put_on_floor(play, item);
  play.state.lost_parties.push_back({play.state.depth, play.state.cell, std::exchange(party.heroes, {})});
}

}  // namespace

void wipe_out(Play& play) {
  State& state = play.state;
  const int gold_lost = percent_of(play.party.gold, play.tuning.wipe_gold_percent);
  play.party.gold -= gold_lost;
  play.party.blessings = {};
  ++state.tally.wipes;
  play.tell(PartyWiped{state.depth, play.killer, gold_lost});
  return_amulet(play);

  if (state.mode == Mode::classic) leave_party_lying(play, gold_lost);
  for (Hero& hero : play.party.heroes) {
    hero.statuses = {};
    hero.hit_points = hero.max_hit_points;
  }
  go_to_town(play, Journey::wipe);
  if (state.mode == Mode::classic && !anyone_standing(state.roster)) end_game(play, Ending::lost);
}

void end_game(Play& play, Ending ending) {
  play.state.ending = ending;
  play.tell(GameEnded{ending});
}

void perform(Play& play, const Retire&) { end_game(play, Ending::retired); }

}  // namespace delvewick::game
