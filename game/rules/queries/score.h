#pragma once

#include "game/rules/model/state.h"

namespace delvewick::game {

enum class ScoreCategory {
  depth,
  experience,
  bosses,
  secrets,
  gold,
  goal,
  victory,
  classic,
  challenges,
  wipes
};
constexpr auto names_of(ScoreCategory) {
  return names("depth", "experience", "bosses", "secrets", "gold", "amulet", "victory", "classic",
               "challenges", "wipes");
}

/// The score, line by line. Wipes count against it. The rest of an ending's summary is State::tally.
EnumArray<ScoreCategory, int> score_breakdown(const State& state);

/// Never below zero.
int score_of(const State& state);

}  // namespace delvewick::game
