#pragma once

#include <memory>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Adds saving, changing settings, and starting or leaving a game. Only the menus, App and the designer's
/// workbench get one. `settings`, `session` and `campaign` are writable here.
class AppContext : public PlayContext {
 public:
  explicit AppContext(const Services& services)
      : PlayContext{services},
        scenes{services.scenes},
        settings{services.settings},
        languages{services.languages},
        folder{services.folder},
        autosaver{services.autosaver} {}

  Session& session() const { return scenes.model(); }
  game::Campaign& campaign() const { return session().campaign.value(); }

  Scenes& scenes;
  Settings& settings;
  const Languages& languages;
  const UserFolder& folder;
  Autosaver& autosaver;
  /// Alive while the player is being asked about a run that could not be saved.
  std::weak_ptr<void> save_question;
};

}  // namespace delvewick::scenes
