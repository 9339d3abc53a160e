#pragma once

#include <optional>

#include "engine/generator/draft/draft.h"

// The eight phases. Each works on the draft so far, with a random stream of its own.
namespace delvewick::generator {

/// A rejection, or nullopt if the draft may go on to the next phase.
using Verdict = std::optional<Rejection>;

/// A preset that is too crowded for basins gets no halls after this many tries, and one after half as many.
inline constexpr int tries_with_halls = 30;

Verdict place_rooms(Draft& draft, const LevelSpec& spec, Random& random);
Verdict dig_corridors(Draft& draft, const LevelSpec& spec, Random& random);
Verdict build_walls(Draft& draft, const LevelSpec& spec, Random& random);
Verdict place_doors(Draft& draft, const LevelSpec& spec, Random& random);
Verdict place_features(Draft& draft, const LevelSpec& spec, Random& random);
Verdict mark_zones(Draft& draft, const LevelSpec& spec, Random& random);
Verdict validate(Draft& draft, const LevelSpec& spec, Random& random);
Verdict polish(Draft& draft, const LevelSpec& spec, Random& random);

/// The first layout rule that the level breaks, or else the first fault that its proof finds.
Verdict validate_level(const Level& level);
Verdict validate_proof(const Level& level);

}  // namespace delvewick::generator
