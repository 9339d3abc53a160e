#pragma once

#include "engine/core/json_reader.h"

namespace delvewick {

/// What the view scatters, hangs and lights in a district.
struct DistrictDecor {};

/// Throws a Failure.
DistrictDecor read_district_decor(JsonNode node);

}  // namespace delvewick
