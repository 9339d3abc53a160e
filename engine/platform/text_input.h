#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>
#include <vector>

#include "engine/platform/rect.h"

namespace delvewick::platform {

/// Keeps the system's text input on only while a field is typed in. Anywhere else, an input method for
/// Korean, Japanese or Chinese would swallow the keys that play the game.
class TextInput {
 public:
  TextInput();

  /// Sets the caret's position in pointer units, or nullopt if no field is being edited.
  void set_caret(std::optional<Rect> caret);

  /// The input method's unfinished text.
  const std::string& composition() const { return composition_; }

  /// Sees every event, and returns the events to act on in its place.
  std::vector<SDL_Event> filter(const SDL_Event& event);
  /// The events that `filter` held back. Call once no more are waiting.
  std::vector<SDL_Event> release();

 private:
  void apply_to_sdl() const;
  bool hold(const SDL_Event& event);
  std::vector<SDL_Event> finish_composition();

  std::optional<Rect> caret_;
  std::string composition_;
  /// A composition that we committed ourselves, kept so that the input method's own copy can be dropped.
  std::string sent_early_;
  std::vector<SDL_Event> held_;
};

}  // namespace delvewick::platform
