#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "game/rules/events.h"
#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// A mark left on someone for a moment: a number, a flinch, a lunge.
struct Flourish {
  enum class Kind : std::uint8_t { words, lunge, flinch, glow, fall };

  game::Who on;
  Kind kind = Kind::words;
  Color color;
  std::string text;
  /// From 0 to 1 over its life.
  float age = 0;
};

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
  int round() const { return round_; }

 private:
  void play_next(Stage& stage);
  /// Returns how long to dwell on it, in seconds.
  double show(const Stage& stage, const game::Event& event);
  double show_status(const Stage& stage, const game::StatusGained& gained);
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
  int round_ = 0;
};

}  // namespace delvewick::scenes
