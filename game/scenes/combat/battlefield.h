#pragma once

#include <functional>
#include <optional>

#include "game/scenes/combat/playback.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

struct Aiming {
  /// The rank that the current choice is aimed at, and what to say above it.
  std::optional<int> rank;
  std::string caption;
  /// What a click on a rank does, if anything.
  std::function<void(int rank)> choose;
};

/// Draws the monsters in `area`, in front of the view, each rank over a plate with its health.
void draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect area, const Playback& playback,
                const Aiming& aiming);

/// Draws what is happening to the heroes, over their cards.
void draw_hero_combat_effects(const ViewContext& context, const ui::Painter& painter, Rect strip,
                              const Playback& playback);

}  // namespace delvewick::scenes
