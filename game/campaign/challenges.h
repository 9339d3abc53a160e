#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// In the order of the content, each once. Throws a Failure for an id that the content lacks.
std::vector<TakenChallenge> take_challenges(const Content& content, std::span<const ChallengeId> ids);

/// Changes the rules as the challenges say. The content must have them all.
void apply_challenges(Content& content, std::span<const TakenChallenge> challenges);

/// Whether it would change anything in a game with this content: being pursued needs a finale.
bool has_effect(const Content& content, const Challenge& challenge);

/// "daily-2026-03-14". The date is that of UTC, so that everyone has the same seed at the same moment.
std::string daily_seed(std::chrono::system_clock::time_point now);

}  // namespace delvewick::game
