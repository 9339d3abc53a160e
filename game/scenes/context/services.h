#pragma once

#include "engine/platform/audio.h"
#include "engine/ui/painter.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/context/designer_hooks.h"
#include "game/scenes/context/navigator.h"
#include "game/scenes/context/session.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/settings/settings.h"
#include "game/scenes/settings/user_folder.h"
#include "game/scenes/words/translation.h"

namespace delvewick::scenes {

/// What App owns and lends to the scenes. No scene sees this: each kind of context exposes a part of it.
struct Services {
  Scenes& scenes;
  const game::World& world;
  const Phrases& phrases;
  const Languages& languages;
  Settings& settings;
  const UserFolder& folder;
  Autosaver& autosaver;
  platform::Audio& audio;
  platform::PictureCache& picture_cache;
  Viewport& viewport;
  Navigator& navigator;
  const DesignerHooks& designer;
  const platform::Device& device;
  const double& now;
};

}  // namespace delvewick::scenes
