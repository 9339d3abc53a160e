#pragma once

#include <string>

#include "engine/dungeon/progress.h"
#include "engine/proof/proof.h"

// How a fault names places and things.
namespace delvewick {

/// "4,7".
std::string place_name(Cell cell);

/// "key 'iron'", for a Key or a Switch.
std::string opener_name(const FeatureKind& opener);

/// "nothing", or "key 'iron' and switch 'lever' and flag 'sluice' and counter 'pulls' at 2".
std::string progress_name(const Level& level, const Progress& progress);

/// "east, east, use north at 2,0, leave and come back by the way up".
std::string moves_name(std::span<const PartyMove> moves);

}  // namespace delvewick
