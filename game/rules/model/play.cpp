#include "game/rules/model/play.h"

namespace delvewick::game {

// Out of line, so that only this file compiles the list of so large a variant.
Play::Play(const World& shared, State& game)
    : world{shared}, content{shared.content}, tuning{shared.content.tuning}, state{game}, party{game.party} {}
Play::~Play() = default;

void Play::emit(Event event) { events_.push_back(std::move(event)); }
void Play::notice(NoticeKind sign) { emit(Noticed{sign}); }
Events Play::take_events() { return std::move(events_); }

bool Play::is_roaming() const { return phase_of(state) == Phase::exploring && anyone_standing(party.heroes); }

}  // namespace delvewick::game
