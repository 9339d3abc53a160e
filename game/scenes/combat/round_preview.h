#pragma once

#include <array>
#include <span>
#include <vector>

#include "game/rules/model/orders.h"
#include "game/rules/queries/intents.h"

namespace delvewick::scenes {

/// What is coming at one hero. Damage is an average, in hundredths of a hit point.
struct Threat {
  bool is_aimed_at = false;
  bool by_big_move = false;
  /// In this round, with that of the hero's statuses and less what they absorb.
  int damage = 0;
  /// From a big move that lands in the round after.
  bool is_aimed_at_next = false;
  int next_damage = 0;
  /// The average and one standard deviation would kill.
  bool could_die = false;
};

/// The coming round as it stands once the sure part of some orders is done: swaps, guards, and what quick
/// skills do with no roll. It rolls no dice, and supposes that no monster falls before its turn.
class RoundPreview {
 public:
  /// The orders are those of the first heroes. Only for use in a fight.
  RoundPreview(game::Situation situation, std::span<const game::Order> orders);

  /// Heroes stand here where the swaps leave them. It has no levels.
  game::Situation situation() const { return {*content_, state_}; }
  int place_of(int hero) const { return places_[hero]; }

  /// `hero` is the place before any swap.
  const Threat& threat_to(int hero) const { return threats_[place_of(hero)]; }
  /// Its places are those of `situation`.
  const game::Forecast& forecast(int rank) const { return forecasts_[rank]; }

 private:
  void apply_swaps(std::vector<game::Order>& orders);
  void apply_skill(int hero, const game::order::UseSkill& use);
  void apply_effect(const game::EffectSource& source, const game::CombatantRef& target,
                    const game::Effect& what);
  void draw_attacks(int hero, const game::CombatantRef& target);
  void make_forecasts();
  Threat threat_at(int place) const;

  const game::Content* content_;
  game::State state_;
  std::array<int, game::largest_party> places_{};
  std::array<Threat, game::largest_party> threats_{};
  std::vector<game::Forecast> forecasts_;
};

}  // namespace delvewick::scenes
