#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "game/rules/model/events.h"
#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Tells and sounds a fight's events, in as few lines as will do: a blow with its damage, a status once for
/// a whole rank, and each status's damage at the end of a round in one sum.
class FightLog {
 public:
  /// Tells the first of the events that are left. Returns false if it is one that needs no attention.
  bool tell(PlayContext& context, const std::deque<game::Event>& left, const std::vector<game::Hero>& heroes);

 private:
  struct Tick {
    std::string status;
    bool heals = false;
    bool on_heroes = false;
    int amount = 0;
    std::vector<std::string> targets;
  };

  /// Whether the event is the damage or healing of the status that has just reacted.
  bool add_tick(const PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);
  void tell_ticks(PlayContext& context);
  bool tell_lines(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

  std::optional<game::Reacted> ticking_;
  std::vector<Tick> ticks_;
  /// Since someone last acted.
  std::set<std::string> told_;
  bool is_damage_told_ = false;
  bool has_ended_ = false;
};

}  // namespace delvewick::scenes
