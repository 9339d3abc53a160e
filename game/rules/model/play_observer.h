#pragma once

#include "engine/dungeon/mechanisms.h"
#include "engine/story/story.h"
#include "game/rules/model/situation.h"

namespace delvewick::game {

/// Hears which triggers and events the rules try, for a designer's trial. Each call comes before the change.
class PlayObserver {
 public:
  PlayObserver() = default;
  PlayObserver(const PlayObserver&) = delete;
  PlayObserver& operator=(const PlayObserver&) = delete;
  virtual ~PlayObserver() = default;

  virtual void on_touch(Situation situation, const Touch& touch) = 0;
  /// The event has come due. It does not start if it is over, or if its condition fails.
  virtual void on_event(Situation situation, const story::StoryEvent& event, bool starts) = 0;
  /// A page of the open event.
  virtual void on_page(Situation situation, const story::Page& page) = 0;
};

}  // namespace delvewick::game
