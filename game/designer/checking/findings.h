#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "game/designer/adventure/adventure.h"
#include "game/designer/adventure/place.h"
#include "game/designer/checking/way.h"

namespace delvewick::game {
class MediaAudit;
struct World;
}  // namespace delvewick::game

namespace delvewick::designer {

/// One thing that the check of an adventure has to say.
struct Finding {
  std::string words;
  std::optional<AdventurePlace> place;
  /// To mark on the map of that place's floor.
  std::vector<Cell> cells;
  Way way;
  /// It is a fault of a floor that can be proved, and so repaired, alone.
  bool can_be_repaired = false;
};

struct Verdict {
  std::vector<Finding> faults;
  /// These stop no game.
  std::vector<Finding> warnings;
};

/// Loads the adventure and checks it, as `delvewick-level check` does. It may take seconds. `world` is the
/// standard one, and `beneath` its audit. Once `stop` is set, the verdict means nothing.
Verdict check_adventure(const game::World& world, const game::MediaAudit& beneath, const Adventure& adventure,
                        const std::atomic<bool>& stop);

}  // namespace delvewick::designer
