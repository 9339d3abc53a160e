#include "game/rules/combat/positions.h"

#include <array>

#include "game/rules/inventory/handlers.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/powers/tactical_effects.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

void exchange_places(Play& play, int first, int second) {
  auto& stances = play.state.fight->stances;
  stances[first].displacement += second - first;
  stances[second].displacement += first - second;
  perform(play, SwapHeroes{first, second});
}

// An order that names a hero still means the same one afterwards.
void follow_exchange(Situation situation, Order& order, int first, int second) {
  const auto follow = [&](int& hero) {
    if (hero == first || hero == second) hero = first + second - hero;
  };
  if (auto* swap = std::get_if<order::Swap>(&order)) follow(swap->with);
  if (auto* cast = std::get_if<order::Cast>(&order);
      cast != nullptr && situation.content.spells[cast->spell].power.aim == Aim::ally)
    follow(cast->target);
  if (auto* use = std::get_if<order::UseSkill>(&order);
      use != nullptr && situation.content.skills[use->skill].power.aim == Aim::ally)
    follow(use->target);
  if (auto* use = std::get_if<order::UseItemInFight>(&order)) {
    if (auto* worn = std::get_if<Worn>(&use->item)) follow(worn->hero);
    if (apparent_aim(situation.content, *item_at(situation.state.party, use->item)) == Aim::ally)
      follow(use->target);
  }
}

}  // namespace

void make_swaps(Play& play, std::vector<Order>& orders) {
  // Nobody moves twice, so two heroes who name each other change places once.
  std::array<bool, largest_party> moved{};
  std::vector<std::pair<int, int>> swaps;
  for (int hero = 0; hero < play.party_size(); ++hero) {
    const auto* swap = std::get_if<order::Swap>(&orders[hero]);
    if (swap == nullptr || moved[hero] || moved[swap->with]) continue;
    const int other = swap->with;
    moved[hero] = moved[other] = true;
    exchange_places(play, hero, other);
    std::swap(orders[hero], orders[other]);
    for (Order& order : orders) follow_exchange(play, order, hero, other);
    swaps.emplace_back(other, hero);
  }
  for (const auto& [mover, partner] : swaps) {
    if (has_rule(play, HeroRef{mover}, SpecialRule::guards_on_swap)) start_guarding(play, mover);
    react(play, ReactionEvent::swap, {HeroRef{mover}, HeroRef{partner}});
  }
}

void make_shifts(Play& play) {
  std::array<bool, largest_party> moved{};
  for (const auto& [hero, to] : std::exchange(play.shifts, {})) {
    if (moved[hero] || !is_present(play.state, HeroRef{hero}) ||
        in_front_row(play.party, hero) == (to == Row::front))
      continue;
    std::vector<CombatantRef> others = heroes_in(play.party, to);
    std::erase_if(others, [&](const CombatantRef& who) { return moved[std::get<HeroRef>(who).index]; });
    if (others.empty()) continue;
    const int other = std::get<HeroRef>(others[hero % others.size()]).index;
    moved[hero] = moved[other] = true;
    exchange_places(play, hero, other);
  }
}

void restore_marching_order(Play& play) {
  const auto& stances = play.state.fight->stances;
  for (int home = 0; home < play.party_size(); ++home) {
    for (int place = home + 1; place < play.party_size(); ++place) {
      if (place - stances[place].displacement == home) exchange_places(play, home, place);
    }
  }
}

}  // namespace delvewick::game
