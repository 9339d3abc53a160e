#pragma once

#include <span>

#include "game/scenes/combat/combat_effects.h"
#include "game/scenes/words/intent_words.h"
#include "game/view/stage/formation.h"

namespace delvewick::scenes {

/// What moves one monster in this frame.
struct FigureCues {
  const view::CastRank& rank;
  view::Pose camera;
  /// Sets it out of step with the others.
  int seed = 0;
  double now = 0;
  /// Reduced motion: it changes its pose and colour, and stays where it is.
  bool is_calm = false;
  bool is_helpless = false;
  BigMoveStage big_move = BigMoveStage::none;
  /// How many of a boss's phases have begun.
  int phase = 0;
};

/// Breathing, swaying, the warning of a big move and a boss's aura.
void act_idle(const FigureCues& cues, view::Actor& actor, view::Spectacle& spectacle);
/// Its part in one effect: striking, being hit, entering a phase or dying.
void act_out(const FigureCues& cues, const CombatEffect& effect, view::Actor& actor,
             view::Spectacle& spectacle);

}  // namespace delvewick::scenes
