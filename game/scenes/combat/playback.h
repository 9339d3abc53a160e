#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "game/rules/model/events.h"
#include "game/scenes/combat/combat_effects.h"
#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The fight as the screen shows it. The rules settle a whole round at once; this catches up with
/// them one event at a time.
class Playback {
 public:
  void begin(const game::Events& events, std::vector<game::Hero> heroes);
  /// Takes the rules' present state, once there is nothing left to play.
  void catch_up(const game::State& state);

  void advance(PlayContext& context, double seconds);
  /// Plays all that is left at once.
  void finish(PlayContext& context);
  bool is_playing() const { return !waiting_.empty() || pause_ > 0; }

  const std::vector<game::Hero>& heroes() const { return heroes_; }
  const std::vector<game::Rank>& ranks() const { return ranks_; }
  const std::vector<CombatEffect>& combat_effects() const { return combat_effects_; }
  /// Whether a rank had fallen before this round. One that falls keeps its place until the round is over.
  bool has_rank_fallen(int rank) const { return fallen_ranks_.contains(rank); }
  int round() const { return round_; }

 private:
  void play_next(PlayContext& context);
  /// The ordinary damage done by the next event, if that is an attack that hit.
  const game::Damaged* harm_of_next_blow() const;
  /// Returns how long to pause after it, in seconds.
  double show(ScreenContext& context, const game::Event& event);
  double show_status(const ViewContext& context, const game::StatusGained& gained);
  double show_damage(const game::Damaged& hurt);
  void join(const game::FoesJoined& joined);
  void add_effect(const game::CombatantRef& who, CombatEffect::Kind kind, Color color = {},
                  std::string text = {});
  /// Calls `change` with the hero or foe, if that is someone on the screen.
  template <class Change>
  void alter(const game::CombatantRef& who, const Change& change);

  std::deque<game::Event> waiting_;
  double pause_ = 0;
  std::vector<game::Hero> heroes_;
  std::vector<game::Rank> ranks_;
  std::vector<CombatEffect> combat_effects_;
  std::set<int> fallen_ranks_;
  int round_ = 0;
  int effects_added_ = 0;
  /// How many of the waiting events are already in the log.
  int events_already_logged_ = 0;
};

}  // namespace delvewick::scenes
