#pragma once

#include <string>

#include "engine/ui/widgets.h"
#include "game/scenes/context/services.h"

namespace delvewick::scenes {

using platform::Input;
using ui::Choice;
using ui::Point;
using ui::Rect;
namespace palette = ui::palette;

/// A read-only view of the game and the player's settings, for code that draws or describes. It is the
/// narrowest of four contexts, each of which converts to those before it: ViewContext, ScreenContext,
/// PlayContext and AppContext. A function takes the narrowest that will do.
class ViewContext {
 public:
  explicit ViewContext(const Services& services)
      : world{services.world},
        phrases{services.phrases},
        settings{services.settings},
        device{services.device},
        now{services.now},
        session_{&services.scenes.model()} {}
  ViewContext(const ViewContext&) = delete;
  ViewContext& operator=(const ViewContext&) = delete;

  const Session& session() const { return *session_; }
  /// A designer's trial may have newer content than the program started with.
  const game::Content& content() const { return session_->campaign ? campaign().content() : world.content; }
  /// These two need a game to be under way.
  const game::Campaign& campaign() const { return session_->campaign.value(); }
  const game::State& state() const { return campaign().state(); }

  std::string key_for(Action action) const { return settings.bindings.label(action, device); }
  /// The same for a prompt that can be clicked, which needs no key while the mouse is in use.
  std::string prompt_for(Action action) const {
    return device == platform::Device::mouse ? "" : key_for(action);
  }
  /// Scales real seconds by the player's animation speed.
  double paced(double seconds) const { return seconds * settings.animation_speed / 100; }

  const game::World& world;
  const Phrases& phrases;
  const Settings& settings;
  /// The device last used, whose buttons the prompts show.
  const platform::Device& device;
  /// Seconds since the program started.
  const double& now;
  /// Shown over every scene: a save was made, or something went wrong.
  Message notice;

 private:
  const Session* session_;
};

}  // namespace delvewick::scenes
