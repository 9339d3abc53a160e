#pragma once

#include <string>

#include "engine/dungeon/progress.h"

// How a fault names places and things.
namespace delvewick {

/// "4,7".
std::string place_name(Cell cell);

/// "key 'iron'", for a Key or a Switch.
std::string opener_name(const FeatureKind& opener);

/// "nothing", or "key 'iron' and switch 'lever'".
std::string progress_name(const Progress& progress);

}  // namespace delvewick
