#pragma once

#include <optional>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Makes a plain room a stalker's den, with a chest at its post and a trap to lure it into, and keeps other
/// things out of it. Nothing if no room is fit for one.
std::optional<Den> make_den(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
