#pragma once

#include <algorithm>
#include <vector>

#include "game/campaign/campaign.h"
#include "game/rules/model/events.h"
#include "game/scenes/settings/bindings.h"

namespace delvewick::scenes {

/// A command's events, with the parts of the earlier state that are needed to present them.
struct CommandReport {
  game::Events events;
  std::vector<game::Hero> heroes_before;
  game::Phase phase_before = game::Phase::town;
  int depth_before = 0;
  Cell cell_before;
  Direction facing_before = Direction::north;

  template <class... Kinds>
  bool has() const {
    return std::ranges::any_of(events, [](const game::Event& event) { return is<Kinds...>(event); });
  }
};

/// Arriving on a level fades in and names it; coming back to it from a chest or a fight does not.
enum class SceneEntry : std::uint8_t { arriving, returning, from_a_fight };

/// Lets a scene hand over to another without including it. `app/scene_navigator.cpp` knows them all.
class Navigator {
 public:
  virtual ~Navigator() = default;

  /// Replaces all scenes with the one for the game's phase, or with the title if there is no game.
  virtual void show_phase(SceneEntry entry) = 0;
  /// Replaces all scenes with a fight. `opening` is the report from its FightBegan on.
  virtual void show_fight(CommandReport opening) = 0;
  /// Opens the screen that an action stands for. Returns false if it has none.
  virtual bool open_screen_for(Action action) = 0;
};

}  // namespace delvewick::scenes
