#pragma once

#include <functional>
#include <string>

#include "engine/platform/audio.h"
#include "game/scenes/shell/session.h"
#include "game/scenes/shell/settings.h"
#include "game/scenes/shell/user_folder.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

class Autosaver;
class Viewport;

/// What scenes work with: the stack and its model, and the means to show, say and play things.
struct Stage {
  Scenes& scenes;
  const game::World& world;
  const Phrases& say;
  Settings& settings;
  const UserFolder& folder;
  Autosaver& autosaver;
  platform::Audio& audio;
  platform::Gallery& gallery;
  Viewport& viewport;

  /// The one last used, whose buttons the prompts show.
  platform::Device device = platform::Device::keyboard;
  /// Seconds since the start.
  double now = 0;
  /// A banner over whatever is showing: a hint, or something that went wrong.
  Message notice;
  /// Opens the designer's overlay, which is a layer above this one.
  std::function<void()> open_designer;

  Session& session() const { return scenes.model(); }
  const game::Content& content() const { return world.content; }
  /// These two need a game to be under way.
  game::Campaign& campaign() const { return session().campaign.value(); }
  const game::State& state() const { return campaign().state(); }

  std::string key_for(Action action) const { return settings.bindings.label(action, device); }
  /// Real seconds as animation counts them.
  double paced(double seconds) const { return seconds * settings.animation_speed / 100; }

  void log(std::string text, Color color = ui::palette::parchment) const {
    session().journal.add({std::move(text), color, now});
  }
};

}  // namespace delvewick::scenes
