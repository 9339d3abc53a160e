#pragma once

#include <optional>

#include "engine/proof/proof.h"
#include "engine/proof/reduction.h"

namespace delvewick::proof {

/// A state that play can reach, and from which some goal cannot be reached.
std::optional<Fault> find_stranding(const Reduction& reduction, Budget& budget);

}  // namespace delvewick::proof
