#include "game/scenes/play/tutorial.h"

#include <algorithm>
#include <vector>

#include "game/scenes/hud/hints.h"

namespace delvewick::scenes {
namespace {

// Counted in turns and not in seconds, so that a slow reader misses nothing.
constexpr int turns_shown = 8;

}  // namespace

void offer_hint(PlayContext& context, TutorialHint hint) {
  HudState& hud = context.hud();
  if (hud.hint || !context.take_hint(hint)) return;
  hud.hint = hint;
  hud.hint_turn = context.state().run_stats.turns;
}

void update_hint(PlayContext& context, Action performed) {
  HudState& hud = context.hud();
  if (!hud.hint) return;
  const std::vector<Action> suggested = suggested_actions(*hud.hint);
  const bool followed = !is_movement(performed) && std::ranges::count(suggested, performed) > 0;
  if (followed || context.state().run_stats.turns - hud.hint_turn >= turns_shown) hud.hint.reset();
}

}  // namespace delvewick::scenes
