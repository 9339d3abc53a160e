#pragma once

#include "game/scenes/context/play_context.h"
#include "game/scenes/dungeon/party_view.h"
#include "game/scenes/dungeon/puzzle_display.h"
#include "game/scenes/dungeon/traveller.h"

namespace delvewick::scenes {

/// All that is drawn over the view while the party explores.
struct ExploringHud {
  const PartyView& party_view;
  const PuzzleDisplay& puzzle;
  PuzzleDisplay::Handlers handlers;
  std::span<const Traveller::Offer> offers;
  std::function<void(int)> take_offer;
  std::function<void(const Target&)> go_to;
  view::Pose pose;
  /// False under another screen, and while the scene is ending.
  bool takes_input = true;
  bool is_walking = false;
};

void draw_exploring_hud(PlayContext& context, ui::Widgets& widgets, const ExploringHud& hud);

}  // namespace delvewick::scenes
