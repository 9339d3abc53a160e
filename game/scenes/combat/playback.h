#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "game/rules/events.h"
#include "game/scenes/combat/flourishes.h"
#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// The fight as the screen shows it. The rules settle a whole round at once; this catches up with
/// them one event at a time.
class Playback {
 public:
  void begin(const game::Events& events, std::vector<game::Hero> heroes);
  /// Takes the rules' present state, once there is nothing left to play.
  void catch_up(const game::State& state);

  void advance(Stage& stage, double seconds);
  /// Plays all that is left at once.
  void finish(Stage& stage);
  bool is_playing() const { return !waiting_.empty() || pause_ > 0; }

  const std::vector<game::Hero>& heroes() const { return heroes_; }
  const std::vector<game::Rank>& ranks() const { return ranks_; }
  const std::vector<Flourish>& flourishes() const { return flourishes_; }
  /// Whether a rank had fallen before this round. One that falls keeps its place until the round is over.
  bool has_left_the_stage(int rank) const { return fallen_ranks_.contains(rank); }
  int round() const { return round_; }

 private:
  void play_next(Stage& stage);
  /// The plain harm done by the next event, if that is a blow that landed.
  const game::Damaged* harm_of_next_blow() const;
  /// Returns how long to dwell on it, in seconds.
  double show(const Stage& stage, const game::Event& event);
  double show_status(const Stage& stage, const game::StatusGained& gained);
  double show_damage(const game::Damaged& hurt);
  void join(const game::FoesJoined& joined);
  void mark(const game::Who& who, Flourish::Kind kind, Color color = {}, std::string text = {});
  /// Calls `change` with the hero or foe, if that is someone on the screen.
  template <class Change>
  void alter(const game::Who& who, const Change& change);

  std::deque<game::Event> waiting_;
  double pause_ = 0;
  std::vector<game::Hero> heroes_;
  std::vector<game::Rank> ranks_;
  std::vector<Flourish> flourishes_;
  std::set<int> fallen_ranks_;
  int round_ = 0;
  int marks_made_ = 0;
  /// How many of the waiting events are already in the log.
  int told_ahead_ = 0;
};

}  // namespace delvewick::scenes
