#pragma once

#include <functional>
#include <optional>

#include <span>
#include "game/scenes/combat/playback.h"
#include "game/scenes/combat/rank_plate.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

struct Aiming {
  /// The rank that the current choice is aimed at.
  std::optional<int> rank;
  /// What a click on a rank does, if anything.
  std::function<void(int rank)> choose;
};

/// Draws the monsters in `area`, in front of the view, the nearest rank on the left and each over its plate.
/// Returns the point over the rank that is aimed at.
std::optional<Point> draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                                const Playback& playback, std::span<const RankOutlook> outlooks,
                                const Aiming& aiming);

/// An arrow down at `tip`, with the odds beside it.
void draw_aim(const ui::Painter& painter, Point tip, const std::string& caption);

}  // namespace delvewick::scenes
