#pragma once

#include "engine/core/json_reader.h"

namespace delvewick {

/// How a prop stands in the view, beyond its picture and scale.
struct PropForm {};

/// Throws a Failure.
PropForm read_prop_form(JsonNode node);

}  // namespace delvewick
