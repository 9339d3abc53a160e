#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "game/bots/known_ways.h"

namespace delvewick::sim {

/// A thing to use or, with no side, a cell to step on.
struct Errand {
  FloorCell place;
  std::optional<Direction> side;

  auto operator<=>(const Errand&) const = default;
};

/// Remembers the people, riddles and levers of an adventure whose effects reach beyond their own floor, as a
/// player would who comes back to a door with its password.
class Errands {
 public:
  /// Call it before each choice.
  void watch(const game::State& state);
  void note_done(game::Situation situation, const Errand& errand);

  /// The nearest thing that would do something new.
  std::optional<Errand> fresh(game::Situation situation, const KnownWays& ways,
                              const std::set<FloorCell>& barred) const;
  /// For a party with nothing else left: what it has tried least, unseen triggers included. It runs out.
  std::optional<Errand> worth_another_try(game::Situation situation, const KnownWays& ways,
                                          const std::set<FloorCell>& barred) const;

 private:
  struct Attempts {
    int count = 0;
    /// For each, which of the thing's conditions held.
    std::set<std::vector<bool>> circumstances;
  };

  int attempts_at(const Errand& errand) const;
  bool is_fresh(game::Situation situation, const Errand& errand, const Progress& progress) const;

  std::map<Errand, Attempts> attempts_;
  std::set<std::pair<FlagId, int>> flag_values_seen_;
  /// How often the campaign's flags have come to each setting.
  std::map<Progress, int> settings_seen_;
  Progress last_setting_;
};

}  // namespace delvewick::sim
