#pragma once

#include <functional>
#include <optional>

#include <span>
#include "game/scenes/combat/playback.h"
#include "game/scenes/combat/rank_plate.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

struct Aiming {
  /// The rank that the current choice is aimed at, and what to say above it.
  std::optional<int> rank;
  std::string caption;
  /// What a click on a rank does, if anything.
  std::function<void(int rank)> choose;
};

/// Draws the monsters in `area`, in front of the view, the nearest rank on the left and each over its plate.
void draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect area, const Playback& playback,
                std::span<const RankOutlook> outlooks, const Aiming& aiming);

}  // namespace delvewick::scenes
