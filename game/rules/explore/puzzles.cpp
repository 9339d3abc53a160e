
#include "game/rules/explore/handlers.h"

namespace delvewick::game {

// No level has a puzzle yet, so both are always refused.
MaybeRefusal check(Situation, const ResetPuzzle&) { return Refusal::no_puzzle; }
void perform(Play&, const ResetPuzzle&) {}
MaybeRefusal check(Situation, const BypassPuzzle&) { return Refusal::no_puzzle; }
void perform(Play&, const BypassPuzzle&) {}

}  // namespace delvewick::game
