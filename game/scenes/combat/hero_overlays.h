#pragma once

#include "game/scenes/combat/playback.h"
#include "game/scenes/combat/round_preview.h"
#include "game/scenes/hud/party_cards.h"

namespace delvewick::scenes {

inline constexpr float threat_height = 28;

std::vector<CardWarning> card_warnings(const RoundPreview& preview);

/// Draws over each card what is aimed at its hero.
void draw_threats(const ViewContext& context, const ui::Painter& painter, Rect strip,
                  const RoundPreview& preview);

/// Draws what is happening to the heroes, over their cards.
void draw_hero_combat_effects(const ViewContext& context, const ui::Painter& painter, Rect strip,
                              const Playback& playback);

}  // namespace delvewick::scenes
