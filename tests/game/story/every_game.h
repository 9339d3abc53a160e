#pragma once

#include <optional>
#include <set>
#include <string>

#include "engine/story/story.h"
#include "tests/game/story/random_campaign.h"

namespace delvewick::game {

/// What playing a RandomCampaign in every possible way shows.
struct EveryGame {
  bool can_always_end = true;
  bool can_always_settle_quest = true;
  std::set<std::string> texts_shown;
  std::set<std::string> flags_set;
};

/// Plays through `run_command`, and shares nothing with the proof. Nothing if there are more states than
/// that.
std::optional<EveryGame> play_every_game(const RandomCampaign& campaign, const story::Story& story,
                                         int most_states);

}  // namespace delvewick::game
