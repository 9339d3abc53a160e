#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/platform/audio.h"
#include "game/scenes/context/session.h"
#include "game/scenes/settings/settings.h"
#include "game/scenes/settings/user_folder.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

class Autosaver;
class Languages;
class Viewport;

/// Where the designer's workbench, which is a layer above this one, joins in. By default there is none.
struct DesignerHooks {
  std::function<void(const std::string& path)> open_file = [](const std::string&) {};
  /// Offered what the dungeon has no use for. Returns whether it has dealt with it.
  std::function<bool(const platform::Input&)> handle_input = [](const platform::Input&) { return false; };
  std::function<void()> trial_ended = [] {};
  /// False if there is unsaved work, about which it has then asked.
  std::function<bool()> may_quit = [] { return true; };
};

/// What scenes work with: the stack and its model, and the means to show, say and play things.
struct SceneContext {
  Scenes& scenes;
  const game::World& world;
  const Phrases& phrases;
  Settings& settings;
  const UserFolder& folder;
  Autosaver& autosaver;
  platform::Audio& audio;
  platform::PictureCache& picture_cache;
  Viewport& viewport;
  const Languages& languages;

  /// The one last used, whose buttons the prompts show.
  platform::Device device = platform::Device::keyboard;
  /// Seconds since the start.
  double now = 0;
  /// A banner over whatever is showing: a save made, or something that went wrong.
  Message notice;
  /// Opens the designer's workbench, which is a layer above this one.
  std::function<void()> open_designer;
  DesignerHooks designer;
  /// Alive while the player is being asked about a run that could not be saved.
  std::weak_ptr<void> save_question;

  Session& session() const { return scenes.model(); }
  /// A designer's trial may have newer content than the program started with.
  const game::Content& content() const { return session().campaign ? campaign().content() : world.content; }
  /// These two need a game to be under way.
  game::Campaign& campaign() const { return session().campaign.value(); }
  const game::State& state() const { return campaign().state(); }

  std::string key_for(Action action) const { return settings.bindings.label(action, device); }
  /// The same for a prompt that can be clicked, which needs no key while the mouse is in use.
  std::string prompt_for(Action action) const {
    return device == platform::Device::mouse ? "" : key_for(action);
  }
  /// Real seconds as animation counts them.
  double paced(double seconds) const { return seconds * settings.animation_speed / 100; }

  void log(std::string text, Color color = ui::palette::parchment) const {
    session().message_log.add({std::move(text), color, now});
  }
};

}  // namespace delvewick::scenes
