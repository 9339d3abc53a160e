#pragma once

#include "game/bots/fight/move.h"

namespace delvewick::sim {

/// How a round should end, and what the rest of the fight should cost.
struct Prospect {
  /// Wounds, the risk of deaths, what was spent and the harm still to come. The planner makes it least.
  Points cost = 0;
  Points harm_to_come = 0;
  /// Of the whole party, after the round.
  Points health = 0;
};

/// The expected course of one round, as moves are added to it. It is cheap to copy.
class Projection {
 public:
  explicit Projection(const Field& field);

  /// A status adds only to the damage of moves that are added after it.
  void add(const Move& move);

  Prospect prospect() const;

 private:
  struct FoeState {
    Points health = 0;
    /// The percent of its part in the coming round that it still does, and the later rounds that it loses.
    int acts = 100;
    int idle_hundredths = 0;
  };
  struct Weakness {
    const Consequence* cause = nullptr;
    int percent = 0;
  };
  struct RankState {
    std::array<FoeState, most_foes_in_view> foes;
    std::array<Weakness, 4> weaknesses;
    int weakness_count = 0;
    int uninterrupted = 100;
    int unbroken = 100;
    int drawn_to = game::anyone;
    /// Before it acts, and in later rounds.
    Points early_damage = 0;
    Points extra_damage = 0;
  };
  struct HeroState {
    Points early_healing = 0;
    Points healing = 0;
    Points barrier = 0;
    Points wounds = 0;
    Points retort = 0;
    int percent_taken = 100;
    /// Who stands in the place that this hero had, and who covers this hero.
    int stand_in = 0;
    int covered_by = game::anyone;
    bool guards = false;
    bool has_moved = false;
  };

  bool is_repeated(const Consequence& next);
  int chance_to_precede(const Move& move, int rank) const;
  void add_to_rank(const Move& move, const Consequence& next);
  void add_to_hero(const Move& move, const Consequence& next);
  void damage(const Consequence& next, int precedes);
  void hinder(const Consequence& next, int precedes);
  static void reduce(FoeState& foe, Points amount, int precedes);
  /// The members that a consequence reaches.
  std::span<FoeState> reached_by(const Consequence& next);

  int percent_performed(int rank) const;
  /// Returns the harm that is not damage.
  Points add_blows(int rank, ByHero<Points>& damage) const;
  /// In percent: that the hero is killed by a move that cannot be seen coming.
  Points risk_from_spikes(int index, Points health) const;
  Points harm_to_come() const;

  const Field* field_;
  std::array<RankState, game::most_ranks_ever> ranks_;
  ByHero<HeroState> heroes_;
  std::array<const Consequence*, 20> keyed_{};
  int keyed_count_ = 0;
  Points spent_ = 0;
};

}  // namespace delvewick::sim
