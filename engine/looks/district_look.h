#pragma once

#include "engine/core/json_reader.h"

namespace delvewick {

/// A district's architecture, materials and atmosphere.
struct DistrictLook {};

/// Throws a Failure.
DistrictLook read_district_look(JsonNode node);

}  // namespace delvewick
