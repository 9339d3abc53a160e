#pragma once

#include <optional>

#include "engine/generator/draft/draft.h"

// The eight phases. Each works on the draft so far, with a random stream of its own.
namespace delvewick::generator {

/// Nothing, if the draft may go on.
using Verdict = std::optional<Rejection>;

Verdict lay_rooms(Draft& draft, const Brief& brief, Random& random);
Verdict dig_corridors(Draft& draft, const Brief& brief, Random& random);
Verdict raise_walls(Draft& draft, const Brief& brief, Random& random);
Verdict hang_doors(Draft& draft, const Brief& brief, Random& random);
Verdict place_features(Draft& draft, const Brief& brief, Random& random);
Verdict mark_zones(Draft& draft, const Brief& brief, Random& random);
Verdict validate(Draft& draft, const Brief& brief, Random& random);
Verdict polish(Draft& draft, const Brief& brief, Random& random);

/// The first rule of layout or character that a level breaks, or else the first fault in its proof.
Verdict judge(const Level& level);
Verdict judge_proof(const Level& level);

}  // namespace delvewick::generator
