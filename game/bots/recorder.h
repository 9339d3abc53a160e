#pragma once

#include "game/bots/bot_game.h"

namespace delvewick::sim {

/// Keeps the record of one game as it is played.
class Recorder {
 public:
  explicit Recorder(game::Situation start);

  /// Before the round is played.
  void note_orders(const game::FightRound& round, const game::Party& party);
  /// Those of one command, and the game after it.
  void note_events(const game::Events& events, game::Situation after);

  GameRecord finish(const game::Campaign& campaign, GameOutcome outcome);

 private:
  void note_ranks(const game::Content& content, const std::vector<game::Rank>& ranks);
  void note_monster(const game::Content& content, const game::MonsterId& kind);
  void note_end(const game::FightEnded& ended);

  GameRecord record_;
  /// Of the fight in hand: the monsters present in each rank, and the most ranks that have had any.
  std::vector<int> present_;
  int most_ranks_ = 0;
  bool lost_to_a_boss_ = false;
};

}  // namespace delvewick::sim
