#pragma once

#include <optional>
#include <string>

#include "game/rules/model/situation.h"

namespace delvewick::designer {

struct StuckParty {
  /// "could not open the gate (switch 'sluice')".
  std::string words;
  /// 0 is the town.
  int depth = 0;
  std::optional<Cell> cell;
  /// The id of the event that it could not leave, or empty.
  std::string event;
};

/// What keeps a party that has given up from going on.
StuckParty why_stuck(game::Situation situation);

}  // namespace delvewick::designer
