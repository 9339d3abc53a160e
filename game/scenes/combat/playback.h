#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include <optional>
#include "game/rules/model/events.h"
#include "game/scenes/combat/combat_effects.h"
#include "game/scenes/combat/fight_log.h"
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
  /// Nearest first. A rank that falls keeps its place until the round is over.
  std::vector<int> rank_order() const;
  /// Whether the fight is over, and the party is going back to exploring.
  bool is_leaving() const { return is_leaving_; }
  /// Whether the rank has had its turn, or lost it, in the round that is playing.
  bool has_acted(int rank) const { return ranks_done_.contains(rank); }
  /// The place in which the round began for the hero who stands here.
  int origin_of(int hero) const { return origins_[hero]; }
  /// Once a wipe has been played: what did the party most harm.
  const std::optional<game::HarmDone>& worst_move() const { return worst_move_; }
  int round() const { return round_; }

 private:
  void play_next(PlayContext& context);
  /// Returns how long to pause after it, in seconds. Only news gets words of its own.
  double show(ScreenContext& context, const game::Event& event, bool is_news);
  /// The same, for who does what.
  double show_action(const ViewContext& context, const game::Event& event);
  double show_status(const ViewContext& context, const game::StatusGained& gained, bool is_news);
  double show_reaction(const ViewContext& context, const game::Reacted& reacted);
  double show_shift(const ViewContext& context, const game::RankShifted& shifted);
  double show_ability(const game::AbilityUsed& used);
  double show_life(const ViewContext& context, const game::LifeChanged& changed);
  void note_turn(const game::CombatantRef& who);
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
  std::set<int> ranks_done_;
  std::array<int, game::largest_party> origins_{};
  bool is_leaving_ = false;
  std::optional<game::HarmDone> worst_move_;
  FightLog log_;
};

}  // namespace delvewick::scenes
