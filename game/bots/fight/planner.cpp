#include "game/bots/fight/planner.h"

#include <algorithm>

#include "game/bots/fight/options.h"
#include "game/bots/fight/projection.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::sim {
namespace {

using namespace game;

/// Each hero's best few moves are weighed a second time, against what the others then chose.
constexpr std::size_t shortlist_size = 5;

bool sets_up(const Move& move) {
  return move.is_quick && std::ranges::count(move.consequences, Change::hinder, &Consequence::change) > 0;
}

// Improves one hero's order at a time, given the others'.
class RoundPlanner {
 public:
  RoundPlanner(Situation situation, const Field& field, const std::vector<std::vector<Move>>& options)
      : now_{situation}, field_{field}, shortlists_(options.size()), chosen_(options.size()) {
    for (std::size_t hero = 0; hero < options.size(); ++hero) {
      for (const Move& move : options[hero]) {
        shortlists_[hero].push_back({0, &move});
        if (chosen_[hero] == nullptr && is<order::FightRank>(move.order)) chosen_[hero] = &move;
      }
    }
  }

  FightRound plan() {
    for (int pass = 0; pass < 2; ++pass) {
      for (int hero = 0; hero < std::ssize(chosen_); ++hero) improve(hero);
    }
    FightRound round;
    round.orders.reserve(chosen_.size());
    for (const Move* move : chosen_) round.orders.push_back(move ? move->order : order::Guard{});
    if (all_is_lost()) try_to_flee(round.orders);
    return round;
  }

 private:
  struct Candidate {
    Points cost;
    const Move* move;
  };

  Projection project() const {
    Projection projection{field_};
    for (const bool first : {true, false}) {
      for (const Move* move : chosen_) {
        if (move != nullptr && sets_up(*move) == first) projection.add(*move);
      }
    }
    return projection;
  }

  bool is_allowed(const Move& move) const {
    const auto* use = std::get_if<order::UseItemInFight>(&move.order);
    for (const Move* other : chosen_) {
      const auto* claim = other ? std::get_if<order::UseItemInFight>(&other->order) : nullptr;
      // One use of a stack in a round, since there may be no second.
      if (use != nullptr && claim != nullptr && claim->item == use->item) return false;
    }
    return !why_not(now_, move.hero, move.order);
  }

  void improve(int hero) {
    std::vector<Candidate>& candidates = shortlists_[hero];
    if (candidates.empty()) return;
    const Move* guard = candidates.front().move;
    chosen_[hero] = nullptr;
    const Projection others = project();
    for (auto& [cost, move] : candidates) {
      chosen_[hero] = move;
      Projection projection = sets_up(*move) ? project() : others;
      if (!sets_up(*move)) projection.add(*move);
      cost = projection.prospect().cost;
    }
    chosen_[hero] = nullptr;
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    const auto best =
        std::ranges::find_if(candidates, [&](const Candidate& one) { return is_allowed(*one.move); });
    chosen_[hero] = best->move;
    // The guard stays, since it is always allowed.
    std::erase_if(candidates, [&](const Candidate& one) { return one.move == guard; });
    candidates.resize(std::min(candidates.size(), shortlist_size));
    candidates.insert(candidates.begin(), {0, guard});
  }

  bool all_is_lost() const {
    const Prospect prospect = project().prospect();
    Points most_health = 0;
    for (const HeroView& hero : field_.heroes) most_health += hero.most_health;
    return 5 * prospect.health < 2 * most_health &&
           prospect.health < std::min(prospect.harm_to_come, 3 * field_.threat);
  }

  // By magic if anyone can, and otherwise the hero who is missed least leads the way.
  void try_to_flee(std::vector<Order>& orders) {
    std::optional<std::pair<Points, int>> runner;
    for (int hero = 0; hero < std::ssize(orders); ++hero) {
      for (const SpellId& spell : now_.state.party.heroes[hero].spells) {
        const bool escapes = now_.content.spells[spell].power.find<effect::Escape>() != nullptr;
        if (!escapes || why_not(now_, hero, order::Cast{spell})) continue;
        orders[hero] = order::Cast{spell};
        chosen_[hero] = nullptr;
      }
      if (chosen_[hero] == nullptr || why_not(now_, hero, order::Run{})) continue;
      const Move* move = std::exchange(chosen_[hero], nullptr);
      const std::pair without_hero{project().prospect().cost, hero};
      runner = std::min(runner.value_or(without_hero), without_hero);
      chosen_[hero] = move;
    }
    if (runner) orders[runner->second] = order::Run{};
  }

  Situation now_;
  const Field& field_;
  std::vector<std::vector<Candidate>> shortlists_;
  /// Null for a hero who does nothing.
  std::vector<const Move*> chosen_;
};

}  // namespace

FightRound plan_round(Situation situation, Handicaps without, Random& dice) {
  const bool shows_intents = !without.has(Handicap::intents);
  State seen = seen_part_of(situation.state, shows_intents);
  const Field field = read_field(situation.content, seen, shows_intents);
  const auto options = options_for(situation, {situation.content, seen}, field, without, dice);
  return RoundPlanner{situation, field, options}.plan();
}

}  // namespace delvewick::sim
