#pragma once

#include <optional>

#include "engine/scene/scene_manager.h"
#include "game/campaign/replay.h"
#include "game/scenes/context/hud_state.h"
#include "game/scenes/words/message_log.h"

namespace delvewick::scenes {

/// The model that the scene manager owns and lends to every scene.
struct Session {
  /// Empty on the title screen.
  std::optional<game::Campaign> campaign;
  /// A designer's trial: never saved, and never in the hall of fame.
  bool is_trial = false;
  /// In a trial: the maps show the whole level. What the party knows, and so how it plays, is unchanged.
  bool shows_whole_map = false;
  /// The player's own game, waiting while a trial is played.
  std::optional<game::Campaign> paused_run;

  /// The latest commands, for a bug report.
  std::optional<game::Replay> recent;
  MessageLog message_log;
  HudState hud;
};

using Scenes = scene::SceneManager<Session>;

}  // namespace delvewick::scenes
