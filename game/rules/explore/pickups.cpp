#include "game/rules/explore/pickups.h"

#include <algorithm>

#include "game/rules/explore/finale.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/inscriptions.h"
#include "game/rules/explore/mechanisms.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/explore/turns.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

bool lies_here(const State& state, const LostParty& lost) {
  return lost.depth == state.depth && lost.cell == state.cell;
}

bool lost_party_here(const State& state) {
  return std::ranges::any_of(state.lost_parties,
                             [&](const LostParty& lost) { return lies_here(state, lost); });
}

// Lifts the wanted items off the party's cell and hands them over. What does not fit is put down again.
template <class Wanted>
void gather(Play& play, ItemMove how, const Wanted& wanted) {
  std::vector<Item> lifted;
  std::erase_if(play.level().items, [&](const FloorItem& lying) {
    const bool taken = lying.cell == play.state.cell && wanted(lying);
    if (taken) lifted.push_back(item_of(lying));
    return taken;
  });
  for (Item& item : lifted) receive(play, std::move(item), how);
}

void take_goal(Play& play, Cell altar) {
  LevelState& here = play.here();
  here.level.features.remove<GoalItem>(altar);
  here.altar = altar;
  play.party.has_goal = true;
  play.notice(NoticeKind::goal_taken);
  if (const auto stairs = way_down(here.level);
      stairs && !here.level.features.find<StairsDown>(*stairs)->link)
    play.notice(NoticeKind::stairs_revealed);
  alert_boss(play);
  if (const auto& finale = play.content.outline.finale) play.emit(PursuerActed{finale->pursuer});
  start_pursuit(play);
}

// The bodies go straight to the guild, even if that overfills the roster, so that no hero is lost.
void recover_lost_parties(Play& play) {
  State& state = play.state;
  if (!lost_party_here(state)) return;
  play.notice(NoticeKind::lost_party_recovered);
  for (LostParty& lost : state.lost_parties) {
    if (!lies_here(state, lost)) continue;
    for (Hero& hero : lost.heroes) {
      play.emit(RosterChanged{RosterChange::recovered, hero.name});
      state.roster.push_back(std::move(hero));
    }
  }
  std::erase_if(state.lost_parties, [&](const LostParty& lost) { return lies_here(state, lost); });
}

}  // namespace

void visit_current_cell(Play& play, Touch::Kind how) {
  State& state = play.state;
  const Level& level = play.level();
  work_mechanisms(play, {how, state.cell});
  if (level.features.find<Waystone>(state.cell) != nullptr && !play.tuning.bans.has(Ban::recall) &&
      state.waystones.try_emplace(state.depth, state.cell).second) {
    play.notice(NoticeKind::waystone_woke);
  }
  read_inscription_here(play);
  // A lost party's gold has been counted in the score once already.
  gather(play, lost_party_here(state) ? ItemMove::recovered : ItemMove::taken,
         [](const FloorItem& lying) { return lying.type == gold_item; });
  for (const FloorItem& lying : level.items) {
    if (lying.cell != state.cell) continue;
    Item item = item_of(lying);
    if (play.party.known_kinds.contains(item.kind)) item.details.identified = true;
    play.emit(ItemMoved{std::move(item), ItemMove::seen});
  }
  if (lost_party_here(state)) play.notice(NoticeKind::lost_party_here);
}

bool can_take_something(Situation situation) {
  const State& state = situation.state;
  return lost_party_here(state) || std::ranges::any_of(state.here().level.items, [&](const FloorItem& lying) {
           return lying.cell == state.cell && has_room_for(situation, item_of(lying));
         });
}

MaybeRefusal check(Situation situation, const PickUp&) {
  if (goal_in_reach(situation.state) || can_take_something(situation)) return std::nullopt;
  const std::vector<FloorItem>& items = situation.state.here().level.items;
  return std::ranges::find(items, situation.state.cell, &FloorItem::cell) == items.end()
             ? Refusal::nothing_here
             : Refusal::bag_full;
}

void perform(Play& play, const PickUp&) {
  if (const auto altar = goal_in_reach(play.state)) take_goal(play, *altar);
  recover_lost_parties(play);
  gather(play, ItemMove::taken, [](const FloorItem&) { return true; });
  pass_turn(play);
}

}  // namespace delvewick::game
