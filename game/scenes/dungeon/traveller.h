#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/rules/routes/trips.h"
#include "game/scenes/context/play_context.h"
#include "game/scenes/dungeon/targets.h"

namespace delvewick::scenes {

/// Walks the party for the player: Explore, travel, and going to a thing that was clicked. When it stops, it
/// turns to the cause and offers what could be done about it.
class Traveller {
 public:
  struct Offer {
    std::string label;
    /// The action that takes it, if one is free.
    std::optional<Action> action;
    std::function<void()> take;
  };

  /// `run` plays a command, and calls `stop` if more came of it than walking.
  Traveller(PlayContext& context, std::function<void(const game::Command&)> run)
      : context_{&context}, run_{std::move(run)} {}

  void explore();
  /// To a cell with a group that the party knows of, it is an attack.
  void travel(const game::Trip& trip);
  void start(game::Trip trip, std::function<void()> on_arrival = {});
  /// Walks there, and uses or attacks it.
  void go_to(const Target& target);

  bool is_under_way() const { return trip_.has_value(); }
  bool is_attacking() const { return trip_ && trip_->attacks; }
  /// Takes the next step. Only while under way.
  void advance();
  void stop() { trip_.reset(); }
  void stop(std::string reason);

  const std::vector<Offer>& offers() const { return offers_; }
  /// Returns whether the action took an offer. Any action but a turn ends the offers.
  bool answer(Action action);
  void take_offer(int index);

 private:
  const game::State& state() const { return context_->state(); }
  void face(Direction way);
  void face(const Target& target);
  void follow_quarry();
  void halt(const game::Halt& cause);
  bool stops_for_sign(Direction way);
  void look_at_new_sight(const std::set<game::Sight>& known);
  void offer_by_use(std::string label, std::function<void()> take);
  void offer_fight(const Target& group);
  void offer_answers_to_threat(const game::MonsterId& kind, const game::Trip& trip);

  PlayContext* context_;
  std::function<void(const game::Command&)> run_;
  std::optional<game::Trip> trip_;
  std::function<void()> on_arrival_;
  /// The kind of the group that is being attacked.
  game::MonsterId quarry_;
  /// What Explore has named and the party has yet to come to. The last is visited first.
  std::vector<Target> to_visit_;
  /// The patrols that the player has chosen to walk on past.
  std::vector<game::MonsterId> passed_;
  std::vector<Offer> offers_;
};

}  // namespace delvewick::scenes
