#include "game/rules/story/handlers.h"

namespace delvewick::game {

MaybeRefusal check(Situation, const Choose&) { return Refusal::no_event; }
void perform(Play&, const Choose&) {}
MaybeRefusal check(Situation, const SkipEvent&) { return Refusal::no_event; }
void perform(Play&, const SkipEvent&) {}
MaybeRefusal check(Situation, const TalkTo&) { return Refusal::nothing_to_say; }
void perform(Play&, const TalkTo&) {}

}  // namespace delvewick::game
