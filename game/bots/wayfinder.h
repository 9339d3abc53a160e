#pragma once

#include <optional>
#include <set>

#include "game/bots/errands.h"
#include "game/bots/pathfinder.h"

namespace delvewick::sim {

/// Decides where to go in a designer's adventure, whose floors need not follow one another and may have to be
/// visited again. It plans across all the floors that the party knows, and walks one floor's leg at a time.
class Wayfinder {
 public:
  /// One that is not thorough runs errands only when it knows no way on.
  explicit Wayfinder(bool is_thorough) : is_thorough_{is_thorough} {}

  /// The next command of the leg that is under way, if any. Call it first, at every choice of where to go.
  std::optional<game::Command> go_on(game::Situation situation, Pathfinder& pathfinder,
                                     const CellTest& avoided);
  /// Sets out for whatever is most worth doing. It gives nothing once it has tried everything.
  std::optional<game::Command> set_out(game::Situation situation, Pathfinder& pathfinder,
                                       const CellTest& avoided);
  /// Sets out for the way to town, if it knows one.
  std::optional<game::Command> set_out_for_home(game::Situation situation, Pathfinder& pathfinder,
                                                const CellTest& avoided);
  bool is_homeward() const { return leg_ && leg_->is_homeward; }

 private:
  /// What to do at a place. With nothing set, it is only to go and look.
  struct Leg {
    FloorCell place;
    std::optional<game::Command> command;
    std::optional<Errand> errand;
    /// The place carries the party off, or is a plate.
    bool is_stepped_on = false;
    bool is_waystone = false;
    bool is_homeward = false;
  };

  static Leg leg_across(const FloorCrossing& crossing);
  static Leg leg_of(const Errand& errand);
  static Leg first_leg_to(const Leg& last, const KnownWays& ways);

  std::optional<Leg> way_out(game::Situation situation, const KnownWays& ways, bool takes_waystones) const;
  std::optional<Leg> way_to_end(game::Situation situation, const KnownWays& ways) const;
  std::optional<Leg> unfinished_business(game::Situation situation, const KnownWays& ways) const;
  std::optional<Leg> best_leg(game::Situation situation, const KnownWays& ways) const;
  std::optional<Leg> last_resort(game::Situation situation, const KnownWays& ways) const;
  /// Starts the first leg that `choose` gives and that can be walked.
  std::optional<game::Command> start(game::Situation situation, Pathfinder& pathfinder,
                                     const CellTest& avoided, Gates gates,
                                     const std::function<std::optional<Leg>(const KnownWays&)>& choose);
  std::optional<game::Command> arrive(game::Situation situation);

  bool is_thorough_;
  Errands errands_;
  std::optional<Leg> leg_;
  /// Places that it failed to walk to, since the campaign's flags were last different from these.
  std::set<FloorCell> barred_;
  Progress flags_when_barred_;
  /// The floors on which it has run out of things to do, each with the campaign's flags that it then had.
  std::set<std::pair<int, Progress>> looked_over_;
  int next_look_for_home_ = 0;
};

}  // namespace delvewick::sim
