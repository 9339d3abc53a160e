#pragma once

#include "engine/core/json_reader.h"
#include "engine/generator/legend.h"

namespace delvewick::generator {

/// Reads a vault's `legend`, `shuffle`, `variants` and `shared`. The plan's reader adds the spots.
Legend read_legend(JsonNode root);

}  // namespace delvewick::generator
