#pragma once

#include "game/designer/adventure/known_names.h"
#include "game/designer/model/firing_log.h"
#include "game/rules/model/play_observer.h"

namespace delvewick::designer {

/// Writes down what the rules try in a trial.
class TrialObserver : public game::PlayObserver {
 public:
  explicit TrialObserver(KnownNames known) : known_{std::move(known)} {}

  FiringLog& log() { return log_; }

  void on_touch(game::Situation situation, const Touch& touch) override;
  void on_event(game::Situation situation, const story::StoryEvent& event, bool starts) override;
  void on_page(game::Situation situation, const story::Page& page) override;

 private:
  KnownNames known_;
  FiringLog log_;
};

}  // namespace delvewick::designer
