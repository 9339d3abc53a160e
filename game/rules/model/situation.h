#pragma once

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// A game to ask questions about. A Campaign converts to one: `danger_percent(campaign)`.
struct Situation {
  const Content& content;
  const State& state;
};

}  // namespace delvewick::game
