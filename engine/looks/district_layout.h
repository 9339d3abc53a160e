#pragma once

#include "engine/core/json_reader.h"

namespace delvewick {

/// What the generator puts in a district's levels.
struct DistrictLayout {};

/// Throws a Failure.
DistrictLayout read_district_layout(JsonNode node);

}  // namespace delvewick
