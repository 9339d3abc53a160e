#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "game/scenes/combat/fight_stage.h"

namespace delvewick::scenes {

struct Aiming {
  /// The rank that the current choice is aimed at, and what it would do there.
  std::optional<int> rank;
  std::string odds;
  /// What a click on a rank does, if anything.
  std::function<void(int rank)> choose;
  /// What the arrow and the odds must keep below.
  std::vector<Rect> overhead;
};

/// The part of `field` that is left to the monsters by their plates.
Rect area_for_figures(Rect field);

/// Draws what goes with the staged monsters: a row of plates at the foot of `field`, each tied to its rank,
/// the aim, and the blows and numbers. Returns the rank that is pointed at or aimed at.
std::optional<int> draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect field,
                              const FightStage& stage, const Playback& playback,
                              std::span<const RankOutlook> outlooks, const Aiming& aiming);

}  // namespace delvewick::scenes
