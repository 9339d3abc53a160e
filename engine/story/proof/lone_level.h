#pragma once

#include "engine/proof/proof.h"

namespace delvewick::story {

/// The proof of a level that has links but no campaign: it is taken to lie among generated floors, so a link
/// may name a cell only on the level itself.
Proof prove_lone_level(const Level& level);

}  // namespace delvewick::story
